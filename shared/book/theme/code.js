// Marks each line of Rust with its indent, so that on a phone a long line can wrap under itself.

// mdBook's hidden lines hold their own line breaks, so a block that has some stays as it is.
for (const code of document.querySelectorAll("pre > .language-rust:not(.hide-boring)")) {
  const indents = code.textContent.split("\n").map((line) => line.search(/\S/));
  /** @type {string[]} The colours that run on from one line to the next, as in a long string. */
  const open = [];
  const lines = code.innerHTML.split("\n").map((line, index) => {
    const before = open.join("");
    for (const [tag] of line.matchAll(/<\/?span[^>]*>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    const whole = before + line + "</span>".repeat(open.length);
    const indent = indents[index];
    return indent < 0 ? whole : `<span class="line" style="--indent: ${indent}ch">${whole}</span>`;
  });
  code.innerHTML = lines.join("\n");
}

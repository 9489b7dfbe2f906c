// What a reader sees at each step of a page.

/**
 * @typedef {object} Sight
 * @property {string} sentence
 * @property {string} heading
 * @property {string[]} quoted The code in the sentence.
 * @property {{ number: string, text: string } | null} lit
 * @property {string} scope
 * @property {Record<string, string[][]>} variables Each as rows of cells.
 * @property {string} best
 * @property {string | undefined} ring
 * @property {string[]} pieces
 * @property {string[]} marked
 * @property {string[]} trail
 * @property {string} digits A Sudoku's, row by row.
 * @property {number[][]} buckets The contents of each.
 * @property {boolean} hasPicture
 * @property {string} figure The text of the buckets, the sum or the words.
 * @property {string[]} owned Such as "A=3".
 */

/** Runs in the page. */
export function seeEveryStep() {
  /** @type {(selector: string, within?: ParentNode) => Element[]} */
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  /** @type {(selector: string, within?: ParentNode) => string[]} */
  const texts = (selector, within) => all(selector, within).map((it) => it.textContent);
  const squareAt = (/** @type {(string | null)[]} */ ...pixels) =>
    `${pixels.map((pixel) => Math.floor(Number(pixel) / 40))}`;
  const squares = (/** @type {string} */ selector) =>
    all(`#scene ${selector}`).map((it) =>
      squareAt(...["y", "x"].map((axis) => it.getAttribute(axis) ?? it.getAttribute(`c${axis}`))),
    );
  const rowsOf = (/** @type {Element} */ variable) => {
    const rows = all("tr:has(td)", variable).map((row) => texts("td", row));
    return rows.length > 0 ? rows : [texts(".chip:not(.removed)", variable)];
  };
  const [byLine, forward] = /** @type {HTMLElement[]} */ ([all("#by-line")[0], all("#forward")[0]]);
  /** @type {Sight[]} */
  const sights = [];
  // Laying out each step would take most of the time.
  document.body.style.display = "none";
  for (byLine.click(); ; forward.click()) {
    const [number, text] = texts("#source [aria-current] > *");
    sights.push({
      sentence: texts("#sentence")[0],
      heading: texts("#sentence b")[0],
      quoted: texts("#sentence code"),
      lit: number ? { number, text } : null,
      scope: texts("#scope")[0],
      variables: Object.fromEntries(all("[data-name]").map((it) => [texts("dt", it), rowsOf(it)])),
      best: texts("#best code").at(-1) ?? "",
      ring: squares(".landing")[0],
      pieces: squares(".queen"),
      marked: squares(".marked"),
      trail: squares(".footprint"),
      digits: texts("#scene [class^=digit]").join(""),
      buckets: all(".bucket div").map((bar) => texts("span", bar).map(Number)),
      hasPicture: all("#scene svg, .buckets, .sum").length > 0,
      figure: texts("#figure")[0],
      owned: texts(".sum .owned"),
    });
    if (forward.ariaDisabled === "true") return sights;
  }
}

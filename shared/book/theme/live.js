// Joins a page's live tree to its menus, the address, the theme and the arrow keys.

/** @param {HTMLElement} figure */
function connectTree(figure) {
  /** The keys of the view that are not the tree's own. */
  const PAGE_KEYS = ["approach", "input", "open", "full"];
  const treeKeys = () => [...view.keys()].filter((key) => !PAGE_KEYS.includes(key));
  const blank = (/** @type {string[]} */ keys) => Object.fromEntries(keys.map((key) => [key, ""]));

  const menus = [...figure.querySelectorAll("select")];
  const [approach, input] = menus;
  const [stage] = figure.getElementsByTagName("dialog");
  const frames = figure.getElementsByTagName("iframe");
  const tell = (/** @type {object} */ message) => frames[0].contentWindow?.postMessage(message, "*");

  function loadTree() {
    const file = approach ? followMenus(figure) : frames[0].getAttribute("src")?.split("#")[0];
    // A new frame has no history. Back would take an old one to a tree that the menus do not name.
    const frame = document.createElement("iframe");
    Object.assign(frame, { title: frames[0].title, name: `tree-${Date.now()}` });
    // A bare "#" means the frame's top, and a browser would scroll this page to show it.
    const keys = treeKeys().map((key) => [key, view.get(key) ?? ""]);
    frame.src = `${file}#${new URLSearchParams({ step: "0", ...Object.fromEntries(keys) })}`;
    frame.addEventListener("load", tellLook);
    frames[0].replaceWith(frame);
  }

  function tellLook() {
    const isDark = document.documentElement.matches(".coal, .navy, .ayu");
    tell({ theme: isDark ? "dark" : "light", isFull: stage.open });
  }
  const observer = new MutationObserver(tellLook);
  observer.observe(document.documentElement, { attributeFilter: ["class"] });
  observer.observe(stage, { attributeFilter: ["open"] });

  for (const menu of menus) {
    for (const option of menu.options) if (option.value === view.get(menu.name)) option.selected = true;
    menu.addEventListener("change", () => {
      changeView({ step: "" });
      loadTree();
      changeView({ approach: approach.value, input: input.value }, { dropsHeading: true });
    });
  }
  loadTree();
  addEventListener("message", ({ source, data }) => {
    if (source !== frames[0].contentWindow) return;
    if (data.key === "Escape") stage.close();
    if (typeof data.tree !== "string") return;
    const changes = Object.fromEntries(new URLSearchParams(data.tree.slice(1)));
    if (changes.step === "0") delete changes.step;
    changeView({ ...blank(treeKeys()), ...changes }, { dropsHeading: true });
  });

  connectFullWindow(figure, stage);
  connectArrows(figure, (key) => tell({ key }));

  // After a reload or Back, the browser finds the reading place itself.
  const [visit] = performance.getEntriesByType("navigation");
  const isNewVisit = visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  if (isNewVisit && !location.hash && ["approach", "input", "step"].some((key) => view.has(key))) {
    const fold = figure.closest("details");
    if (fold) fold.open = true;
    addEventListener("load", async () => {
      await document.fonts.ready;
      frames[0].scrollIntoView({ block: "end" });
    });
  }
}

/**
 * Shows the command of the tree that the menus name, and gives its file.
 * @param {HTMLElement} figure
 */
function followMenus(figure) {
  const [approach, input] = figure.getElementsByTagName("select");
  const [notice] = figure.getElementsByTagName("output");
  const commands = [...figure.getElementsByTagName("pre")];
  const commandFor = (/** @type {string} */ value) =>
    commands.find(({ dataset }) => dataset.tree === `tree-${approach.value}-${value}.html`);
  // An approach may answer some inputs without searching.
  for (const option of input.options) option.disabled = !commandFor(option.value);
  const [wanted] = input.selectedOptions;
  notice.textContent = "";
  if (wanted.disabled) {
    input.selectedIndex = [...input.options].findIndex(({ disabled }) => !disabled);
    const instead = `The input is now “${input.selectedOptions[0].text}”.`;
    notice.textContent = `${approach.value} has no tree for “${wanted.text}”. ${instead}`;
  }
  const shown = commandFor(input.value);
  for (const command of commands) command.hidden = command !== shown;
  return shown?.dataset.tree;
}

/**
 * The tree fills the window without leaving the page, so it keeps its step and Back closes it.
 * @type {(figure: HTMLElement, stage: HTMLDialogElement) => void}
 */
function connectFullWindow(figure, stage) {
  const [button] = figure.getElementsByTagName("button");
  const follow = () => {
    const isFull = view.has("full");
    // The text behind must not move.
    figure.style.height = isFull ? `${figure.offsetHeight}px` : "";
    button.textContent = isFull ? "Back to the page" : "Full window";
    if (isFull && !stage.open) stage.showModal();
    if (!isFull) stage.close();
  };
  const toggle = () => {
    if (history.state?.isFull) return history.back();
    if (!view.has("full")) history.pushState({ isFull: true }, "");
    changeView({ full: view.has("full") ? "" : "1" });
    follow();
  };
  button.addEventListener("click", toggle);
  stage.addEventListener("close", () => view.has("full") && toggle());
  // mdBook takes Escape for its search, and would keep it from the dialog.
  /** @param {KeyboardEvent} event */
  const keepEscape = (event) => stage.open && event.key === "Escape" && event.stopPropagation();
  addEventListener("keydown", keepEscape, { capture: true });
  addEventListener("popstate", follow);
  follow();
}

/**
 * ← and → drive the tree while it is in view. Otherwise mdBook turns the page with them.
 * @type {(figure: HTMLElement, press: (key: string) => void) => void}
 */
function connectArrows(figure, press) {
  const frames = figure.getElementsByTagName("iframe");
  const isInView = () => {
    const { top, bottom, height } = frames[0].getBoundingClientRect();
    const isFolded = figure.closest("details:not([open])");
    return !isFolded && Math.min(bottom, innerHeight) - Math.max(top, 0) > height / 4;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isChord = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isChord || !["ArrowLeft", "ArrowRight"].includes(event.key) || !isInView()) return;
    event.stopPropagation();
    const isTyping = event.target instanceof Element && event.target.matches("input, select");
    if (!isTyping) press(event.key);
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("scroll", () => {
    if (document.activeElement === frames[0] && !isInView()) {
      frames[0].blur();
      window.focus();
    }
  });
  figure.querySelector("[name=step]")?.addEventListener("click", () => press("ArrowRight"));
}

for (const figure of document.querySelectorAll("figure")) connectTree(figure);

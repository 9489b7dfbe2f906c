// Keeps the reader's view in the address, as in ?approach=swap&step=12&open=0.3
// So a reload, Back or a copied link shows the same again. `open` numbers the open folds.

/** All of the address's query that is not mdBook's. */
const view = new URLSearchParams(location.search);
const SEARCH_KEYS = ["search", "highlight"];
for (const key of SEARCH_KEYS) view.delete(key);

/** @returns {string} */
function addressOfView(heading = location.hash) {
  const kept = location.search.slice(1).split("&").filter((p) => SEARCH_KEYS.includes(p.split("=")[0]));
  const query = [...kept, `${view}`].filter(Boolean).join("&");
  return `${location.pathname}${query && "?"}${query}${heading}`;
}

/**
 * An empty value takes its key out of the address. A reader who uses the tree has left the
 * heading that the address names, so such a change drops it: a copied link then opens at the tree.
 * @param {Record<string, string>} changes
 */
function changeView(changes, { dropsHeading = false } = {}) {
  const before = addressOfView();
  for (const [key, value] of Object.entries(changes)) {
    if (value) view.set(key, value);
    else view.delete(key);
  }
  const address = addressOfView(dropsHeading ? "" : location.hash);
  if (address !== before) history.replaceState(history.state, "", address);
}

{
  /** @type {HTMLDetailsElement[]} */
  const folds = [...document.getElementsByTagName("details")];
  for (const number of view.get("open")?.split(".") ?? []) {
    if (folds[Number(number)]) folds[Number(number)].open = true;
  }
  const remember = () =>
    changeView({ open: folds.flatMap(({ open }, number) => (open ? number : [])).join(".") });
  for (const fold of folds) fold.addEventListener("toggle", remember);
  // Back may reach an earlier stop on this page, such as a heading, whose address is out of date.
  addEventListener("popstate", () => {
    if (new URLSearchParams(location.search).has("full")) view.set("full", "1");
    else view.delete("full");
    history.replaceState(history.state, "", addressOfView());
  });
}

// Talking to a page that embeds this one, such as a lesson of the book.

export const isEmbedded = window.parent !== window;

/** @param {{ tree: string } | { key: "Escape" }} message */
export function tellHost(message) {
  // A page that is opened from a folder has no origin to name, and a step is no secret.
  if (isEmbedded) window.parent.postMessage(message, "*");
}

/** @param {(message: { theme?: unknown, key?: unknown, isFull?: unknown }) => void} listener */
export function listenToHost(listener) {
  addEventListener("message", ({ source, data }) => {
    if (isEmbedded && source === window.parent) listener(data ?? {});
  });
}

/** The system's theme, until the host names one. */
export function connectTheme() {
  const { dataset } = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => (dataset.theme = dark.matches ? "dark" : "light");
  followSystem();
  dark.onchange = followSystem;
  listenToHost(({ theme }) => {
    if (theme === "light" || theme === "dark") [dataset.theme, dark.onchange] = [theme, null];
  });
}

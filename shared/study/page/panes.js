// Which pane the reader has asked for. The style sheet says what that shows on each screen.

import { byId } from "./dom.js";
import { listenToHost } from "./host.js";

/** Fires "change" when another is shown. */
export class Panes extends EventTarget {
  #tabs = [...byId("tabs").querySelectorAll("button")];

  /** @param {string} usual The one that the page opens with. */
  constructor(usual) {
    super();
    this.usual = this.current = usual;
    for (const tab of this.#tabs) tab.onclick = () => this.show(tab.value);
    byId("show-code").onclick = () => this.show(this.current === "code" ? "tree" : "code");
    listenToHost(({ isFull }) => {
      if (typeof isFull === "boolean") document.body.classList.toggle("full-window", isFull);
    });
  }

  /** @param {string | null} name */
  show(name) {
    this.current = this.#tabs.find(({ value }) => value === name)?.value ?? this.usual;
    document.body.dataset.pane = this.current;
    for (const tab of this.#tabs) tab.ariaPressed = `${tab.value === this.current}`;
    byId("show-code").textContent = this.current === "code" ? "Hide the code" : "Show the code";
    this.dispatchEvent(new Event("change"));
  }
}

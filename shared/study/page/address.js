// Keeps the reader's place in the address, as #step=33&by=line&pane=code, for a reload or a link.

import { isEmbedded, tellHost } from "./host.js";

/** @import { Panes } from "./panes.js" */
/** @import { Player } from "./player.js" */

/** Browsers refuse a page that rewrites its address many times a second. */
const MILLISECONDS_BETWEEN_WRITES = 350;

/** @type {(player: Player, panes: Panes, firstStep: number) => void} */
export function connectAddress(player, panes, firstStep) {
  const follow = () => {
    const place = new URLSearchParams(location.hash.slice(1));
    const step = place.get("step") ?? "";
    panes.show(place.get("pane"));
    player.byLine = place.get("by") === "line";
    player.goTo(/^\d+$/.test(step) ? Number(step) : firstStep);
  };
  follow();
  addEventListener("hashchange", follow);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const write = () => {
    timer = undefined;
    const by = player.byLine ? "&by=line" : "";
    const pane = panes.current === panes.usual ? "" : `&pane=${panes.current}`;
    const place = `#step=${player.index}${by}${pane}`;
    // Inside another page, it is that page's address that a reload or a link uses.
    if (isEmbedded) tellHost({ tree: place });
    else history.replaceState(null, "", place);
  };
  // A change does not put off a write that is due, or fast play would never be written.
  const writeSoon = () => (timer ??= setTimeout(write, MILLISECONDS_BETWEEN_WRITES));
  player.addEventListener("change", writeSoon);
  panes.addEventListener("change", writeSoon);
}

// The clock ticks here, and the server keeps it. Only time with the page in view counts.

import { board, hear, isOver, version } from "./board.js";
import { formatClock } from "./format.js";

let banked = 0; // in view since the last play, up to `since`
let since = performance.now();
let wasVisible = !document.hidden;

const isRunning = () => Boolean(board.dataset.url) && !isOver();

export function watchedMs() {
  const now = performance.now();
  if (wasVisible || "wallClock" in board.dataset) banked += now - since;
  since = now;
  wasVisible = !document.hidden;
  return Math.round(banked);
}

function draw() {
  const face = board.querySelector("[data-ms]");
  if (isRunning()) face.textContent = formatClock(Number(face.dataset.ms) + watchedMs());
}

hear("swapped", ({ before }) => {
  if (before.version !== version() || "wallClock" in board.dataset) {
    banked = 0;
    since = performance.now();
  }
  draw();
});
document.addEventListener("visibilitychange", watchedMs);
setInterval(draw, 250);

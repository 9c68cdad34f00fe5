// The daily page's countdown.

import "./zone.js";
import { formatClock } from "./format.js";

const TICK_MS = 500;
const countdown = /** @type {HTMLElement} */ (document.getElementById("countdown"));
const due = Date.now() + Number(countdown.dataset.ms);

const timer = setInterval(() => {
  const left = due - Date.now();
  countdown.textContent = formatClock(Math.max(0, left));
  if (left > 0) return;
  clearInterval(timer);
  document.getElementById("next-deal")?.removeAttribute("hidden");
}, TICK_MS);

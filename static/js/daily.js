// The daily page: the countdown, and a first visit made before the server knew our time zone.

import { formatClock } from "./format.js";
import { browserZone } from "./site.js";

const countdown = document.getElementById("countdown");
const { zone, ms } = countdown.dataset;
const due = Date.now() + Number(ms);

// Once only, in case cookies are off or the server doesn't know the zone.
if (zone && zone !== browserZone && history.state?.zone !== browserZone) {
  history.replaceState({ zone: browserZone }, "");
  location.reload();
}

const timer = setInterval(() => {
  const left = due - Date.now();
  countdown.textContent = formatClock(Math.max(0, left));
  if (left > 0) return;
  clearInterval(timer);
  document.getElementById("next-deal").hidden = false;
}, 500);

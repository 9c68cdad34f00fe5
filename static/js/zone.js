// A page that shows the day is reloaded if it was made before the server knew our time zone.

import { browserZone } from "./site.js";

const guessed = document.querySelector("[data-zone]")?.getAttribute("data-zone");

// Once only, in case cookies are off or the server doesn't know the zone.
if (guessed && guessed !== browserZone && history.state?.zone !== browserZone) {
  history.replaceState({ zone: browserZone }, "");
  location.reload();
}

// A match's live parts: polling only while the page is seen, and a race's countdown.

const TICK_MS = 100;

/** @type {WeakMap<Element, string>} */
const lastDrawn = new WeakMap();

/** @type {(event: Event) => Element | null} */
const pollerOf = ({ target }) =>
  target instanceof Element && target.matches("[data-polls]") ? target : null;

document.addEventListener("htmx:beforeRequest", (event) => {
  if (pollerOf(event) && document.hidden) event.preventDefault();
});

// Drawing the same thing again would move a screen reader's place.
document.addEventListener("htmx:beforeSwap", (event) => {
  const poller = pollerOf(event);
  if (!poller) return;
  const { detail } = /** @type {CustomEvent<HtmxDetail>} */ (event);
  if (lastDrawn.get(poller) === detail.xhr.responseText) event.preventDefault();
  lastDrawn.set(poller, detail.xhr.responseText);
});

/** @param {HTMLElement} face */
function countDown(face) {
  // The server measured the wait as it replied, so it runs from when that reply began to arrive.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const left = () => (visit?.responseStart ?? 0) + Number(face.dataset.ms) - performance.now();
  setInterval(() => (face.textContent = String(Math.max(1, Math.ceil(left() / 1000)))), TICK_MS);
  setTimeout(() => location.replace(location.pathname), left());
}

const countdown = document.getElementById("countdown");
if (countdown) countDown(countdown);

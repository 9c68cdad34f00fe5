// The second half of a double tap never presses something that the first half brought there.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 14;

/** @type {{ event: PointerEvent, control: Element | null } | null} */
let last = null;
let isEcho = false;

/** @type {(event: Event) => Element | null} The cards count as one, having their own double tap. */
const controlOf = ({ target }) =>
  target instanceof Element
    ? (target.closest(".piles") ?? target.closest("a, button, dialog"))
    : null;

/** @param {PointerEvent} event */
function notePress(event) {
  const control = controlOf(event);
  isEcho =
    last !== null &&
    last.control !== control &&
    event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) <
      SAME_SPOT_PX;
  last = control && !isEcho ? { event, control } : null;
  if (isEcho) event.stopPropagation();
}

/** @param {MouseEvent} event */
function swallowEcho(event) {
  if (!isEcho) return;
  isEcho = false;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** No double tap has typing in between. */
function forget() {
  last = null;
  isEcho = false;
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", swallowEcho, { capture: true });
addEventListener("keydown", forget, { capture: true });
addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && forget());

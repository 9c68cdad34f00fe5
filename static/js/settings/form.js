// The settings' form: each change shows at once, and is saved as it is made.

/** @import { Settings } from "./showing.js" */
import { lastKnown, onProgress, save, waitingFor } from "./saving.js";
import { show } from "./showing.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const player = document.documentElement.dataset.viewer ?? "";
const form = () => /** @type {HTMLFormElement} */ (document.getElementById("settings"));
const controls = () =>
  /** @type {Control[]} */ ([...form().querySelectorAll("select, input:not([type=hidden])")]);

/** @returns {Settings} */
function read() {
  const chosen = new FormData(form());
  return Object.fromEntries(
    controls().map(({ name, type }) => [
      name,
      type === "checkbox" ? chosen.has(name) : String(chosen.get(name)),
    ]),
  );
}

/** @param {Settings} settings become the form's and the page's */
function adopt(settings) {
  const shown = read();
  const news = Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => shown[name] !== value),
  );
  for (const control of controls().filter(({ name }) => name in news)) {
    const value = news[control.name];
    if (control instanceof HTMLSelectElement) control.value = String(value);
    else control.checked = value === true || value === control.value;
  }
  show(news);
}

/** @param {Settings} changes */
function change(changes) {
  show(changes);
  save(player, changes);
}

/** @type {(control: Control) => boolean} */
const wasTouched = (control) =>
  control instanceof HTMLSelectElement
    ? !control.selectedOptions[0].defaultSelected
    : control.checked !== control.defaultChecked;

/** @param {string} name */
const changeByName = (name) => change({ [name]: read()[name] });

export function connect() {
  const status = /** @type {HTMLElement} */ (document.getElementById("settings-status"));
  onProgress(({ text, hasFailed = false, stored }) => {
    status.textContent = text;
    status.classList.toggle("unsaved", hasFailed);
    if (stored) adopt({ ...stored, ...waitingFor(player) });
  });
  form().addEventListener("change", ({ target }) =>
    changeByName(/** @type {Control} */ (target).name),
  );
  form().addEventListener("submit", (event) => event.preventDefault());
  // A tap may beat this script to the page.
  for (const { name } of controls().filter(wasTouched)) changeByName(name);
  adopt("kept" in form().dataset ? lastKnown(player) : waitingFor(player));
}

/** The page may be older than the form. */
export const showAll = () => show(read());

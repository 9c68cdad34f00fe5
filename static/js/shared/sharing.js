// Copy and Share buttons. Each names the field that holds its text.

import { words } from "./words.js";

const SAID_MS = 2000;

/** @type {(id?: string) => HTMLInputElement} */
const fieldNamed = (id = "") => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(field: HTMLInputElement, label: HTMLElement) => Promise<void>} */
async function copy(field, label) {
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    copied = document.execCommand("copy"); // the only way on plain http, as on a home network
  }
  label.dataset.label ??= label.textContent;
  label.setAttribute("aria-live", "polite");
  label.textContent = words(copied ? "copied" : "selected_to_copy");
  setTimeout(() => (label.textContent = label.dataset.label ?? ""), SAID_MS);
}

/** @param {HTMLElement} button */
async function share(button) {
  const field = fieldNamed(button.dataset.share);
  // On a desktop, people expect the clipboard.
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (name === "AbortError" || name === "InvalidStateError") return; // closed, or already up
    }
  }
  button.closest("details")?.setAttribute("open", "");
  await copy(field, button.querySelector("span") ?? button);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target instanceof Element && target.closest("[data-copy], [data-share]");
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  if (button.dataset.share) share(button);
  else copy(fieldNamed(button.dataset.copy), button);
});

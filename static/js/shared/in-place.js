// Parts of pages that htmx replaces: see game/templatetags/page.py.

import { words } from "./words.js";

/** @type {(name: string, listener: (detail: HtmxDetail) => void) => void} */
const on = (name, listener) =>
  document.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** @type {(beside: Element, reason: string) => void} */
function explain(beside, reason) {
  for (const button of document.querySelectorAll("button.busy")) button.classList.remove("busy");
  document.getElementById("failure")?.remove();
  const note = Object.assign(document.createElement("p"), { id: "failure", textContent: reason });
  note.className = "note error";
  note.setAttribute("role", "alert");
  (beside.closest("[hx-boost]") ?? beside).after(note);
}

// Focus goes back to the button that opened the sheet, which the swap then keeps.
on("htmx:beforeRequest", ({ requestConfig }) => {
  if (requestConfig.boosted) requestConfig.elt.closest("dialog")?.close();
});

on("htmx:beforeSwap", (detail) => {
  const { target, xhr, requestConfig } = detail;
  // A review shows the server's reason when it can't load. Live standings never take focus away.
  if (target.matches(".review")) detail.shouldSwap = true;
  if (target.matches(".live:focus-within")) detail.shouldSwap = false;
  if (!requestConfig.boosted) return;
  document.getElementById("failure")?.remove(); // it may stand outside what is swapped
  if (xhr.status < 400) return;
  // A refused form comes back as a whole page. Any other refusal is only its reason.
  const reply = new DOMParser().parseFromString(xhr.responseText, "text/html");
  if (reply.getElementById("main")) detail.shouldSwap = true;
  else {
    const reason = reply.querySelector("[role=alert]")?.textContent;
    explain(requestConfig.elt, reason ?? words("server_busy"));
  }
});

on("htmx:sendError", ({ requestConfig }) => {
  if (requestConfig.boosted) explain(requestConfig.elt, words("no_connection"));
});

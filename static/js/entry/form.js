// The form around the drawn table: its texts, its game, and the server's reading of the board.

import { showAddress } from "../shared/address.js";
import { csrfToken } from "../shared/csrf.js";
import { words } from "../shared/words.js";
import { part } from "./drawing.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{ shapes: Record<string, import("./draft.js").Shape>, draft: Draft | null }} Facts */

export const form = () => /** @type {HTMLFormElement} */ (part("#solve"));

/** @param {"board" | "moves"} name */
export const box = (name) => /** @type {HTMLTextAreaElement} */ (part(`#${name}-text`));

export const picker = () => /** @type {HTMLSelectElement} */ (part("#rules"));

/** @type {() => Facts} There is a draft when the server has filled the form in. */
export const facts = () => JSON.parse(form().dataset.facts ?? "");

/** @type {(key: string) => void} The address names it too, so that a reload keeps it. */
export function showGame(key) {
  if (!Array.from(picker().options).some((option) => option.value === key)) {
    const size = part(`.sizes [value="${key}"]`);
    picker().add(new Option(size.getAttribute("aria-label") ?? key, key));
  }
  if (picker().value !== key || location.search) showAddress(`?rules=${key}`);
  picker().value = key;
}

/** @param {boolean} isFresh */
export function showStage(isFresh) {
  const choice = part(`[name=stage][value=${isFresh ? "fresh" : "mid-game"}]`);
  /** @type {HTMLInputElement} */ (choice).checked = true;
}

/** The server's complaint was about other cards. It keeps its room, so that nothing jumps. */
export function retireProblem() {
  document.getElementById("readings")?.remove();
  const note = part(".answer:not(.stale)");
  if (!note) return;
  note.style.minHeight = `${note.offsetHeight}px`;
  note.classList.add("stale");
  note.textContent = words("entry_changed");
}

/** @type {() => Promise<Draft | null>} Null if the server can't be reached. */
export async function readText() {
  const body = new URLSearchParams({ board: box("board").value, rules: picker().value });
  try {
    const reply = await fetch(form().dataset.reader ?? "", {
      method: "POST",
      body,
      headers: { "X-CSRFToken": csrfToken() },
    });
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}

/** @type {(name: "board" | "moves") => void} A chosen file would stand in for the box's text. */
export function dropUpload(name) {
  /** @type {HTMLInputElement} */ (part(`[name=${name}_file]`)).value = "";
}

// The settings that bear on play, as they change. It is loaded with the first of them.

import { allCards, board, hear, isInPlay, nameOf } from "../board.js";
import { homesFor } from "../prediction/moves.js";
import { onProgress, shareLine } from "../settings/saving.js";
import { words } from "../shared/words.js";
import { briefing, facts } from "./briefing.js";
import { shown } from "./state.js";
import { flush, holdPlaysFor, restMarkOn } from "./sync.js";

/** After every swap too, since the server may have drawn a board before it heard of the change. */
function markNextCards() {
  for (const card of allCards()) {
    const isNext = isInPlay(card) && homesFor(facts, shown().piles, nameOf(card)).length > 0;
    /** @type {HTMLElement} */ (card).classList.toggle("next", briefing.marksNext && isNext);
  }
}

hear("swapped", markNextCards);
addEventListener("settings:changed", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  briefing.automaticMoves = detail.automatic_moves ?? briefing.automaticMoves;
  briefing.marksNext = detail.mark_next ?? briefing.marksNext;
  markNextCards();
});

// The panel says more, but it may have been closed.
onProgress(({ isRetrying }) => restMarkOn(isRetrying ? words("unsaved_settings") : ""));

// A first move and a setting can each begin a guest's session, and only one session would last.
// Later plays wait too, so that the coach is on or off for them as the player has just chosen.
shareLine(async (send) => {
  if (!("url" in board.dataset) && !(await flush())) throw new Error("No connection.");
  const reply = send();
  holdPlaysFor(reply);
  return reply;
});

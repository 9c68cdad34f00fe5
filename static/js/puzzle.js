// Tells a screen reader of a puzzle's progress, which only the server can judge.

import { say } from "./announcer.js";
import { board, hear, one } from "./board.js";

let { done } = board.dataset;

hear("swapped", () => {
  const hasMoved = board.dataset.done !== done;
  done = board.dataset.done;
  if (hasMoved && board.dataset.puzzle === "open") say(one(".advice", board).textContent ?? "");
});

// The Solve page. The text and the drawn table show one board: a tap rewrites the text, and the
// server reads the text for the table.

import { say } from "./announcer.js";
import { BLANK, fitted, written } from "./entry/draft.js";
import { deckKeys, draw, part } from "./entry/drawing.js";
import { goTo, nextPile, onward, openGap, put, remove, resumed, wordAt } from "./entry/editing.js";
import {
  box,
  dropUpload,
  facts,
  form,
  picker,
  readText,
  retireProblem,
  showGame,
  showStage,
} from "./entry/form.js";
import { keep, recall } from "./entry/keeping.js";
import { listenToKeys, stopAt } from "./entry/keys.js";
import { looksWhole, nameOf, pileName, promptFor, troubleIn, wantedIn } from "./entry/words.js";
import { showAddress } from "./shared/address.js";
import { DOUBLE_TAP_MS } from "./shared/double-tap.js";
import { paragraph, words } from "./shared/words.js";

/** @typedef {import("./entry/editing.js").Work} Work */
/** @typedef {import("./entry/keeping.js").Sheet} Sheet */

const TYPING_PAUSE_MS = 250;

const { shapes } = facts();
const sheets = recall(shapes);
let typingTimer = 0;
let lastTap = { what: "", at: 0 };
// Moves that are remembered from an earlier visit, or were answered, belong to the board of then.
let areMovesOld = !performance
  .getEntriesByType("navigation")
  .some((entry) => entry.toJSON().type === "reload");

const present = () => sheets[sheets.length - 1];

/** @type {(draft: import("./entry/draft.js").Draft, rules: string) => Work} */
function workOn(draft, rules) {
  const shape = shapes[rules];
  const cursor = { pile: 0, index: 0, isOnCard: false };
  const isFresh = present()?.work.isFresh ?? false;
  const kept = fitted(draft, shape);
  const bookmark = Math.max(0, ...kept.columns.map((column, at) => (column.length ? at : 0)));
  return resumed({ draft: kept, shape, isFresh, cursor, bookmark });
}

function show() {
  const { work, rules, board, moves } = present();
  if (box("board").value !== board) box("board").value = board;
  if (box("moves").value !== moves) box("moves").value = moves;
  showGame(rules);
  showStage(work.isFresh);
  draw(work, sheets.length > 1);
  keep(sheets);
}

/** @type {(change: Partial<Sheet>) => void} A change that Undo passes over. */
function amend(change) {
  sheets[sheets.length - 1] = { ...present(), ...change };
  show();
}

/** @type {(change: Partial<Sheet>) => void} */
function record(change) {
  retireProblem();
  if (!change.rules) dropUpload("board");
  sheets.push(present());
  amend(change);
}

/** Before the board changes. It is a step of its own, so Undo brings them back. */
function dropOldMoves() {
  if (!areMovesOld) return;
  areMovesOld = false;
  dropUpload("moves");
  if (present().moves) sheets.push({ ...present(), moves: "" });
}

/** @type {(edited: Work, news: string) => void} */
function edit(edited, news) {
  const before = present();
  if (!before.isRead) return void catchUp(); // a tap now would write over what was typed
  if (edited.draft === before.work.draft) return show();
  const work = areMovesOld ? { ...edited, draft: { ...edited.draft, rest: "" } } : edited;
  dropOldMoves();
  record({ work, board: written(work.draft) });
  const isNotable = troubleIn(work, nameOf) || wantedIn(work).length || looksWhole(work);
  const isElsewhere = work.cursor.pile !== before.work.cursor.pile;
  const where = isElsewhere ? words("entry_named", { name: pileName(work, work.cursor.pile) }) : "";
  say(paragraph(news, isNotable ? promptFor(work, nameOf) : where));
}

/** @param {Work} work */
function moveCursor(work) {
  amend({ work });
  if (!part("#entry-table").contains(document.activeElement)) say(promptFor(work, nameOf));
}

async function catchUp() {
  const { board, rules } = present();
  const draft = await readText();
  if (present().board !== board || present().rules !== rules || present().isRead) return;
  if (draft) amend({ work: workOn(draft, rules), isRead: true });
  else part("#entry-prompt").textContent = words("entry_unread");
}

function noteTyping() {
  const change = { board: box("board").value, isRead: false };
  dropOldMoves();
  if (present().isRead) record(change);
  else amend(change);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(catchUp, TYPING_PAUSE_MS);
}

/** @type {(rules: string) => void} Text that was typed stays, and is read anew as that game. */
function chooseGame(rules) {
  const { work, board } = present();
  const isTapped = board === written(work.draft);
  const moved = workOn(work.draft, rules);
  showAddress(`?rules=${rules}`);
  record({ rules, work: moved, board: isTapped ? written(moved.draft) : board, isRead: isTapped });
  if (!isTapped) catchUp();
}

/** @type {Record<string, (work: Work) => void>} */
const COMMANDS = {
  next: (work) => moveCursor(nextPile(work)),
  insert: (work) => moveCursor(openGap(work)),
  left: (work) => moveCursor(goTo(work, work.cursor.pile - 1, work.cursor.index)),
  right: (work) => moveCursor(goTo(work, work.cursor.pile + 1, work.cursor.index)),
  up: (work) => moveCursor(goTo(work, work.cursor.pile, work.cursor.index - 1)),
  down: (work) => moveCursor(goTo(work, work.cursor.pile, work.cursor.index + 1)),
  remove(work) {
    const word = wordAt(work);
    edit(
      remove(work),
      words(word ? "entry_removed" : "entry_removed_last", { name: nameOf(word) }),
    );
  },
  roomier: ({ shape }) => chooseGame(shape.roomier?.key ?? present().rules),
  stay: show,
  send: () => form().requestSubmit(part("#entry-send")),
  foundations(work) {
    const news = words("entry_worked_out");
    if (work.draft.tops)
      return edit(resumed({ ...work, draft: { ...work.draft, tops: null } }), news);
    part("#entry-prompt").textContent = news;
    say(news);
  },
  clear() {
    dropUpload("moves");
    record({ work: workOn(BLANK, present().rules), board: "", moves: "", isRead: true });
    say(words("entry_cleared"));
  },
  undo() {
    if (sheets.length < 2) return;
    sheets.pop();
    retireProblem();
    show();
    say(paragraph(words("entry_undone"), promptFor(present().work, nameOf)));
    if (!present().isRead) catchUp();
  },
};

/** @param {string} name */
const command = (name) => COMMANDS[name](present().work);

/** @param {string} code */
const card = (code) =>
  edit(put(present().work, code), words("entry_named", { name: nameOf(code) }));

/** @type {(what: string, event: MouseEvent) => boolean} Twice would double a card. */
function isRepeat(what, { timeStamp }) {
  const { what: before, at } = lastTap;
  lastTap = { what, at: timeStamp };
  return what === before && timeStamp - at < DOUBLE_TAP_MS;
}

/** @param {MouseEvent} event */
function noteTap(event) {
  const target =
    event.target instanceof Element && event.target.closest("#solve button, [data-at]");
  if (!(target instanceof HTMLElement)) return;
  const { work } = present();
  const { at, index } = target.dataset;
  const value = target.getAttribute("value") ?? "";
  const isDouble = isRepeat(value, event);
  if (target.matches("#entry-deck *") && !isDouble) card(value);
  else if (target.dataset.do) command(target.dataset.do);
  else if (target.matches(".base")) {
    const top = goTo(work, Number(at), 0);
    moveCursor(openGap(top));
  } else if (at) {
    const isChosen = target.matches(".filled[aria-current]:not(.faulty)");
    const place = goTo(work, Number(at), Number(index ?? Infinity));
    moveCursor(isChosen ? onward(work, work.bookmark) : place);
  } else if (target.matches(".sizes *")) {
    event.preventDefault();
    target.closest("details")?.removeAttribute("open");
    chooseGame(value);
    picker().focus();
  }
}

/** @param {Event} event */
function noteInput({ target }) {
  if (target === box("board")) noteTyping();
  else if (target instanceof Element && target.matches("[name^=moves]")) {
    areMovesOld = false;
    amend({ moves: box("moves").value });
  } else if (target === picker()) chooseGame(picker().value);
  else if (target instanceof HTMLInputElement && target.name === "stage") {
    const work = { ...present().work, isFresh: target.value === "fresh" };
    amend({ work: onward(work, work.isFresh ? 0 : work.bookmark) });
  }
}

/** What the server put in the form comes first, then what was typed before this ran, then memory. */
function open() {
  const { draft } = facts();
  if (draft) areMovesOld = false; // the server has put them in the form
  const asked = picker().value;
  const texts = { board: box("board").value, moves: box("moves").value };
  const isKnown = texts.board === present()?.board && texts.moves === present().moves;
  const isNew = draft || !sheets.length || (texts.board && !isKnown);
  if (isNew && !(isKnown && asked === present().rules)) {
    const isRead = Boolean(draft) || !texts.board;
    sheets.push({ ...texts, rules: asked, work: workOn(draft ?? BLANK, asked), isRead });
  } else if (draft) {
    amend({
      work: present().isRead ? resumed(present().work) : workOn(draft, asked),
      isRead: true,
    });
  }
  stopAt(deckKeys()[0]);
  const isAsked = new URLSearchParams(location.search).has("rules") && !draft;
  show();
  if (isAsked && asked !== present().rules) chooseGame(asked);
  else if (!present().isRead) catchUp();
}

document.addEventListener("click", noteTap);
document.addEventListener("input", noteInput);
document.addEventListener("submit", () => {
  areMovesOld = true;
});
document.addEventListener("htmx:afterSwap", open);
listenToKeys({ card, command });
open();

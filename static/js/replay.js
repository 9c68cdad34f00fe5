// The replay viewer. The server draws each position; this asks for the one wanted now.

import { say } from "./announcer.js";
import { all, board, closest, one, table } from "./board.js";
import { showAddress } from "./shared/address.js";
import { words } from "./shared/words.js";
import { showBeside } from "./table/beside.js";
import { onReply, patch } from "./table/swap.js";

const PACE_MS = 750;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const slider = /** @type {HTMLInputElement} */ (one("[type=range]", table));
const toggle = one("#autoplay");
const status = one("#link");
const { link } = table.dataset;
let loading = false;
let timer = 0;

const shown = () => Number(board.dataset.move);

async function load() {
  if (loading) return;
  loading = true;
  status.textContent = "";
  while (shown() !== slider.valueAsNumber) {
    const wanted = slider.valueAsNumber;
    const options = { source: table, target: board, swap: "board" };
    await htmx.ajax("GET", `${link}${wanted}`, options).catch(() => {});
    if (shown() !== wanted) {
      status.textContent = words("turn_not_loaded");
      slider.valueAsNumber = shown();
      setPlaying(false);
    }
  }
  loading = false;
  const captions = all("[data-part=caption], #beside :is(h2, .caption)", table);
  say(captions.map((each) => each.textContent).join(" "));
}

/** @param {number} by */
function step(by) {
  slider.valueAsNumber = Math.max(0, Math.min(Number(slider.max), slider.valueAsNumber + by));
  if (slider.value === slider.max) setPlaying(false);
  load();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => loading || step(1), PACE_MS) : 0;
  one("span", toggle).textContent = playing ? words("pause_replay") : words("play_replay");
  one("use", toggle).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
  if (playing) step(slider.value === slider.max ? -Infinity : 1);
}

/** @type {(event: Event, by: number) => void} */
function stepByHand(event, by) {
  event.preventDefault();
  setPlaying(false);
  step(by);
}

/** @param {ParentNode} reply */
function showTurn(reply) {
  patch(one("#replay", reply));
  for (const beside of all("#beside", reply)) showBeside(beside);
  const address = new URL(`${link}${shown()}`, location.href).href;
  one("#play-from [name=move]").setAttribute("value", String(shown()));
  document.getElementById("share-link")?.setAttribute("value", address);
  showAddress(address);
}

onReply(showTurn);
toggle.hidden = false;
toggle.addEventListener("click", () => setPlaying(!timer));
slider.addEventListener("input", (event) => stepByHand(event, 0));
for (const button of all("[data-step]", table)) {
  button.addEventListener("click", (event) => stepByHand(event, Number(button.dataset.step)));
}
for (const mark of all("[data-jump]", table)) {
  mark.addEventListener("click", (event) => {
    stepByHand(event, Number(mark.dataset.jump) - slider.valueAsNumber);
  });
}
// Every menu opens by this form.
one("#sheets").addEventListener("submit", () => setPlaying(false));
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"))
    return;
  if (event.key in KEYS) {
    stepByHand(event, KEYS[event.key]);
  } else if (
    event.key === " " &&
    "shortcuts" in table.dataset &&
    !closest(event.target, "button")
  ) {
    event.preventDefault();
    setPlaying(!timer);
  }
});

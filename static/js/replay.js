// The replay viewer. The server draws each position; this asks for the one wanted now.

import "./swap.js";
import { say } from "./announcer.js";
import { board, table } from "./board.js";

const PACE_MS = 750;
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const slider = table.querySelector("[type=range]");
const toggle = document.getElementById("autoplay");
const status = document.getElementById("link");
let loading = false;
let timer = null;

const shown = () => Number(board.dataset.move);

async function load() {
  if (loading) return;
  loading = true;
  status.textContent = "";
  while (shown() !== slider.valueAsNumber) {
    const wanted = slider.valueAsNumber;
    await htmx.ajax("GET", table.dataset.link + wanted, { source: table, target: board, swap: "board" }).catch(() => {});
    if (shown() !== wanted) {
      status.textContent = "That move couldn't be loaded. Check your connection and try again.";
      slider.value = shown();
      setPlaying(false);
    }
  }
  loading = false;
  history.replaceState(null, "", table.dataset.link + shown());
  document.getElementById("share-link").value = location.href;
  document.getElementById("play-from").elements.move.value = shown();
  say(`Move ${shown()}. ${board.dataset.said}`);
}

function step(by) {
  slider.value = Math.max(0, Math.min(Number(slider.max), slider.valueAsNumber + by));
  if (slider.value === slider.max) setPlaying(false);
  load();
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => loading || step(1), PACE_MS) : null;
  toggle.querySelector("span").textContent = playing ? "Pause" : "Play";
  toggle.querySelector("use").setAttribute("href", playing ? "#icon-pause" : "#icon-play");
  if (playing) step(slider.value === slider.max ? -Infinity : 1);
}

function stepByHand(event, by) {
  event.preventDefault();
  setPlaying(false);
  step(by);
}

toggle.hidden = false;
toggle.addEventListener("click", () => setPlaying(!timer));
slider.addEventListener("input", (event) => stepByHand(event, 0));
for (const link of table.querySelectorAll("[data-step]")) {
  link.addEventListener("click", (event) => stepByHand(event, Number(link.dataset.step)));
}
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector(":popover-open")) return;
  if (event.key in KEYS) {
    stepByHand(event, KEYS[event.key]);
  } else if (event.key === " " && !event.target.closest("button")) {
    event.preventDefault();
    setPlaying(!timer);
  }
});

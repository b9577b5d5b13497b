// The slider over a live cluster's chart: what it points at, and going there.

import { go, hold, urlOf } from "./live.js";

const SETTLE_MILLISECONDS = 250; // An arrow key that is held down should not ask for every step.
const SNAP_PIXELS = 5;
const byId = (id) => document.getElementById(id);
const page = byId("live");
const slider = byId("slider");
let settling;
let isByPointer = false;

const numbersIn = (text) => (text ? text.split(" ").map((each) => each.split(",").map(Number)) : []);
const spanOf = () => (slider.max - slider.min) * 1000;
const isNow = (time) => "endsNow" in slider.dataset && time >= slider.max * 1000;

// A spike can be narrower than a pixel, so a pointer near one means that one.
function snapped(time) {
  const samples = numbersIn(slider.dataset.samples);
  const reach = (SNAP_PIXELS * spanOf()) / slider.offsetWidth;
  const held = samples.findLast(([at]) => at <= time) ?? [time, 0];
  const near = samples.filter(([at, pending]) => Math.abs(at - time) <= reach && pending > held[1]);
  return isNow(time) || !near.length ? time : near.reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

function clock(time, timeZone) {
  const day = (each) => new Date(each).toLocaleDateString("en-GB", { timeZone, day: "numeric", month: "short" });
  const hour = new Date(time).toLocaleTimeString("en-GB", { timeZone });
  return day(time) === day(Date.now()) ? hour : `${day(time)}, ${hour}`;
}

function inWords(time) {
  if (isNow(time)) return "Now";
  const local = new Date(time).getTimezoneOffset() ? ` (${clock(time)} your time)` : "";
  const when = `${clock(time, "UTC")} UTC${local}`;
  const sample = numbersIn(slider.dataset.samples).findLast(([at]) => at <= time);
  const isUnseen = numbersIn(slider.dataset.gaps).some(([start, end]) => start < time && time < end);
  if (!sample || (isUnseen && sample[0] !== time)) return `${when} · not seen`;
  return `${when} · ${sample[1].toLocaleString("en")} Pending · ${sample[2].toLocaleString("en")} nodes`;
}

function point(time) {
  const reading = Object.assign(byId("reading"), { hidden: false, textContent: inWords(time) });
  const width = reading.parentElement.offsetWidth;
  const x = ((time - slider.min * 1000) / spanOf()) * width;
  reading.style.left = `${Math.min(Math.max(x - reading.offsetWidth / 2, 0), width - reading.offsetWidth)}px`;
}

function chosen() {
  const time = Math.max(slider.valueAsNumber * 1000, slider.dataset.first);
  return isByPointer ? snapped(time) : time;
}

function goThere() {
  const url = urlOf(slider.form);
  const time = chosen();
  isByPointer = false;
  if (isNow(time)) url.searchParams.delete("at");
  else url.searchParams.set("at", new Date(time).toISOString().replace(".000", ""));
  go(url);
}

slider.addEventListener("pointerdown", ({ button }) => {
  if (button) return;
  hold();
  isByPointer = true;
});
slider.addEventListener("pointermove", ({ clientX, buttons }) => {
  if (buttons) return;
  const plot = slider.parentElement.getBoundingClientRect();
  const steps = Math.round((((clientX - plot.left) / plot.width) * (slider.max - slider.min)) / slider.step);
  point(snapped((Number(slider.min) + Math.max(steps, 0) * slider.step) * 1000));
});
for (const type of ["pointerleave", "blur"]) slider.addEventListener(type, () => (byId("reading").hidden = true));
slider.addEventListener("input", () => {
  hold();
  clearTimeout(settling);
  point(chosen());
  slider.ariaValueText = inWords(chosen());
  if (!isByPointer) settling = setTimeout(goThere, SETTLE_MILLISECONDS);
});
// Not on "change", which a drag that ends where it began does not fire.
document.addEventListener("pointerup", () => isByPointer && setTimeout(goThere));
// The finger was scrolling the page.
slider.addEventListener("pointercancel", () => {
  isByPointer = false;
  go(new URL(location.href));
});
page.addEventListener("live:shown", () => (slider.value = slider.defaultValue));

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (target.matches("input:not([type=range]), select") || ctrlKey || metaKey) return;
  byId({ "[": "earlier", "]": "later" }[key])?.click();
});

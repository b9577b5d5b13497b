// The map's links and fields, which change the page in place. All that it shows is in the URL.

import { Chooser } from "./map-choosing.js";
import { Player } from "./map-player.js";
import { startPointing } from "./map-pointing.js";

const byId = (id) => document.getElementById(id);
let map;
let left; // Where the focus and the scroll bars were, before the page changed.

// Without the fields that only say what the default is.
function queryOf(form) {
  const query = new URLSearchParams(new FormData(form));
  query.delete("find");
  query.delete("nodes", "");
  query.delete("at", byId("scrubber")?.max ?? "");
  return query;
}

function show(query) {
  // It rejects if a later choice replaces it, or if the server is out of reach, which app.js reports.
  htmx.ajax("GET", `${location.pathname}?${query}`, { source: map }).catch(() => {});
}

function follow(event) {
  const link = event.target.closest("a[href^='?']");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || event.defaultPrevented) return;
  // The scrubber may have moved since the link was written.
  if (link.matches(".enlarge, .close") && byId("scrubber")) {
    const query = new URLSearchParams(link.search);
    query.delete("at");
    for (const at of queryOf(byId("map-settings")).getAll("at")) query.set("at", at);
    link.setAttribute("href", `?${query}#map`);
  }
  if (!isPlain) return;
  event.preventDefault();
  show(link.search.slice(1));
}

function submit(event) {
  event.preventDefault();
  const query = queryOf(event.target);
  if (event.submitter?.name === "pod") {
    for (const name of ["pick", "group", "at"]) query.delete(name);
    query.set("pod", event.submitter.value);
  }
  show(query);
}

// In the box that finds workloads and pods, and in its results.
function walkResults(event) {
  const stops = [byId("map-find"), ...map.querySelectorAll("#found a")];
  const place = stops.indexOf(event.target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (place === 0 && event.key === "Enter") stops[1]?.click();
  else if (place >= 0 && step) stops[place + step]?.focus();
  else return;
  event.preventDefault();
}

function start() {
  const exportLink = byId("export");
  if (exportLink) exportLink.search = location.search;
  const found = document.querySelector("section#map");
  if (!found || found === map) return;
  map = found;
  const form = byId("map-settings");
  if (map.dataset.control) new Chooser(map, () => queryOf(form), show);
  if (byId("scrubber")) new Player(map, () => queryOf(form));
  startPointing(map);
  map.addEventListener("click", follow);
  map.addEventListener("submit", submit);
  map.addEventListener("keydown", walkResults);
  map.querySelector(".map-fields").addEventListener("change", () => show(queryOf(form)));
}

function noteWhereItWas() {
  const focused = map.contains(document.activeElement) ? document.activeElement : null;
  left = { map, focused, scrollTop: byId("nodes").scrollTop };
}

// htmx restores the focus only to an element with an id.
function goBackThere() {
  const { focused, scrollTop } = left;
  byId("nodes").scrollTop = scrollTop;
  if (!focused || focused.id) return;
  const twin = focused.name && map.querySelector(`#nodes input[value="${CSS.escape(focused.value)}"]`);
  (twin || byId("map-details"))?.focus({ preventScroll: true });
}

start();
document.addEventListener("htmx:beforeSwap", () => map?.isConnected && noteWhereItWas());
document.addEventListener("htmx:afterSwap", () => {
  start();
  if (left && left.map !== map) goBackThere();
  left = undefined;
});

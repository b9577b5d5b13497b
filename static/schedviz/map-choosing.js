// Chooses nodes and groups on the map: by click, shift-click, drag or keys. Each is an input of the
// map's form, so this only ticks them and asks for the page again.

import { boxOf, layer, nameOf, sayAt } from "./map-pointing.js";

const LEAST_DRAG = 5; // Pixels.
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let anchor; // The name of the node that was last clicked, from which a range runs.

// The scrubber replaces tiles, so these are never kept.
const inputs = (name) => [...document.querySelectorAll(`#nodes input${name ? `[name=${name}]` : ""}`)];

function toast(text) {
  Object.assign(document.getElementById("toast"), { hidden: false, textContent: text });
}

// The nearest one on another row, or else the next in order.
function neighbour(input, [right, down]) {
  const all = inputs();
  if (right) return all[all.indexOf(input) + right];
  const from = boxOf(input);
  let nearest;
  let least = Infinity;
  for (const each of all) {
    const to = boxOf(each);
    const along = (to.top - from.top) * down;
    const distance = along + 3 * Math.abs(to.left - from.left);
    if (along > 2 && distance < least) [nearest, least] = [each, distance];
  }
  return nearest;
}

function range(input) {
  const all = inputs("pick");
  const to = all.indexOf(input);
  const from = all.findIndex((each) => each.value === anchor);
  return from < 0 ? [input] : all.slice(Math.min(from, to), Math.max(from, to) + 1);
}

// The boxes of the groups that these nodes make up, if they make up whole ones.
function wholeGroups(picked) {
  const groups = [...new Set(picked.map((each) => each.closest(".group")))];
  const size = groups.reduce((sum, group) => sum + group.querySelectorAll("[name=pick]").length, 0);
  const boxes = groups.map((group) => group.querySelector("[name=group]"));
  return size === picked.length && boxes.every(Boolean) ? boxes : undefined;
}

// Only one input is a tab stop.
export function rove(to) {
  for (const each of document.querySelectorAll("#nodes :is(input, a):not([tabindex='-1'])")) each.tabIndex = -1;
  const stop = to ?? document.querySelector("#nodes input:checked") ?? document.querySelector("#nodes input");
  if (stop) stop.tabIndex = 0;
}

// The smallest dots come as plain elements, and those that are chosen as hidden fields too.
function makeInputs(map) {
  const dots = map.querySelectorAll(".group > .swatches > i");
  if (!dots.length) return;
  const picked = new Set(new URLSearchParams(location.search).getAll("pick"));
  const blank = Object.assign(document.createElement("input"), { type: map.dataset.control, name: "pick", tabIndex: -1 });
  const inputOf = (dot) => {
    const input = Object.assign(blank.cloneNode(), { value: nameOf(dot), className: dot.className, ariaLabel: dot.title });
    if (!picked.has(input.value) || !input.matches(".picked")) return input;
    map.querySelector(`[type=hidden][name=pick][value="${CSS.escape(input.value)}"]`)?.remove();
    input.classList.remove("picked");
    return Object.assign(input, { checked: true });
  };
  for (const group of map.querySelectorAll(".group > .swatches")) group.replaceChildren(...[...group.children].map(inputOf));
}

export class Chooser {
  constructor(map, queryNow, show) {
    Object.assign(this, { map, queryNow, show, most: Number(map.dataset.mostPicked) });
    this.isForOne = map.dataset.control === "radio";
    makeInputs(map);
    rove();
    map.addEventListener("click", (event) => this.click(event));
    map.addEventListener("keydown", (event) => this.press(event));
    map.addEventListener("pointerdown", (event) => this.drag(event));
    map.addEventListener("focusin", ({ target }) => target.matches("#nodes input") && rove(target));
    // Tab reaches only the radio button that is on.
    map.addEventListener("focusout", ({ target }) => target.type === "radio" && rove());
  }

  click(event) {
    const { target, shiftKey } = event;
    if (this.hasDragged) return event.preventDefault();
    if (shiftKey && target.matches(".tile label")) {
      // Firefox does not pass such a click on to the label's input.
      event.preventDefault();
      return target.control.dispatchEvent(new MouseEvent("click", { shiftKey, bubbles: true, cancelable: true }));
    }
    if (!target.matches("#nodes input")) return;
    if (target.name === "group") return this.send("pick");
    if (!this.pick(shiftKey && !this.isForOne ? range(target) : [])) event.preventDefault();
    anchor = target.value;
  }

  press(event) {
    const { target, key, shiftKey } = event;
    if (key === "Escape" && !target.matches("[type=search]")) return this.clear();
    if (!target.matches("#nodes input") || event.altKey || event.metaKey) return;
    const next = key in DIRECTIONS ? neighbour(target, DIRECTIONS[key]) : { Home: inputs()[0], End: inputs().at(-1) }[key];
    if (key === "Enter") (target.closest(".group-facts")?.querySelector(".enlarge") ?? target).click();
    else if (!next && !(key in DIRECTIONS)) return;
    event.preventDefault();
    next?.focus();
    const isRange = shiftKey && [target, next].every((each) => each?.matches("[name=pick][type=checkbox]"));
    if (!isRange) return;
    anchor = target.value;
    this.pick(range(next));
  }

  drag(down) {
    const isOnNodes = down.target.closest("#nodes") && !down.target.closest(".group-facts");
    if (!isOnNodes || down.button || down.pointerType === "touch" || this.isForOne) return;
    const listening = new AbortController();
    const { signal } = listening;
    let boxes;
    let covered;
    const move = (event) => {
      const [left, right] = [down.clientX, event.clientX].sort((a, b) => a - b);
      const [top, bottom] = [down.clientY, event.clientY].sort((a, b) => a - b);
      if (!boxes && Math.max(right - left, bottom - top) < LEAST_DRAG) return;
      boxes ??= inputs("pick").map((each) => [each.value, boxOf(each)]);
      const within = ([, box]) => box.right > left && box.left < right && box.bottom > top && box.top < bottom;
      covered = new Set(boxes.filter(within).map(([name]) => name));
      const svg = layer("band");
      const origin = svg.getBoundingClientRect();
      svg.innerHTML = `<rect x="${left - origin.left}" y="${top - origin.top}" width="${right - left}" height="${bottom - top}" rx="3"/>`;
      sayAt(`${covered.size.toLocaleString("en")} ${covered.size === 1 ? "node" : "nodes"}`, { left, top, width: right - left });
    };
    const end = ({ type, shiftKey, ctrlKey, metaKey }) => {
      listening.abort();
      if (!covered) return;
      layer("band").remove();
      sayAt("");
      // A drag that ends where it began is followed by a click.
      this.hasDragged = true;
      setTimeout(() => (this.hasDragged = false));
      const picked = inputs("pick").filter((each) => covered.has(each.value));
      if (type === "pointerup") this.pick(picked, !(shiftKey || ctrlKey || metaKey));
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  // Returns whether it could.
  pick(added, isAfresh = false) {
    const query = this.queryNow();
    const kept = this.isForOne ? query.getAll("pick").slice(-1) : query.getAll("pick");
    const names = new Set([...(isAfresh ? [] : kept), ...added.map((each) => each.value)]);
    const groups = names.size > this.most ? wholeGroups(added) : [];
    if (!groups || (groups.length && names.size > added.length)) {
      toast(`Choose at most ${this.most} nodes one by one. For more, choose a group, or use Find and choose what it finds.`);
      return false;
    }
    if (groups.length) names.clear();
    query.delete("pick");
    query.delete("group");
    for (const name of names) query.append("pick", name);
    for (const box of groups) query.append("group", box.value);
    for (const each of inputs()) each.checked = names.has(each.value) || groups.includes(each);
    this.show(query);
    return true;
  }

  send(...dropped) {
    const query = this.queryNow();
    for (const name of dropped) query.delete(name);
    this.show(query);
  }

  // The nodes go first, then the pod, and then the workload.
  clear() {
    const query = new URLSearchParams(location.search);
    const chosen = [["pick", "group"], ["pod"], ["workload"]].find((names) => names.some((name) => query.has(name)));
    if (chosen) this.send(...chosen);
  }
}

// What the map shows under the pointer or the focus: a node's tip, and the lines of a move.

const MOST_LINES_UNASKED = 30;
const SVG = "http://www.w3.org/2000/svg";
const byId = (id) => document.getElementById(id);

export const boxOf = (node) => (node.closest(".tile") ?? node).getBoundingClientRect();
export const nameOf = (node) => node.dataset.node ?? node.value ?? (node.title || node.ariaLabel).split(/[: ]/, 1)[0];
let drawn; // The map's nodes, by name.

// A drawing over the nodes, which scrolls with them.
export function layer(name) {
  const nodes = byId("nodes");
  const svg = nodes.querySelector(`:scope > svg.${name}`) ?? nodes.appendChild(document.createElementNS(SVG, "svg"));
  svg.classList.add(name);
  svg.ariaHidden = "true";
  return svg;
}

// Above a box. With no text, the tip goes.
export function sayAt(text, box) {
  const tip = document.querySelector(".map-tip");
  Object.assign(tip, { hidden: !text, textContent: text });
  if (!text) return;
  const map = byId("map").getBoundingClientRect();
  const left = box.left + box.width / 2 - map.left - tip.offsetWidth / 2;
  tip.style.left = `${Math.max(Math.min(left, map.width - tip.offsetWidth), 0)}px`;
  tip.style.top = `${box.top - map.top - tip.offsetHeight - 8}px`;
}

function describe(cell) {
  const mark = cell.closest(".compact .tile")?.querySelector("p");
  if (mark) return sayAt(mark.textContent, boxOf(mark));
  if (!cell.matches("#nodes .group > .swatches > *")) return sayAt("");
  if (cell.title) {
    cell.ariaLabel = cell.title;
    if (cell.matches("i")) cell.role = "img";
    cell.removeAttribute("title"); // The tip takes its place.
  }
  sayAt(cell.ariaLabel, cell.getBoundingClientRect());
}

function boxesOf(names) {
  drawn ??= new Map([...document.querySelectorAll(".tile, .group > .swatches > *")].map((node) => [nameOf(node), node]));
  const found = (names ?? "").split(" ").map((name) => drawn.get(name));
  return found.filter(Boolean).map(boxOf);
}

// Replicas are alike, so it does not matter which node's pods are paired with which.
function pairsOf(row) {
  const isSame = (a, b) => a.left === b.left && a.top === b.top;
  const [left, came] = [boxesOf(row.dataset.from), boxesOf(row.dataset.to)];
  const from = left.filter((box) => !came.some((other) => isSame(box, other)));
  const to = came.filter((box) => !left.some((other) => isSame(box, other)));
  const length = from.length && to.length && Math.max(from.length, to.length);
  return Array.from({ length }, (_, place) => [from[place % from.length], to[place % to.length]]);
}

// From edge to edge. It sags, so that it keeps clear of the captions above the nodes.
function arrow(from, to, origin) {
  const centre = (box) => [box.left + box.width / 2 - origin.left, box.top + box.height / 2 - origin.top];
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const sag = (Math.sign(x2 - x1) || 1) / 8;
  const bend = [(x1 + x2) / 2 - (y2 - y1) * sag, (y1 + y2) / 2 + (x2 - x1) * sag];
  const edge = (box, x, y) => {
    const share = Math.min(box.width / 2 / Math.abs(bend[0] - x), box.height / 2 / Math.abs(bend[1] - y), 0.8);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  };
  return `<path d="M${edge(from, x1, y1)} Q${bend} ${edge(to, x2, y2)}" marker-end="url(#arrowhead)"/>`;
}

function ring({ left, top, width, height }, origin) {
  return `<rect x="${left - origin.left - 2}" y="${top - origin.top - 2}" width="${width + 4}" height="${height + 4}" rx="${Math.min(width / 4, 9)}"/>`;
}

// Those of one row of the panel, or else every move, if there are few and they would hide no words.
function drawLines(map, row) {
  const isQuiet = map.matches(".tiles:not(.overlaid)") || map.querySelector("#map-before[aria-current]");
  const rows = row ? [row] : isQuiet ? [] : [...map.querySelectorAll(".moved [data-from]")];
  const pairs = rows.flatMap(pairsOf);
  const svg = layer("lines");
  const origin = svg.getBoundingClientRect();
  const arrows = row || pairs.length <= MOST_LINES_UNASKED ? pairs.map((pair) => arrow(...pair, origin)) : [];
  const rings = row ? boxesOf(`${row.dataset.from ?? ""} ${row.dataset.to}`).map((box) => ring(box, origin)) : [];
  const head = '<marker id="arrowhead" markerWidth="6" markerHeight="6" refX="5" refY="3" orient="auto"><polygon points="0,0.5 6,3 0,5.5"/></marker>';
  svg.classList.toggle("asked", Boolean(row));
  svg.innerHTML = [head, ...rings, ...new Set(arrows)].join("");
}

export function startPointing(map) {
  let row = null;
  drawn = undefined;
  const point = (target) => {
    describe(target);
    const pointedAt = target.closest("[data-to]");
    if (pointedAt !== row) drawLines(map, (row = pointedAt));
  };
  map.addEventListener("pointerover", ({ target, buttons }) => buttons || point(target));
  map.addEventListener("pointerleave", () => point(map));
  map.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && point(target));
  map.addEventListener("focusout", () => point(map));
  if (map.querySelector(".moved")) new ResizeObserver(() => map.isConnected && drawLines(map, row)).observe(byId("nodes"));
}

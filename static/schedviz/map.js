// Plays a run on its map. The server words each moment and draws tiles. Where there are too many
// nodes for that to be smooth, it sends a reel of every change, and the swatches are painted here.

const MAP_PARAMETERS = ["at", "by", "fill", "nodes"];
const LONGEST_PLAY = 30; // Seconds.
const SLOWEST_PACE = 0.8; // Frames a second: enough to read each.
const REQUEST_GAP = 120; // Milliseconds between the server's moments, while it plays.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const byId = (id) => document.getElementById(id);

async function fetched(url, headers) {
  const response = await fetch(url, { headers, cache: "no-store" });
  if (!response.ok || response.headers.has("HX-Refresh")) throw new Error(`the server answered ${response.status}`);
  return response;
}

class Swatches {
  constructor(map, reel) {
    this.reel = reel;
    this.cells = [...map.querySelectorAll("#nodes .swatches > *")];
    this.shown = new Int32Array(this.cells.length).fill(-1);
    this.chosen = map.querySelector("#nodes .chosen");
  }

  paint(at) {
    const { start, changes, looks, chosen } = this.reel;
    const wanted = Int32Array.from(start);
    for (const [frame, cell, look] of changes) {
      if (frame > at) break;
      wanted[cell] = look;
    }
    this.chosen?.classList.remove("chosen");
    this.cells.forEach((cell, number) => {
      if (wanted[number] === this.shown[number]) return;
      const [classes] = looks[(this.shown[number] = wanted[number])];
      if (cell.className !== classes) cell.className = classes;
      if (!cell.href) return;
      cell.ariaLabel = this.describe(cell);
      cell.removeAttribute("title"); // The tip takes its place.
    });
    this.chosen = this.cells[chosen[at]];
    this.chosen?.classList.add("chosen");
  }

  nameOf(cell) {
    return this.reel.names[this.cells.indexOf(cell)];
  }

  describe(cell) {
    const number = this.cells.indexOf(cell);
    const purchase = this.reel.purchases[number];
    return `${this.nameOf(cell)}${purchase ? ` (${purchase})` : ""}: ${this.reel.looks[this.shown[number]][1]}`;
  }
}

class Player {
  constructor(map) {
    this.map = map;
    this.scrubber = byId("scrubber");
    this.last = Number(this.scrubber?.max ?? 1);
    this.at = this.narrated = Number(this.scrubber?.value ?? 1);
    map.addEventListener("click", (event) => this.click(event));
    map.addEventListener("pointerover", ({ target }) => this.tip(target));
    map.addEventListener("pointerleave", () => this.tip(map));
    if (!this.scrubber) return;
    byId("play").hidden = false;
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
  }

  async click(event) {
    const { target } = event;
    const to = { back: this.at - 1, forward: this.at + 1 }[target.id] ?? target.closest("[data-at]")?.dataset.at;
    if (target.id === "play") {
      this.playing ? this.pause() : this.play();
    } else if (to !== undefined) {
      event.preventDefault();
      this.seek(Number(to));
    } else if (target.matches("#nodes .swatches > i")) {
      const name = (await this.swatches())?.nameOf(target);
      if (name) location.assign(`${this.map.dataset.moment}&node=${encodeURIComponent(name)}#decisions`);
    }
  }

  async tip(target) {
    const tip = byId("map-tip");
    this.pointedAt = target;
    const swatches = target.matches("#nodes .swatches > *") && (await this.swatches());
    if (this.pointedAt !== target) return;
    tip.hidden = !swatches;
    if (!swatches) return;
    tip.textContent = swatches.describe(target);
    const [cell, map] = [target.getBoundingClientRect(), this.map.getBoundingClientRect()];
    const left = Math.min(cell.left - map.left - tip.offsetWidth / 2, map.width - tip.offsetWidth);
    tip.style.left = `${Math.max(left, 0)}px`;
    tip.style.top = `${cell.top - map.top - tip.offsetHeight - 8}px`;
  }

  // The reel is fetched when it is first needed. There is none for tiles.
  swatches() {
    const load = async () => {
      const swatches = new Swatches(this.map, await (await fetched(this.map.dataset.reel)).json());
      swatches.paint(this.at);
      return swatches;
    };
    return (this.loading ??= this.map.dataset.reel && load().catch((error) => this.fail(error)));
  }

  async play() {
    const playing = this.setPlaying({});
    await this.swatches();
    const from = this.at < this.last ? this.at : 0;
    const pace = Math.max(SLOWEST_PACE, this.last / LONGEST_PLAY);
    const began = performance.now();
    const tick = () => {
      if (this.playing !== playing || !this.map.isConnected) return;
      const seconds = (performance.now() - began) / 1000;
      // With reduced motion the picture changes once a second, however far that takes it.
      const at = from + Math.floor(pace * (calm.matches ? Math.floor(seconds) : seconds));
      if (at !== this.at) this.show(at);
      this.at < this.last ? requestAnimationFrame(tick) : this.pause();
    };
    tick();
  }

  pause() {
    this.setPlaying(null);
    this.narrate();
  }

  setPlaying(playing) {
    this.map.classList.toggle("playing", Boolean(playing));
    byId("play").textContent = playing ? "Pause" : "Play";
    byId("narration").ariaLive = playing ? "off" : "polite";
    return (this.playing = playing);
  }

  seek(at) {
    this.setPlaying(null);
    this.show(at);
  }

  async show(at) {
    this.scrubber.value = this.at = Math.min(Math.max(at, 0), this.last);
    this.narrate();
    (await this.swatches())?.paint(this.at);
  }

  // One request at a time, always for the latest moment.
  async narrate() {
    if (this.isNarrating) return;
    this.isNarrating = true;
    try {
      while (this.narrated !== this.at) {
        const at = this.at;
        const gap = new Promise((resolve) => setTimeout(resolve, this.playing ? REQUEST_GAP : 0));
        const headers = { "HX-Request": "true", "HX-Target": "moment" };
        const html = await (await fetched(`${this.map.dataset.moment}&at=${at}`, headers)).text();
        if (!this.map.isConnected) return;
        const parts = new DOMParser().parseFromString(html, "text/html").body.children;
        for (const part of [...parts]) byId(part.id).replaceWith(part);
        this.narrated = at;
        await gap;
      }
      this.scrubber.ariaValueText = this.map.querySelector("#moment strong").textContent;
      if (!this.playing) this.remember();
    } catch (error) {
      this.fail(error);
    } finally {
      this.isNarrating = false;
    }
  }

  remember() {
    const url = new URL(location.href);
    this.at === this.last ? url.searchParams.delete("at") : url.searchParams.set("at", this.at);
    history.replaceState(history.state, "", url);
    byId("export").search = url.search;
  }

  fail(error) {
    this.loading = undefined;
    if (this.playing) this.setPlaying(null);
    Object.assign(byId("toast"), { hidden: false, textContent: `The run cannot be played: ${error.message}.` });
  }
}

let player;
function start() {
  const map = document.querySelector("section#map");
  if (map && map !== player?.map) player = new Player(map);
  byId("export").search = location.search;
}
start();
document.addEventListener("htmx:afterSettle", start);

// The map and the list of decisions share one URL, and each must keep the other's part of it.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const url = new URL(detail.path, location.href);
  const isOthers = ([name]) => MAP_PARAMETERS.includes(name) !== (detail.target.id === "map");
  const own = [...url.searchParams].filter((each) => !isOthers(each));
  url.search = new URLSearchParams([...own, ...[...new URLSearchParams(location.search)].filter(isOthers)]);
  detail.path = url.pathname + url.search;
});

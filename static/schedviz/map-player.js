// Plays a run on its map. The server words each moment and draws tiles. Where there are too many
// nodes for that to be smooth, it sends a reel of every change, and the swatches are painted here.

import { rove } from "./map-choosing.js";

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
    const { start, changes, looks, chosen, purchases } = this.reel;
    const wanted = Int32Array.from(start);
    for (const [frame, cell, look] of changes) {
      if (frame > at) break;
      wanted[cell] = look;
    }
    this.chosen?.classList.remove("chosen");
    this.cells.forEach((cell, number) => {
      if (wanted[number] === this.shown[number]) return;
      const [classes, words] = looks[(this.shown[number] = wanted[number])];
      const all = cell.classList.contains("picked") ? `${classes} picked` : classes;
      if (cell.className !== all) cell.className = all;
      cell.ariaLabel = `${cell.value}${purchases[number] ? ` (${purchases[number]})` : ""}: ${words}`;
      cell.removeAttribute("title");
    });
    this.chosen = this.cells[chosen[at]];
    this.chosen?.classList.add("chosen");
  }
}

export class Player {
  // `queryNow` gives the map's query, with the scrubber's moment.
  constructor(map, queryNow) {
    this.map = map;
    this.queryNow = queryNow;
    this.scrubber = byId("scrubber");
    this.last = Number(this.scrubber.max);
    this.at = this.narrated = this.scrubber.valueAsNumber;
    byId("play").hidden = false;
    map.querySelector(".transport").addEventListener("click", (event) => this.click(event));
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
  }

  click(event) {
    const { target } = event;
    const to = { back: this.at - 1, forward: this.at + 1 }[target.id] ?? target.closest("[data-at]")?.dataset.at;
    if (target.id === "play") {
      this.playing ? this.pause() : this.play();
    } else if (to !== undefined) {
      event.preventDefault();
      this.seek(Number(to));
    }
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
        const html = await (await fetched(`?${this.queryNow()}`, headers)).text();
        if (!this.map.isConnected) return;
        const parts = new DOMParser().parseFromString(html, "text/html").body.children;
        const { scrollTop } = byId("nodes");
        for (const part of [...parts]) byId(part.id)?.replaceWith(part);
        byId("nodes").scrollTop = scrollTop;
        rove();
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
    const exportLink = byId("export");
    if (exportLink) exportLink.search = url.search;
  }

  fail(error) {
    this.loading = undefined;
    if (this.playing) this.setPlaying(null);
    Object.assign(byId("toast"), { hidden: false, textContent: `The run cannot be played: ${error.message}.` });
  }
}

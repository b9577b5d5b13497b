// Keeps a live page up to date, and moves it to other moments. It changes only what differs, so
// that focus, selections, open rows and typed text stay.

const POLL_MILLISECONDS = 1500;
const PATIENCE_MILLISECONDS = 10_000;
const byId = (id) => document.getElementById(id);
const page = byId("live");
let request; // The one that is under way.
let timer;

function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// Children are paired by id, or else in order. One that stays is never moved, which would blur it,
// unless the order of those that stay has changed.
function patchChildren(old, fresh) {
  const unpaired = Map.groupBy(old.childNodes, (node) => node.id || node.nodeName);
  const pairs = [...fresh.childNodes].map((node) => [unpaired.get(node.id || node.nodeName)?.shift(), node]);
  for (const node of [...unpaired.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept) patch(kept, node);
  }
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh) || old.hasAttribute?.("data-kept")) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.data = fresh.data;
    return;
  }
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
}

function sayIfCutOff(isCutOff) {
  page.classList.toggle("cut-off", isCutOff);
  const text = "The server does not answer, so this page is out of date. It keeps trying.";
  Object.assign(byId("toast"), { hidden: !isCutOff, textContent: isCutOff ? text : "" });
}

async function fetched(url, signal) {
  const headers = { "HX-Request": "true" }; // So that it does not change the session's team.
  const response = await fetch(url, { headers, signal, cache: "no-store" });
  if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Stops all updates until the next `go`.
export function hold() {
  clearTimeout(timer);
  request?.abort();
  request = undefined;
}

// Returns whether the page now shows that URL.
async function show(url, isPoll) {
  hold();
  const own = (request = new AbortController());
  const patience = isPoll ? [AbortSignal.timeout(PATIENCE_MILLISECONDS)] : [];
  try {
    const fresh = await fetched(url, AbortSignal.any([own.signal, ...patience]));
    // The cluster was deleted, the sign-in has ended, or the page now needs other styles.
    if (!fresh.getElementById("live") || linksOf(fresh) !== linksOf(document)) {
      location.reload();
      return false;
    }
    const focused = document.activeElement;
    patch(page, fresh.getElementById("live"));
    if (focused !== document.activeElement) focused.focus({ preventScroll: true });
    document.title = fresh.title;
    sayIfCutOff(false);
    page.dispatchEvent(new Event("live:shown"));
    return true;
  } catch {
    if (!own.signal.aborted) sayIfCutOff(true);
    return false;
  } finally {
    if (request === own) pollLater();
  }
}

function linksOf(root) {
  return [...root.querySelectorAll("link[rel=stylesheet]")].map((link) => link.getAttribute("href")).join();
}

function pollLater() {
  request = undefined;
  timer = setTimeout(poll, POLL_MILLISECONDS);
}

function poll() {
  const isDue = "polls" in page.dataset || page.classList.contains("cut-off");
  if (!isDue || document.hidden || request) return;
  const url = new URL(location.href);
  if (page.dataset.team) url.searchParams.set("team", page.dataset.team);
  show(url, !page.ariaBusy);
}

async function showAsked() {
  page.ariaBusy = "true";
  if (!(await show(location.href, false))) return;
  for (const form of page.querySelectorAll("form")) form.reset();
}

export function go(url) {
  if (url.href !== location.href) history.pushState(null, "", url);
  showAsked();
}

export function urlOf(form) {
  const url = new URL(location.pathname, location.href);
  url.search = new URLSearchParams(new FormData(form));
  if (!url.searchParams.get("at")) url.searchParams.delete("at");
  return url;
}

page.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.pathname !== location.pathname || link.getAttribute("href")[0] === "#") return;
  event.preventDefault();
  go(new URL(link.href));
});
page.addEventListener("submit", (event) => {
  if (event.target.method !== "get") return;
  event.preventDefault();
  go(urlOf(event.target));
});
page.addEventListener("change", ({ target }) => {
  if (target.matches("select")) go(urlOf(target.form));
});
addEventListener("popstate", showAsked);
document.addEventListener("visibilitychange", poll);
pollLater();

// Keeps the focus, and announces the result, as the tray and the action bar swap the screen.
// Both work without this file.

const byId = (id) => document.getElementById(id);
const CONTROLS = "#tray, #actions";
const FIELDS = "input:not([type=hidden]), select, textarea";

// A live region must be there before its text, so it stands outside what is swapped.
const announcer = Object.assign(document.createElement("p"), { id: "announcer", role: "status" });
document.body.append(announcer);

let acted = null; // The data attributes of the control whose request is under way.

// A page without scripts needs the anchor to come back to the bar. Here it would make the page jump.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.closest(CONTROLS)) detail.path = detail.path.split("#")[0];
});

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  const control = detail.requestConfig.elt;
  acted = control.closest(CONTROLS) && control.dataset;
});

// The cards above grow and shrink with the answer. On a scrolled page, what is in sight stays put.
const placeOfMap = () => document.querySelector(".map-and-tray")?.getBoundingClientRect().top;
let placeBefore;

document.addEventListener("htmx:beforeSwap", () => (placeBefore = acted && scrollY && placeOfMap()));
document.addEventListener("htmx:afterSwap", () => placeBefore && scrollBy(0, placeOfMap() - placeBefore));

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!acted || target.id !== "explorer") return;
  const { focus = "", says = "", tells } = acted;
  acted = null;
  const entry = tells === "last" ? document.querySelector("#tray li:last-child") : byId(tells);
  const problem = byId("action-problem");
  const form = byId("action-form");
  const field = form?.querySelector("[aria-invalid]") ?? form?.querySelector(FIELDS);
  const next = field ?? focus.split(" ").map(byId).find(Boolean) ?? entry ?? byId("tray-title");
  next?.focus({ preventScroll: true });
  field?.select?.();
  if (problem) announce(problem.textContent);
  else if (says || entry) announce(says, entry?.dataset.result, byId("tray-problem")?.textContent, headline());
  if (entry && !problem) reveal(entry);
});

// The server gets ready for the first action while the user is still choosing it.
let isWarm = false;

function warm() {
  const url = byId("actions")?.dataset.warm;
  if (!url || isWarm) return;
  isWarm = true;
  fetch(url).catch(() => (isWarm = false));
}

warm();
document.addEventListener("htmx:afterSwap", warm);

const headline = () => `${(document.querySelector("h1 .headline") ?? document.querySelector("h1")).textContent.trim()}.`;

function announce(...sentences) {
  announcer.textContent = sentences.filter(Boolean).join(" ").replace(/\s+/g, " ").trim();
}

function reveal(entry) {
  entry.classList.add("changed");
  entry.scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  if (isUndo && !event.target.matches(FIELDS) && byId("undo")) {
    event.preventDefault();
    byId("undo").click();
  }
  // These links look like buttons, so they answer to a button's key too.
  if (event.key === " " && event.target.matches(`:is(${CONTROLS}) a`)) {
    event.preventDefault();
    event.target.click();
  }
  if (event.key === "Escape" && event.target.closest("#actions")) byId("close-form")?.click();
});

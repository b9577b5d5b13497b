// Conveniences only: every page works without this file.

const openCell = () => document.querySelector(".cell a[aria-current]");

function closeEvidence() {
  const close = document.getElementById("close-evidence");
  if (!close) return;
  const url = new URL(location.href);
  for (const parameter of ["node", "filter", "score"]) url.searchParams.delete(parameter);
  history.pushState({ htmx: true }, "", url);
  document.getElementById("evidence").replaceChildren();
  const cell = openCell();
  cell?.removeAttribute("aria-current");
  cell?.focus();
}

function showProblem(text) {
  const toast = document.getElementById("toast");
  toast.textContent = text;
  toast.hidden = !text;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#close-evidence")) {
    event.preventDefault();
    closeEvidence();
  }
});

function closePopUps(except) {
  for (const popUp of document.querySelectorAll(".account-menu[open], .menu[open], .confirm[open]")) {
    popUp.open = popUp.contains(except);
  }
}
document.addEventListener("click", ({ target }) => closePopUps(target));
document.addEventListener("keyup", ({ key, target }) => closePopUps(key === "Escape" ? null : target));

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeEvidence();
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id !== "evidence") return;
  const cell = detail.requestConfig.elt;
  openCell()?.removeAttribute("aria-current");
  if (cell.closest(".cell")) {
    cell.setAttribute("aria-current", "true");
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  detail.target.focus();
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".weights input")) target.nextElementSibling.value = target.value;
});

// A browser offers the clipboard only to a page on localhost or HTTPS.
document.addEventListener("htmx:load", ({ target }) => {
  for (const button of target.querySelectorAll(".copy")) {
    button.hidden = !navigator.clipboard;
    button.onclick = async () => {
      await navigator.clipboard.writeText(button.previousElementSibling.textContent);
      button.textContent = "Copied";
    };
  }
});

document.addEventListener("htmx:afterOnLoad", ({ detail }) => {
  const { status } = detail.xhr;
  if (status === 413) showProblem("That is too much work for a page. The command line has no such limit.");
  else showProblem(status < 400 ? "" : `The server answered ${status}. Reload the page.`);
});
document.addEventListener("htmx:sendError", () => showProblem("The server cannot be reached."));

// A support bundle is mostly logs, which need not leave this machine.
document.addEventListener("change", ({ target }) => {
  if (target.name !== "folder") return;
  const wanted = [...target.files].filter((file) => /\.(ya?ml|json)(\.gz)?$/i.test(file.name));
  if (!wanted.length) return;
  target.form.elements.paths.value = wanted.map((file) => file.webkitRelativePath).join("\n");
  const transfer = new DataTransfer();
  for (const file of wanted) transfer.items.add(file);
  target.files = transfer.files;
});

// A disabled button would not send its value, so these forms drop a second submission instead.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("once" in form.dataset)) return;
  if (form.dataset.once) event.preventDefault();
  form.dataset.once = "sent";
  addEventListener("pageshow", () => (form.dataset.once = ""));
});

// Sliders and the map change the URL without drawing a comment's form again.
document.addEventListener("submit", ({ target }) => {
  const next = target.matches(".compose, .reply") && target.elements.next;
  if (next) next.value = location.pathname + location.search;
});

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  const isComment = target.matches("[data-once] textarea") && !target.form.elements.verdict;
  if (key === "Enter" && (ctrlKey || metaKey) && isComment) target.form.requestSubmit();
});

// A form that was refused may be far down its page.
document.querySelector("[aria-invalid=true]")?.focus();

// A page that shows a secret once answers a POST, which a reload would send again.
const shownOnce = document.querySelector(".shown-once");
if (shownOnce) history.replaceState(history.state, "", shownOnce.dataset.reloadUrl || location.href);

// A large upload takes a while, and a second click would store it twice.
document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.dataset.busy || !submitter) return;
  const label = submitter.textContent;
  Object.assign(submitter, { disabled: true, textContent: target.dataset.busy });
  addEventListener("pageshow", () => Object.assign(submitter, { disabled: false, textContent: label }));
});

// Keeps what is typed in a form or field marked `data-keep` until the server has taken it.
//
// Drafts are in sessionStorage, so they stay in their tab and go with it. A draft belongs to its form's
// path, its field's name and the value of `data-keep`, which tells apart forms that share a path.
//
// Give such a form an action that differs from its page's address, if only by a query. Otherwise a request
// that fails takes the page's place in Chromium's history, and Back goes past it.

(() => {
  const PREFIX = "draft ";
  const SENT = `${PREFIX}sent`;
  const CARET = `${PREFIX}caret`;
  const OWNER = "drafts of";
  const TOO_LONG = "\0"; // Stands for a text past the browser's quota, which only its page has.
  const TYPED = ["textarea", "text", "number"]; // So never a password.
  const { user } = document.currentScript.dataset;

  const isKept = (field) => TYPED.includes(field.type) && field.name && field.form && field.closest("[data-keep]");
  const fieldsIn = (element) => [...element.querySelectorAll("input, textarea")].filter(isKept);
  const forget = (keys) => keys.forEach((key) => sessionStorage.removeItem(key));
  const forgetAll = () => forget(Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX)));

  function keyOf(field) {
    const { pathname } = new URL(field.form.getAttribute("action") ?? "", location.href);
    return PREFIX + [pathname, field.name, field.closest("[data-keep]").dataset.keep].join(" ");
  }

  function keep(field) {
    forget([SENT]);
    try {
      sessionStorage.setItem(keyOf(field), field.value);
    } catch {
      sessionStorage.setItem(keyOf(field), TOO_LONG);
    }
  }

  function fill(field, text) {
    field.value = text;
    field.dispatchEvent(new Event("draft:filled"));
  }

  // Where a draft hides text of the page's own, the user must know, and be able to get that back.
  function offerToDiscard(field) {
    const note = Object.assign(document.createElement("p"), { className: "restored", role: "status" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Discard them" });
    button.onclick = () => {
      fill(field, field.defaultValue);
      forget([keyOf(field)]);
      note.remove();
    };
    note.append("Your unsent changes are back.", button);
    (field.closest("label") ?? field).before(note);
  }

  function restore(element) {
    for (const field of fieldsIn(element)) {
      field.autocomplete = "off"; // Or after Back the browser would put back what was sent, for anyone.
      const draft = sessionStorage.getItem(keyOf(field));
      if ([null, TOO_LONG, field.value].includes(draft)) continue;
      fill(field, draft);
      if (field.type === "textarea" && field.defaultValue) offerToDiscard(field);
      for (let box = field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    }
  }

  // A form was taken if this page is its answer, and is neither a refusal nor the way to sign in.
  function wasTaken(sent) {
    const [navigation] = performance.getEntriesByType("navigation");
    const isAnswer = navigation.type !== "back_forward" && document.referrer === sent.from;
    const isAccepted = navigation.redirectCount > 0 || navigation.responseStatus === 200;
    return user && isAnswer && isAccepted && !document.querySelector("main > .alert[role=status]:not(.good)");
  }

  // A page reloads itself when its run ends, perhaps in the middle of a word.
  function restoreCaret() {
    const [key, start, end] = JSON.parse(sessionStorage.getItem(CARET)) ?? [];
    const field = fieldsIn(document).find((each) => keyOf(each) === key);
    if (!field || performance.getEntriesByType("navigation")[0].type !== "reload") return;
    field.focus();
    if (start !== null) field.setSelectionRange(start, end);
  }

  function keepCaret() {
    const field = document.activeElement;
    if (!isKept(field)) return forget([CARET]);
    sessionStorage.setItem(CARET, JSON.stringify([keyOf(field), field.selectionStart, field.selectionEnd]));
  }

  function changeHands() {
    if (!user || user === sessionStorage.getItem(OWNER)) return;
    forgetAll();
    sessionStorage.setItem(OWNER, user);
  }

  changeHands();
  const sent = JSON.parse(sessionStorage.getItem(SENT));
  if (sent && wasTaken(sent)) forget(sent.keys);
  forget([SENT]);
  if (!user) return;

  restore(document);
  restoreCaret();
  addEventListener("pagehide", keepCaret);
  document.addEventListener("htmx:load", ({ target }) => restore(target));
  document.addEventListener("input", ({ target }) => isKept(target) && keep(target));

  addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if ("signOut" in form.dataset) return forgetAll();
    if (defaultPrevented) return;
    const [from] = location.href.split("#");
    sessionStorage.setItem(SENT, JSON.stringify({ from, keys: fieldsIn(form).map(keyOf) }));
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, requestConfig, xhr } }) => {
    const form = elt.closest("form");
    if (form && requestConfig.verb !== "get" && xhr.status < 400) forget(fieldsIn(form).map(keyOf));
  });

  // Back can show a page just as it was left, with text that has since been sent, or is someone else's.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    changeHands();
    forget([SENT]);
    for (const field of fieldsIn(document)) {
      const text = sessionStorage.getItem(keyOf(field)) ?? field.defaultValue;
      if (![TOO_LONG, field.value].includes(text)) fill(field, text);
    }
  });
})();

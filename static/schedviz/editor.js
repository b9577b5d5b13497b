// Puts Ace over the form's textarea, and marks what the server finds in the text.

(() => {
  const PAUSE = 350;
  const MOST_CHECKED = 1_000_000;
  const field = document.querySelector("textarea[data-check]");
  const { form } = field;
  const findings = document.getElementById("findings");
  const isWorkbench = form.classList.contains("workbench");

  ace.config.set("useStrictCSP", true);
  const host = document.createElement("div");
  field.after(host);
  const editor = ace.edit(host, {
    value: field.value,
    placeholder: field.placeholder,
    textInputAriaLabel: field.dataset.label,
    enableKeyboardAccessibility: true,
    newLineMode: "unix",
    tabSize: 2,
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    highlightActiveLine: false,
    ...(isWorkbench ? {} : { minLines: field.rows, maxLines: 30 }),
  });
  const { session } = editor;
  session.setMode("ace/mode/yaml"); // Only now, or it would start the worker.
  editor.commands.removeCommands(["showSettingsMenu", "openCommandPalette", "gotoline"]); // These need inline styles.
  editor.setTheme({ cssClass: "yaml-editor" });
  editor.renderer.setScrollMargin(8, 8);
  editor.renderer.setPadding(8);
  field.hidden = true;
  form.classList.add("has-editor");

  let markers = [];

  function mark() {
    const problems = [...findings.querySelectorAll("[data-level]:not([data-line='0'])")].map((item) => ({
      row: item.dataset.line - 1,
      type: item.dataset.level,
      text: item.querySelector("p").textContent,
    }));
    for (const marker of markers) session.removeMarker(marker);
    markers = problems.map(({ row, type }) => session.addMarker(new ace.Range(row, 0, row, 1), `line-${type}`, "fullLine"));
    session.setAnnotations(problems);
  }

  function goTo(line) {
    editor.resize(true);
    editor.gotoLine(line, session.getLine(line - 1).search(/\S|$/), false);
    editor.scrollToLine(line - 1, true, false);
    editor.focus();
  }

  function question() {
    const body = new URLSearchParams();
    const inputs = [...new FormData(form)];
    for (const [name, value] of inputs) if (typeof value === "string") body.append(name, value);
    if (body.get("cluster") === "" && !inputs.some(([, value]) => value.name)) body.set("alone", "yes");
    return body;
  }

  // One check at a time, since one on a large cluster takes a second or two.
  let timer;
  let isChecking = false;
  let edits = 0;

  async function check() {
    if (isChecking) return;
    isChecking = true;
    const asked = edits;
    try {
      const isChecked = isWorkbench || field.value.length <= MOST_CHECKED;
      const html = isChecked ? await ask() : "";
      if (asked === edits) findings.innerHTML = html;
    } catch {
      findings.textContent = "The text could not be checked. The server may be down, or you may be signed out. This tab keeps your text if you reload.";
    }
    isChecking = false;
    if (asked !== edits) return check();
    findings.removeAttribute("aria-busy");
    mark();
  }

  async function ask() {
    const response = await fetch(field.dataset.check, { method: "POST", body: question(), redirect: "manual" });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  function checkSoon() {
    edits += 1;
    findings.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE);
  }

  // drafts.js keeps the text on each `input`, and tells when it has put other text in the field.
  const keep = () => field.dispatchEvent(new Event("input", { bubbles: true }));
  const isEdited = () => field.value !== field.defaultValue || "unsaved" in field.dataset;
  let isSent = false;
  session.on("change", () => {
    field.value = session.getValue();
    isSent = false;
    keep();
    checkSoon();
  });
  field.addEventListener("draft:filled", () => session.setValue(field.value));
  form.addEventListener("change", ({ target }) => host.contains(target) || !field.value || checkSoon());
  form.addEventListener("submit", () => (isSent = true));
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const button = document.getElementById("run") ?? [...form.querySelectorAll("button")].at(-1);
    button.click();
  });
  form.addEventListener("click", (event) => {
    const link = event.target.closest("a.place, label[for='text']");
    if (!link) return;
    event.preventDefault();
    const line = Number(link.closest("[data-line]")?.dataset.line);
    line ? goTo(line) : editor.focus();
  });
  // Closing the tab would lose the draft.
  addEventListener("beforeunload", (event) => isWorkbench && isEdited() && !isSent && event.preventDefault());

  mark();
  if (isEdited()) keep();
  if (field.value !== field.defaultValue) checkSoon();
  if (field.dataset.line > 1) goTo(Number(field.dataset.line));
})();

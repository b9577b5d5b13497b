// Draws the API reference from the OpenAPI document in the page.
const reference = document.getElementById("reference");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

// Swagger UI gives its menus no names, and the keyboard no way to scroll its code.
new MutationObserver(() => {
  for (const code of reference.querySelectorAll("pre:not([tabindex])")) code.tabIndex = 0;
  for (const menu of reference.querySelectorAll("select:not([aria-label])")) {
    menu.ariaLabel = menu.closest("tr")?.querySelector(".parameter__name")?.textContent ?? "Value";
  }
}).observe(reference, { childList: true, subtree: true });

SwaggerUIBundle({
  domNode: reference,
  spec: JSON.parse(document.getElementById("schema").textContent),
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  validatorUrl: null,
});

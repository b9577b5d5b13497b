// Draws the API reference from the OpenAPI document in the page.
const reference = document.getElementById("reference");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

// Swagger UI gives its menus and fields no names, and the keyboard no way to scroll its code.
new MutationObserver(() => {
  for (const code of reference.querySelectorAll("pre:not([tabindex])")) code.tabIndex = 0;
  for (const field of reference.querySelectorAll(":is(select, textarea, [type=file]):not([aria-label])")) {
    field.ariaLabel = field.closest("tr")?.querySelector(".parameter__name")?.textContent ?? "Value";
  }
}).observe(reference, { childList: true, subtree: true });

// A form's blank field is left out. Swagger UI would fill in "null", or tick "Send empty value".
const nullAsBlank = (key, value) => (key === "example" && value === null ? "" : value);
const unticked = (Checkbox, { React }) => (props) => React.createElement(Checkbox, { ...props, isIncludedOptions: {} });
// It looks for this one, and warns before it falls back to the plain one.
const fileField = ({ React }) => (props) => React.createElement(props.getComponent("JsonSchema_string"), props);

SwaggerUIBundle({
  domNode: reference,
  spec: JSON.parse(document.getElementById("schema").textContent, nullAsBlank),
  plugins: [
    (system) => ({
      components: { JsonSchema_string_binary: fileField(system) },
      wrapComponents: { ParameterIncludeEmpty: unticked },
    }),
  ],
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  validatorUrl: null,
});

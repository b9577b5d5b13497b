// Draws the API reference from the OpenAPI document in the page.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

SwaggerUIBundle({
  dom_id: "#reference",
  spec: JSON.parse(document.getElementById("schema").textContent),
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
});

// Starts Swagger UI, which docs.html has loaded as a global.

/** @type {(options: Record<string, unknown>) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

startSwaggerUi({
  url: new URL("openapi.yaml", document.baseURI).href,
  dom_id: "#reference",
  // The validator is a badge fetched from swagger.io, and this page must work offline.
  validatorUrl: null,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  deepLinking: true,
});

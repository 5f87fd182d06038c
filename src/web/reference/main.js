// Starts Swagger UI, which docs.html has loaded as a global.

import { showErrorCodes } from "./error-codes.js";
import { examplesPlugin } from "./examples.js";

/** @type {(options: Record<string, unknown>) => any} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

// Swagger UI rewrites a fragment that it does not know.
const fragment = location.hash;

const reference = startSwaggerUi({
  url: new URL("openapi.yaml", document.baseURI).href,
  dom_id: "#reference",
  // The validator is a badge fetched from swagger.io, and this page must work offline.
  validatorUrl: null,
  plugins: [examplesPlugin],
  // The list of schemas starts folded, since it is drawn anew at every change.
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  deepLinking: true,
  onComplete: () => showErrorCodes(reference.specSelectors.specJson().getIn(["components", "responses"]).toJS(), fragment),
});

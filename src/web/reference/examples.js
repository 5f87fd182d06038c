// A plugin for Swagger UI that makes each example of a request work as it is given.

/**
 * A maze as text has no room for options, and OpenAPI cannot tie a body's example to a query. So an
 * operation's description names the query of its text example, as in `?directions=RR`. Choosing
 * text fills that in, and choosing another kind of body takes it out again.
 * @param {(choice: any) => unknown} setRequestContentType @param {any} system
 * @returns {(choice: {value: string, pathMethod: [string, string]}) => unknown}
 */
const fillingInQuery = (setRequestContentType, { specActions, specSelectors }) => (choice) => {
  const { value, pathMethod } = choice;
  const operation = specSelectors.specJsonWithResolvedSubtrees().getIn(["paths", ...pathMethod]);
  const query = new URLSearchParams(/`\?([^`]+)` for the text example/.exec(operation.get("description"))?.[1]);
  for (const parameter of operation.get("parameters") ?? []) {
    const example = query.get(parameter.get("name"));
    if (example !== null) specActions.changeParamByIdentity(pathMethod, parameter, value === "text/plain" ? example : "");
  }
  return setRequestContentType(choice);
};

/** Swagger UI takes JSON Lines for JSON, and would quote the example as one string. @this {any} */
function keepJsonLinesAsText() {
  const sampleOf = this.fn.getSampleSchema;
  /** @type {(schema: unknown, mediaType: string, config: unknown, example: unknown) => unknown} */
  this.fn.getSampleSchema = (schema, mediaType, config, example) =>
    sampleOf(schema, mediaType === "application/x-ndjson" ? "text/plain" : mediaType, config, example);
}

export const examplesPlugin = () => ({
  afterLoad: keepJsonLinesAsText,
  statePlugins: { oas3: { wrapActions: { setRequestContentType: fillingInQuery } } },
});

// The list of error codes under the API reference. A problem's `type` links to an entry of it.

/** @typedef {{code: string, status: string, meaning: string}} ErrorCode */
import { byId, create } from "../ui/dom.js";

/** The service never sends this one, so openapi.yaml lacks it. @type {ErrorCode} */
const FROM_THE_PROXY = {
  code: "rate_limited",
  status: "429",
  meaning: "A proxy in front of the service got too many requests from one address. Try again after `Retry-After` seconds.",
};

/**
 * A response such as `Error422` describes each of its codes on a line.
 * @param {Record<string, {description: string}>} responses @returns {ErrorCode[]}
 */
function codesIn(responses) {
  return Object.entries(responses).flatMap(([name, { description }]) => {
    const lines = [...description.matchAll(/^- `(\w+)`: (.*)$/gm)];
    return lines.map(([, code, meaning]) => ({ code, status: name.replace("Error", ""), meaning }));
  });
}

/** @param {ErrorCode} errorCode */
function rowOf({ code, status, meaning }) {
  const pieces = meaning.split("`").map((piece, at) => (at % 2 === 1 ? create("code", {}, piece) : piece));
  const heading = create("th", { scope: "row" }, create("a", { href: `#${code}` }, code));
  return create("tr", { id: code }, heading, create("td", {}, status), create("td", {}, ...pieces));
}

/**
 * @param {Parameters<typeof codesIn>[0]} responses The `components.responses` of openapi.yaml.
 * @param {string} fragment What the address pointed at when the page was opened.
 */
export function showErrorCodes(responses, fragment) {
  const codes = [...codesIn(responses), FROM_THE_PROXY].sort((a, b) => a.status.localeCompare(b.status));
  byId("error-codes", HTMLElement).replaceChildren(...codes.map(rowOf));
  byId("errors", HTMLElement).hidden = false;
  // The browser looked for the address's target before it was there.
  if (codes.some(({ code }) => fragment === `#${code}`)) location.replace(fragment);
}

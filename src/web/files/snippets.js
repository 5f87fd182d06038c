// The page's request as code to paste elsewhere.

/** Linux caps one argument at 128 KiB, so a long body goes through standard input. */
const MAX_ARGUMENT_LENGTH = 30_000;

/** Quotes for a POSIX shell. @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** @param {string} url @param {string} json On one line. */
export function asCurl(url, json) {
  // Without --globoff, curl takes the brackets of an IPv6 address or a path for a pattern.
  const command = `curl -sS --globoff ${quoted(url)} -H 'Content-Type: application/json' --data-binary`;
  return json.length > MAX_ARGUMENT_LENGTH ? `${command} @- <<'JSON'\n${json}\nJSON\n` : `${command} ${quoted(json)}`;
}

/** @param {string} url @param {string} json */
export const asFetch = (url, json) => `const response = await fetch(${JSON.stringify(url)}, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(${json}),
});
const answer = await response.json();
console.log(answer);
`;

// Keeps the address bar and the maze in step. An address with a fragment shows that share link.
// One without shows the draft or example that its entry in the browser's history names.

/** @import {Maze} from "../model/maze.js" */
/** @import {Origin} from "./store.js" */
import { announceLoaded } from "../files/loaded.js";
import { decodeLink } from "../files/share-link.js";
import { EXAMPLES, versionOf } from "../model/examples.js";
import { read } from "../service/client.js";
import { adviceOnReading } from "../service/error-text.js";
import { persist } from "../service/retry.js";
import { announceFailure } from "../ui/notice.js";
import { load, switchTo } from "./history.js";
import { state, update, watch } from "./store.js";

/** The fragment of each maze that came from a link or was shared. @type {WeakMap<Maze, string>} */
const fragments = new WeakMap();
let inFlight = new AbortController();

/** @param {Origin} origin */
const placeOf = ({ kind, id }) => `${kind}:${id}`;

function writeAddress() {
  if (state.opening) return;
  // The user may have chosen another maze while a link was being read.
  inFlight.abort();
  const fragment = fragments.get(state.maze) ?? "";
  const place = placeOf(state.origin);
  // Browsers limit how often the history may be written.
  if (fragment === location.hash && place === history.state) return;
  history.replaceState(place, "", location.pathname + location.search + fragment);
}

/** The address shows this link for as long as the page shows this maze. @param {Maze} maze @param {string} fragment */
export function showLink(maze, fragment) {
  fragments.set(maze, fragment);
  writeAddress();
}

/** @param {string} fragment */
async function openLink(fragment) {
  const { signal } = (inFlight = new AbortController());
  update({ opening: { error: null } });
  try {
    const { puzzle, request } = await decodeLink(fragment);
    const source = { puzzle, body: request };
    const maze = await persist(
      (attempt) => read(source, attempt),
      signal,
      (error) => update({ opening: { error } }),
    );
    fragments.set(maze, fragment);
    load({ maze, origin: { kind: "link", id: "" } });
    announceLoaded();
  } catch (error) {
    if (signal.aborted) return;
    switchTo(state.maze.puzzle);
    announceFailure(adviceOnReading(error));
  }
}

function openAddress() {
  inFlight.abort();
  if (location.hash) return openLink(location.hash);
  const draft = state.drafts.find(({ origin }) => placeOf(origin) === history.state);
  const example = EXAMPLES.find(({ name }) => placeOf({ kind: "example", id: name }) === history.state);
  load(draft ?? (example && versionOf(example)) ?? state.drafts[0] ?? versionOf(EXAMPLES[0]));
}

/** Opens a link as if it had been typed into the address bar. @param {string} fragment */
export function visitLink(fragment) {
  history.pushState(null, "", fragment);
  openAddress();
}

export function setUpAddress() {
  watch(["maze", "opening", "drafts"], writeAddress);
  watch(["opening"], () => {
    for (const part of document.querySelectorAll(".about-the-maze")) part.toggleAttribute("inert", !!state.opening);
  });
  addEventListener("popstate", openAddress);
  openAddress();
}

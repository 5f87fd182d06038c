// Keeps the browser's history and the maze in step. An entry shows the draft or template that it
// names, else the share link in its fragment, else the maze that was shown last.

/** @import {Maze} from "../model/maze.js" */
import { announceLoaded } from "../files/loaded.js";
import { decodeLink } from "../files/share-link.js";
import { examplesOf, findTemplate, LINK_PLACE, templateOfLink } from "../model/templates.js";
import { read } from "../service/client.js";
import { adviceOnReading } from "../service/error-text.js";
import { persist } from "../service/retry.js";
import { announceFailure } from "../ui/notice.js";
import { latestOf, show } from "./editing.js";
import { recall, remember } from "./memory.js";
import { library, state, update, watch } from "./store.js";

const LAST_SHOWN = "last-shown";

/** The fragment of each maze that was shared. @type {WeakMap<Maze, string>} */
const sharedFragments = new WeakMap();
/** Whether the user came to this entry by a link, which Back must find again. */
let isLinkEntry = false;
let rememberedPlace = "";
let inFlight = new AbortController();

/** @param {unknown} place */
const fragmentAt = (place) => (typeof place === "string" && place.startsWith(LINK_PLACE) ? place.slice(LINK_PLACE.length) : null);

function writeAddress() {
  if (state.opening) return;
  // The user may have chosen another maze while a link was being read.
  inFlight.abort();
  const { place } = state.shown;
  if (place !== rememberedPlace) remember(LAST_SHOWN, (rememberedPlace = place));
  const link = fragmentAt(place);
  const fragment = link ?? sharedFragments.get(state.maze) ?? "";
  const entry = link ? null : place;
  // Browsers limit how often the history may be written.
  if (fragment === location.hash && entry === history.state) return;
  history[isLinkEntry ? "pushState" : "replaceState"](entry, "", location.pathname + location.search + fragment);
  isLinkEntry = false;
}

/** The address shows this link for as long as the page shows this maze. @param {Maze} maze @param {string} fragment */
export function showLink(maze, fragment) {
  sharedFragments.set(maze, fragment);
  writeAddress();
}

/** @param {string} fragment */
async function openLink(fragment) {
  const { signal } = (inFlight = new AbortController());
  isLinkEntry = true;
  update({ opening: { error: null } });
  try {
    const { puzzle, request } = await decodeLink(fragment);
    const source = { puzzle, body: request };
    const maze = await persist(
      (attempt) => read(source, attempt),
      signal,
      (error) => update({ opening: { error } }),
    );
    show(library.open(templateOfLink(fragment, maze)));
    announceLoaded();
  } catch (error) {
    if (signal.aborted) return;
    isLinkEntry = false;
    show(latestOf(state.maze.puzzle));
    announceFailure(adviceOnReading(error));
  }
}

/** @param {unknown} place */
function documentAt(place) {
  const template = findTemplate(place);
  return template ? library.open(template) : state.drafts.find((draft) => draft.place === place);
}

function openAddress() {
  inFlight.abort();
  isLinkEntry = false;
  const named = documentAt(history.state);
  if (named) return show(named);
  const lastShown = recall(LAST_SHOWN);
  const fragment = location.hash || (history.state === null && fragmentAt(lastShown));
  if (!fragment) return show(documentAt(lastShown) ?? state.drafts[0] ?? library.open(examplesOf("keys")[0]));
  history.replaceState(null, "", fragment);
  openLink(fragment);
}

/** Opens a link as if it had been typed into the address bar. @param {string} fragment */
export function visitLink(fragment) {
  history.pushState(null, "", fragment);
  openAddress();
}

export function setUpAddress() {
  watch(["shown", "maze", "opening", "drafts"], writeAddress);
  watch(["opening"], () => {
    for (const part of document.querySelectorAll(".about-the-maze")) part.toggleAttribute("inert", !!state.opening);
  });
  addEventListener("popstate", openAddress);
  openAddress();
}

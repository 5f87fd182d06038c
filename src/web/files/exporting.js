// Ways to take the maze along: code, a link and a picture.

import { openPortalOf } from "../model/level.js";
import { drawSvg, requestOf, solveUrl } from "../service/client.js";
import { adviceOnSolving, OPEN_PORTAL } from "../service/error-text.js";
import { ServiceError } from "../service/retry.js";
import { showLink } from "../state/address.js";
import { state } from "../state/store.js";
import { byId, create, onClick } from "../ui/dom.js";
import { announce, announceFailure, persistAloud } from "../ui/notice.js";
import { encodeLink } from "./share-link.js";
import { asCurl, asFetch } from "./snippets.js";

const DOWNLOAD_GRACE_MS = 60_000;

let drawing = new AbortController();

/** @param {string} what @param {string} text */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    announce(`Copied ${what}.`);
  } catch {
    // Browsers withhold the clipboard from plain HTTP on any host but localhost.
    const field = byId("copy-text", HTMLTextAreaElement);
    field.value = text;
    byId("copy-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

async function share() {
  const { maze } = state;
  // The service could not read such a level back.
  if (openPortalOf(maze) !== undefined) throw new Error(OPEN_PORTAL);
  const { link, fragment } = await encodeLink(maze);
  showLink(maze, fragment);
  await copy("the link", link);
}

async function downloadSvg() {
  const { maze } = state;
  drawing.abort();
  const { signal } = (drawing = new AbortController());
  try {
    const picture = await persistAloud("Drawing the SVG…", (attempt) => drawSvg(maze, attempt), signal);
    const href = URL.createObjectURL(picture);
    create("a", { href, download: `maze-${maze.puzzle}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  } catch (error) {
    if (!signal.aborted) announceFailure(error instanceof ServiceError ? adviceOnSolving(error, maze) : error);
  }
}

export function setUpExporting() {
  onClick("copy-curl", () => copy("the curl command", asCurl(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("copy-fetch", () => copy("the fetch call", asFetch(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("share", () => share().catch(announceFailure));
  onClick("download", downloadSvg);
  onClick("copy-close", () => byId("copy-dialog", HTMLDialogElement).close());
}

// Ways to take the maze along: a file, a link, a picture and code.

import { requestOf } from "../model/request.js";
import { drawSvg, solveUrl } from "../service/client.js";
import { adviceOnSolving, looseEndOf } from "../service/error-text.js";
import { ServiceError } from "../service/retry.js";
import { showLink } from "../state/address.js";
import { state } from "../state/store.js";
import { byId, download, onClick } from "../ui/dom.js";
import { announce, announceFailure, persistAloud } from "../ui/notice.js";
import { asJson, asText } from "./maze-file.js";
import { encodeLink } from "./share-link.js";
import { asCurl, asFetch } from "./snippets.js";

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

/** The maze that is shown. It throws if the service could not read that back. */
function wholeMaze() {
  const looseEnd = looseEndOf(state.maze);
  if (looseEnd) throw new Error(looseEnd.detail);
  return state.maze;
}

/** @param {string} extension @param {typeof asJson} write */
function downloadMaze(extension, write) {
  try {
    download(`${state.name}.${extension}`, new Blob([write(wholeMaze())]));
  } catch (error) {
    announceFailure(error);
  }
}

async function share() {
  const maze = wholeMaze();
  const { link, fragment } = await encodeLink(maze);
  showLink(maze, fragment);
  await copy("the link", link);
}

async function downloadSvg() {
  const { maze, name } = state;
  drawing.abort();
  const { signal } = (drawing = new AbortController());
  try {
    const picture = await persistAloud("Drawing the SVG…", (attempt) => drawSvg(maze, attempt), signal);
    download(`${name}.svg`, picture);
  } catch (error) {
    if (!signal.aborted) announceFailure(error instanceof ServiceError ? adviceOnSolving(error, maze) : error);
  }
}

export function setUpExporting() {
  onClick("copy-curl", () => copy("the curl command", asCurl(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("copy-fetch", () => copy("the fetch call", asFetch(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("share", () => share().catch(announceFailure));
  onClick("download-json", () => downloadMaze("json", asJson));
  onClick("download-text", () => downloadMaze("txt", asText));
  onClick("download-svg", downloadSvg);
  onClick("copy-close", () => byId("copy-dialog", HTMLDialogElement).close());
}

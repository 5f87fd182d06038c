// Ways to take the maze along: code, a link and a picture.

import { byId, onClick } from "./dom.js";
import { requestOf } from "./maze.js";
import { announce, announceFailure, dismissNotice } from "./notice.js";
import { drawSvg, solveUrl } from "./service.js";
import { encodeLink } from "./share-link.js";
import { asCurl, asFetch } from "./snippets.js";
import { state } from "./state.js";

const DOWNLOAD_GRACE_MS = 60_000;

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
  const link = new URL(await encodeLink(maze), location.href).href;
  if (maze === state.maze) history.replaceState(null, "", link);
  await copy("the link", link);
}

async function downloadSvg() {
  const { maze } = state;
  announce("Drawing the SVG…");
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(await drawSvg(maze));
  anchor.download = `maze-${maze.puzzle}.svg`;
  anchor.click();
  dismissNotice();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_GRACE_MS);
}

export function setUpExporting() {
  onClick("copy-curl", () => copy("the curl command", asCurl(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("copy-fetch", () => copy("the fetch call", asFetch(solveUrl(state.maze.puzzle), requestOf(state.maze))));
  onClick("share", () => share().catch(announceFailure));
  onClick("download", () => downloadSvg().catch(announceFailure));
  onClick("copy-close", () => byId("copy-dialog", HTMLDialogElement).close());
}

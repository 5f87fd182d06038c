// The share link's format. Links outlive releases: give a new format a new version, and keep
// reading the old ones.
//
// Version 1: #v1/<puzzle>/<base64url, unpadded, of the zlib stream of the JSON request>

/** @import {Maze, Puzzle} from "../model/maze.js" */
import { isPuzzle } from "../model/maze.js";
import { requestOf } from "../model/request.js";

/** Firefox opens no longer URL. */
const MAX_LINK_LENGTH = 1_048_576;
/** Room for 4096 × 4096 cells, where a crafted link could unpack to gigabytes. */
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;

const DAMAGED = "This link is damaged. It may have been cut short when it was copied.";
const TOO_LARGE = "This maze is too large for a link. Download it instead.";

/** The fragment of a text that is a share link, of any version and to any host. @param {string} text */
export const fragmentIn = (text) => /^\s*(?:https?:\/\/[^\s#]*)?(#v\d+\/[a-z-]+\/\S*)\s*$/.exec(text)?.[1];

/** @param {Maze} maze */
export async function encodeLink(maze) {
  const request = new Blob([requestOf(maze)]);
  const packed = request.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const page = location.href.split("#")[0];
  const fragment = `#v1/${maze.puzzle}/${payload}`;
  if (page.length + fragment.length > MAX_LINK_LENGTH || request.size > MAX_UNPACKED_BYTES) throw new Error(TOO_LARGE);
  return { link: page + fragment, fragment };
}

/**
 * @param {string} fragment With its `#`.
 * @returns {Promise<{puzzle: Puzzle, request: Blob}>} The request is unchecked: the service reads it.
 */
export async function decodeLink(fragment) {
  const version = /^#v(\d{1,9})\//.exec(fragment)?.[1];
  if (version && version !== "1") {
    throw new Error(`This link has format version ${version}, and this release reads version 1. Try a newer release.`);
  }
  const [, puzzle = "", payload] = /^#v1\/([a-z-]+)\/([\w-]+)$/.exec(fragment) ?? [];
  if (!isPuzzle(puzzle)) throw new Error(DAMAGED);
  const request = await unpack(payload).catch(() => {
    throw new Error(DAMAGED);
  });
  if (!request) throw new Error("This link unpacks to more than 32 MiB, which is too large to open.");
  return { puzzle, request };
}

/** @param {string} payload @returns {Promise<Blob | null>} Null if it outgrows the limit. */
async function unpack(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  // A browser unpacks each piece whole, so only small pieces let the limit stop it in time.
  const pieces = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += 1024) controller.enqueue(bytes.subarray(at, at + 1024));
      controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      return null;
    }
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

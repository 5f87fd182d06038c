// What the page must know of a Tiled map for itself: that it is one, and which tilesets it uses.
// The service reads all the rest.

/** @typedef {{name: string, firstId: number}} Tileset */
/** What each key of a legend means. Null says that it means nothing. @typedef {Map<string, unknown>} Meanings */

/** @param {string} text */
export function isTiledMap(text) {
  if (/^\s*</.test(text)) return /<map[\s>]/.test(text);
  return /^\s*\{/.test(text) && /"layers"\s*:/.test(text);
}

/** @param {string} path */
export const fileNameOf = (path) => path.replace(/^.*[/\\]/s, "");

/** @param {string} text @returns {Record<string, unknown>[]} The attributes of each. */
function declaredTilesets(text) {
  if (text.trimStart().startsWith("<")) {
    const tags = text.match(/<tileset\s[^>]*>/g) ?? [];
    return tags.map((tag) => {
      const attributes = [...tag.matchAll(/(\w+)=(["'])(.*?)\2/g)];
      return Object.fromEntries(attributes.map(([, name, , value]) => [name, value]));
    });
  }
  try {
    return JSON.parse(text).tilesets.map(Object);
  } catch {
    // The service says what is wrong with the map.
    return [];
  }
}

/** By their first ids. One in a file is called after that file. @param {string} text A map. @returns {Tileset[]} */
export function tilesetsOf(text) {
  const tilesets = declaredTilesets(text).map(({ source, name, firstgid }) => ({
    name: fileNameOf(String(source ?? name)),
    firstId: Number(firstgid),
  }));
  return tilesets.sort((a, b) => a.firstId - b.firstId);
}

/** The id 0 is the empty cell, which belongs to no tileset. @param {string} key */
const isTileId = (key) => /^[1-9]\d*$/.test(key);

/**
 * The meanings that concern one tileset, with its tiles counted from 1. In another map their ids may differ.
 * @param {Meanings} meanings @param {Tileset[]} tilesets @param {Tileset} tileset @returns {Meanings}
 */
export function toOwnIds(meanings, tilesets, tileset) {
  /** @type {Meanings} */
  const own = new Map();
  for (const [key, meaning] of meanings) {
    const owner = isTileId(key) && tilesets.findLast(({ firstId }) => firstId <= Number(key));
    if (owner === tileset) own.set(String(Number(key) - tileset.firstId + 1), meaning);
    else if (!/^\d+-\d+$/.test(key) && !isTileId(key)) own.set(key, meaning);
  }
  return own;
}

/**
 * The reverse of `toOwnIds`.
 * @param {Meanings} own @param {Tileset[]} tilesets @param {Tileset} tileset @returns {Meanings}
 */
export function toMapIds(own, tilesets, tileset) {
  const end = tilesets.find(({ firstId }) => firstId > tileset.firstId)?.firstId ?? Infinity;
  /** @type {Meanings} */
  const meanings = new Map();
  for (const [key, meaning] of own) {
    const id = Number(key) + tileset.firstId - 1;
    if (!isTileId(key)) meanings.set(key, meaning);
    else if (id < end) meanings.set(String(id), meaning);
  }
  return meanings;
}

// Files as other programs save them, for the tests that open one.

/** A Tiled map as JSON, with a tile layer for each name. A row is a string with a digit for each tile. */
export function tiledMap(layers) {
  const rows = Object.values(layers)[0];
  const size = { width: rows[0].length, height: rows.length };
  const layerOf = ([name, rows]) => ({ type: "tilelayer", name, ...size, data: [...rows.join("")].map(Number) });
  const header = { type: "map", orientation: "orthogonal", ...size, tilewidth: 8, tileheight: 8 };
  return JSON.stringify({ ...header, layers: Object.entries(layers).map(layerOf), tilesets: [] });
}

/** A PNG, drawn by the browser, with a square of `side` pixels for each colour. */
export async function picture(page, rows, side = 1) {
  const base64 = await page.evaluate(
    ([rows, side]) => {
      const size = { width: rows[0].length * side, height: rows.length * side };
      const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
      for (const [row, colours] of rows.entries()) {
        for (const [col, colour] of colours.entries()) {
          pen.fillStyle = colour;
          pen.fillRect(col * side, row * side, side, side);
        }
      }
      return pen.canvas.toDataURL().split(",")[1];
    },
    [rows, side],
  );
  return Buffer.from(base64, "base64");
}

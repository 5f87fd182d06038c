// The line under the board: what is under the cursor, or else how to read the heat map.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
import { contains, endsOf, sameCell } from "../model/maze.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { tileAt } from "../model/tiles.js";
import { adviceOnSolving } from "../service/error-text.js";
import { state, update, watch } from "../state/store.js";
import { byId, setText } from "../ui/dom.js";
import { rounded } from "../ui/text.js";

/** @param {Maze} maze @param {Tile} tile */
function describeTile({ puzzle, objective }, { kind, name = "" }) {
  const { describe } = TILE_KINDS[kind];
  if (puzzle === "level" && describe) return describe(name);
  if (kind === "door") return `door ${name.toUpperCase()}`;
  if (kind === "exit" && objective === "all_keys") return "exit, unused while collecting every key";
  return `${kind} ${name}`.trim();
}

/** @param {Cell} cell */
function describeCell(cell) {
  const { maze, heatMap } = state;
  const tile = tileAt(maze, cell);
  const { start, goal } = endsOf(maze);
  const distance = heatMap.value?.distances[cell[0]]?.[cell[1]] ?? -1;
  const facts = [
    describeTile(maze, tile),
    tile.cost !== undefined && `cost ${tile.cost}`,
    sameCell(cell, start) && "start",
    sameCell(cell, goal) && "exit",
    distance >= 0 && `distance ${rounded(distance)}`,
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}

function describeHeatMap() {
  const { value, error } = state.heatMap;
  if (error?.problem.code === "missing_exit") return "This heat map needs an exit.";
  if (error) return adviceOnSolving(error, state.maze);
  return value ? `Yellow is 0, violet ${rounded(value.max)}. Nothing is picked up.` : "";
}

export function setUpCaption() {
  watch(["cursor", "maze", "heatMap"], () => {
    const { maze, cursor } = state;
    setText("caption", cursor && contains(maze, cursor) ? describeCell(cursor) : describeHeatMap());
  });
  const heatField = byId("heat", HTMLSelectElement);
  heatField.addEventListener("change", () => update({ heatDirection: heatField.value }));
}

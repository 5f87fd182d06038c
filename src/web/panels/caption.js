// The line under the board: what is under the cursor, or else how to read the heat map.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
import { legendTilesOf } from "../model/level.js";
import { contains, endsOf, sameCell } from "../model/maze.js";
import { isLock, TILE_KINDS } from "../model/tile-kinds.js";
import { tileAt } from "../model/tiles.js";
import { adviceOnSolving } from "../service/error-text.js";
import { state, update, watch } from "../state/store.js";
import { byId, setText } from "../ui/dom.js";
import { rounded, sentences } from "../ui/text.js";

/** @param {Maze} maze @param {Tile} tile */
function describeTile({ puzzle, objective }, { kind, name = "" }) {
  const { describe } = TILE_KINDS[kind];
  if (puzzle === "level" && describe) return describe(name);
  if (kind === "door") return `door ${name.toUpperCase()}`;
  if (kind === "exit" && objective === "all_keys") return "exit, unused while collecting every key";
  return `${kind} ${name}`.trim();
}

const hasLocks = () => legendTilesOf(state.maze).some(isLock);

/** @param {Cell} cell */
function describeCell(cell) {
  const { maze, heatMap } = state;
  const tile = tileAt(maze, cell);
  const { start, goal } = endsOf(maze);
  const distance = heatMap.value?.distances[cell[0]]?.[cell[1]] ?? -1;
  const unreached = hasLocks() ? "not reached while shut doors count as walls" : "not reached";
  const facts = [
    describeTile(maze, tile),
    tile.cost !== undefined && `cost ${tile.cost}`,
    sameCell(cell, start) && "start",
    sameCell(cell, goal) && "exit",
    distance >= 0 && `distance ${rounded(distance)}`,
    heatMap.value && distance < 0 && tile.kind !== "wall" && unreached,
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}

function describeHeatMap() {
  const { value, error } = state.heatMap;
  if (error?.problem.code === "missing_exit") return "This heat map needs an exit.";
  if (error) return adviceOnSolving(error, state.maze);
  if (!value) return "";
  const caveat = hasLocks() && "Shut doors count as walls here, and nothing is picked up.";
  return sentences(caveat, `Yellow is 0, violet ${rounded(value.max)}.`);
}

export function setUpCaption() {
  watch(["cursor", "maze", "heatMap"], () => {
    const { maze, cursor } = state;
    setText("caption", cursor && contains(maze, cursor) ? describeCell(cursor) : describeHeatMap());
  });
  const heatField = byId("heat", HTMLSelectElement);
  heatField.addEventListener("change", () => update({ heatDirection: heatField.value }));
}

// The line under the board: what is under the cursor, or else how to read the heat map.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Part} from "../model/tiles.js" */
import { hasIce, legendTilesOf } from "../model/level.js";
import { contains, endsOf, sameCell } from "../model/maze.js";
import { tileAt } from "../model/symbols.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { hasLock, partsOf } from "../model/tiles.js";
import { adviceOnSolving } from "../service/error-text.js";
import { state, update, watch } from "../state/store.js";
import { byId, setText } from "../ui/dom.js";
import { rounded, sentences } from "../ui/text.js";

/** @param {Maze} maze @param {Part} part */
function describePart({ objective }, { kind, name = "", count = 1 }) {
  if (kind === "exit" && objective === "all_keys") return "exit, unused while collecting every key";
  return TILE_KINDS[kind].describe?.(name, count) ?? `${kind} ${name}`.trim();
}

const hasLocks = () => legendTilesOf(state.maze).some(hasLock);

/** @param {Cell} cell */
function describeCell(cell) {
  const { maze, heatMap } = state;
  const tile = tileAt(maze, cell);
  const { start, goal } = endsOf(maze);
  const distance = heatMap.value?.distances[cell[0]]?.[cell[1]] ?? -1;
  const unreached = hasLocks() ? "not reached while shut doors count as walls" : "not reached";
  const facts = [
    ...partsOf(tile).map((part) => describePart(maze, part)),
    tile.joined && "joined",
    sameCell(cell, start) && "start",
    sameCell(cell, goal) && "exit",
    distance >= 0 && `distance ${rounded(distance)}`,
    heatMap.value && distance < 0 && !tile.wall && unreached,
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}

function describeHeatMap() {
  const { maze, heatDirection } = state;
  const { value, error } = state.heatMap;
  if (heatDirection && hasIce(maze)) return "A level with ice has no heat map, since a player may slide past a cell.";
  if (error?.problem.code === "missing_exit") return "This heat map needs an exit.";
  if (error) return adviceOnSolving(error, maze);
  if (!value) return "";
  const caveat = hasLocks() && "Shut doors count as walls here, and nothing is picked up or switched.";
  return sentences(caveat, maze.turn_cost && "Turns are free here.", `Yellow is 0, violet ${rounded(value.max)}.`);
}

export function setUpCaption() {
  watch(["cursor", "maze", "heatMap", "heatDirection"], () => {
    const { maze, cursor } = state;
    setText("caption", cursor && contains(maze, cursor) ? describeCell(cursor) : describeHeatMap());
  });
  const heatField = byId("heat", HTMLSelectElement);
  heatField.addEventListener("change", () => update({ heatDirection: heatField.value }));
}

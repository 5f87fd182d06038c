// The page works out slides and warps by itself. This holds it to the service, on random levels.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fieldsOf } from "../../src/web/model/request.js";
import { endOf, remainderOf } from "../../src/web/model/routes.js";
import { tileAt } from "../../src/web/model/symbols.js";
import { walkOf } from "../../src/web/model/walks.js";
import { pickerOf } from "./random.js";
import { startService } from "./service.js";

const service = await startService();
after(() => service.stop());

const pick = pickerOf(Number(process.env.SEED ?? 1));
const LEGEND = {
  "~": "ice",
  a: { ice: true, walls: "UL" },
  b: { walls: "D" },
  g: { ice: true, gives: { gem: 2, key: 1 } },
  D: { ice: true, spends: "key", joined: true },
  N: { needs: { gem: 2 }, spends: "gem" },
  r: { ice: true, toggles: "red" },
  R: { ice: true, open_when: "red" },
  Q: { shut_when: "red" },
  ">": { ice: true, one_way: "R" },
  w: { ice: true, warps_to: "pit" },
};
const START = [0, 0];

function randomLevel() {
  const rows = Array.from({ length: 5 }, () => Array.from({ length: 5 }, () => pick("~~~~~....#abgDDNrrRQ>w")));
  [rows[0][0], rows[2][2], rows[4][4]] = "SlE";
  const landing = { landing: "pit", ...pick([{}, { ice: true }, { needs: "gem" }]) };
  const diagonal = pick(["never", "never", "always", "one_side_open", "both_sides_open"]);
  return { puzzle: "level", grid: rows.map((row) => row.join("")), legend: { ...LEGEND, l: landing }, diagonal };
}

async function askEach(operation, requests) {
  const body = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const lines = await (await fetch(`${service.url}/batch/${operation}/level`, { method: "POST", body })).text();
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

test("a walk makes every forced move, and no other by itself", async () => {
  const games = Array.from({ length: 300 }, () => ({ maze: randomLevel(), moves: "" }));
  let forcedMoves = 0;
  for (let round = 0; round < 15; round++) {
    const tries = games.map(({ maze, moves }) => moves + pick(maze.diagonal === "never" ? "UDDLRR" : "UDLR79133"));
    const walks = games.map(({ maze }, at) => walkOf(maze, START, tries[at]));
    const grades = await askEach("check", games.map(({ maze }, at) => ({ ...fieldsOf(maze), directions: walks[at].directions })));
    for (const [at, { legal, first_illegal: illegal }] of grades.entries()) {
      const [game, walk] = [games[at], walks[at]];
      const story = JSON.stringify([game.maze, walk.directions]);
      if (legal) {
        game.moves = tries[at];
        forcedMoves += walk.directions.length - 1 - walk.chosen.at(-1);
      } else {
        assert.equal(illegal.step, walk.chosen.at(-1), story);
        // Only a warp whose landing is locked leaves a forced move unmade.
        assert.ok(illegal.reason !== "forced" || tileAt(game.maze, illegal.cell).warps_to, story);
      }
    }
  }
  assert.ok(forcedMoves > 500, `${forcedMoves} forced moves`);
});

/** The walk that makes these moves, of which the user chooses only some. */
function walkAlong(maze, directions) {
  let [moves, walk] = ["", walkOf(maze, START, "")];
  while (walk.directions.length < directions.length) walk = walkOf(maze, START, (moves += directions[walk.directions.length]));
  return walk;
}

test("a walk has the events of the same route from the service, and is stuck after a losing play", async () => {
  const mazes = Array.from({ length: 300 }, randomLevel);
  const audits = await askEach("audit", mazes.map(fieldsOf));
  const traps = audits.flatMap(({ stuck }, at) => (stuck ? { maze: mazes[at], stuck, walk: walkAlong(mazes[at], stuck.directions) } : []));
  assert.ok(traps.length > 30, `${traps.length} traps`);
  for (const { stuck, walk } of traps) {
    const plain = (events) => events.filter(({ kind, step }) => kind !== "jump" && step < stuck.path.length).map((event) => ({ count: 1, ...event }));
    assert.deepEqual([walk.path.slice(0, stuck.path.length), plain(walk.events)], [stuck.path, plain(stuck.events)]);
  }

  const canFinish = async (remainders) => (await askEach("solve", remainders.map(fieldsOf))).map(({ reachable }) => reachable);
  const lost = traps.map(({ maze, walk }) => remainderOf(maze, walk));
  assert.ok(!(await canFinish(lost)).includes(true));
  const beforeLoss = traps.map(({ maze, walk }) => ({ maze, walk: walkAlong(maze, walk.directions.slice(0, walk.chosen.at(-1))) }));
  // The service takes no start on a door that the player could not enter now.
  const open = beforeLoss.filter(({ maze, walk }) => !tileAt(maze, endOf(walk)).needs);
  assert.deepEqual(await canFinish(open.map(({ maze, walk }) => remainderOf(maze, walk))), open.map(() => true));
});

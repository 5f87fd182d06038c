import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goShopping, solveBreakWall, solveKeys, solveLevel } from "./generated/client.js";
import { startService } from "./service.js";

const service = await startService();
after(service.stop);

test("the generated client solves a keys maze", async () => {
  assert.equal(await solveKeys(service.url, ["b0.B1"]), 5);
});

test("the generated client solves a break-wall maze", async () => {
  assert.equal(await solveBreakWall(service.url, [[0, 1, 0], [1, 1, 0]]), 4);
});

test("the generated client solves a level", async () => {
  assert.deepEqual(await solveLevel(service.url, ["S%cE"], 1), ["bomb", "target"]);
  assert.match(String(await solveLevel(service.url, ["S%cE"], 0)), /spends 'bomb'/);
});

test("the generated client has types for a legend and its tiles", async () => {
  assert.deepEqual(await goShopping(service.url, ["SisX"]), [23, [[2, [2, 0]], [undefined, [2, 0]]]]);
});

test("the generated client reads an error's code", async () => {
  await assert.rejects(solveKeys(service.url, ["..1"]), /missing_start/);
});

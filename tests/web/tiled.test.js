import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { browserTest } from "./browser.js";
import {
  downloaded, dropFiles, finding, gridOn, headline, meaningsOn, pickFiles, press, reload, reviewed, say, textOf, visit,
} from "./playground.js";
import { runCommand } from "./service.js";

const REFUSALS = { failedLoads: /422/ };

/** Its tiles are plain ground, a rock with no class, a door and a key. */
const TILESET = `<tileset name="crypt" tilewidth="8" tileheight="8" tilecount="4" columns="4">
  <tile id="2" type="Gate"/><tile id="3" type="Loot"/>
</tileset>`;
const TEMPLATE = '<template><object name="Spawn"><point/></object></template>';

/** One corridor, in which the only key can be wasted on the door at the left. */
function mapWith(firstId) {
  const data = [1, 0, 2, 3, 0, 2, 0].map((tile) => tile + firstId);
  return `<map orientation="orthogonal" width="7" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="${firstId}" source="../art/crypt.tsx"/>
    <layer name="Ground" width="7" height="1"><data encoding="csv">${data}</data></layer>
    <objectgroup name="Things">
      <object id="1" template="hero.tx" x="36" y="4"/>
      <object id="2" name="Exit" x="52" y="4"><point/></object>
    </objectgroup>
  </map>`;
}

const FILES = { "crypt.tmx": mapWith(1), "crypt.tsx": TILESET, "hero.tx": TEMPLATE };

async function explain(page) {
  await reviewed(page);
  for (const [name, tile] of [["2", "Wall"], ["Gate", "Door"], ["Loot", "Pickup"]]) await say(page, name, tile);
  await press(page, "The rest mean nothing");
  assert.match(await reviewed(page), /Distance 4/);
}

browserTest(
  "a map is dropped with its files, and its meanings serve the next map of that tileset",
  async (page) => {
    await visit(page);
    await dropFiles(page, { "crypt.png": "a picture", ...FILES });
    await explain(page);
    await press(page, "Load");
    assert.match(await finding(page), /^A player can get stuck/);
    const grid = await gridOn(page);
    assert.equal(await page.locator("#name").inputValue(), "crypt");

    await reload(page);
    await dropFiles(page, { "vault.tmx": mapWith(31), "crypt.tsx": TILESET, "hero.tx": TEMPLATE });
    await reviewed(page);
    assert.equal((await meaningsOn(page))[32], "Wall");
    await press(page, "Load");
    assert.deepEqual([await page.locator("#name").inputValue(), await gridOn(page)], ["vault", grid]);
  },
  REFUSALS,
);

browserTest(
  "the page asks for each file that a map lacks",
  async (page) => {
    await visit(page);
    await press(page, "Paste or open…");
    await pickFiles(page, "Open files…", { "crypt.tmx": FILES["crypt.tmx"] });
    await page.getByText("template “hero.tx” is missing").waitFor();
    await pickFiles(page, "Add files…", { "hero.tx": TEMPLATE });
    await page.getByText("tileset “../art/crypt.tsx” is missing").waitFor();
    await dropFiles(page, { "crypt.tsx": TILESET });
    await explain(page);
    assert.equal(await textOf(page, "review-missing"), "");
  },
  REFUSALS,
);

browserTest(
  "the downloaded legend works on the command line, and opens with the map",
  async (page, t) => {
    await visit(page);
    await dropFiles(page, FILES);
    await explain(page);
    const legend = await downloaded(page, "Download legend");
    assert.equal(legend.name, "legend.json");
    await press(page, "Cancel");

    const folder = await mkdtemp(join(tmpdir(), "maze-"));
    t.after(() => rm(folder, { recursive: true }));
    for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text.replace("../art/", ""));
    assert.equal(runCommand("audit", "level", join(folder, "crypt.tmx"), "--legend", legend.text).can_get_stuck, true);

    // The table has no choice for a door with a cost, and must keep it all the same.
    const edited = { ...JSON.parse(legend.text), Gate: { spends: "key", cost: 5 }, Lava: "wall" };
    await dropFiles(page, { ...FILES, "legend.json": JSON.stringify(edited) });
    assert.match(await reviewed(page), /'Lava' matches nothing/);
    await press(page, "Skip what matches nothing");
    await reviewed(page);
    await press(page, "Load");
    assert.equal(await headline(page), "Distance 8");
  },
  REFUSALS,
);

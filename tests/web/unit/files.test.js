import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOfFiles, puzzleFor } from "../../../src/web/files/bundle.js";
import { guessSymbol, guessTiledName } from "../../../src/web/files/guesses.js";
import { withChoicesKept } from "../../../src/web/files/kept-options.js";
import { choicesOf, findChoice, legendValueOf } from "../../../src/web/files/meanings.js";
import { tilesetsOf, toMapIds, toOwnIds } from "../../../src/web/files/tiled-map.js";

test("only a bare grid keeps an option, and only one that was chosen and still holds", () => {
  const maze = { puzzle: "break-wall", grid: ["010", "110"] };
  const breaksFor = (text, chosen = 3, before = 3) =>
    withChoicesKept(maze, text, { max_breaks: chosen }, { ...maze, max_breaks: before }).maze.max_breaks;
  for (const bare of ["010\n110", "\r\n0,1,0\r\n1,1,0\r\n", "```\n010\n110\n```", "[[0,1,0],[1,1,0]]"]) assert.equal(breaksFor(bare), 3, bare);
  for (const whole of ["2 3\n010\n110", '{"grid":\n["010", "110"]}', "Input: grid = [[0,1,0],[1,1,0]]\nOutput: 4", ""]) {
    assert.equal(breaksFor(whole), undefined, whole);
  }
  assert.deepEqual([breaksFor("010\n110", null), breaksFor("010\n110", 3, 2)], [undefined, undefined]);
});

test("a symbol is guessed only where it can hardly mean anything else", () => {
  const guesses = (keys, puzzle, kind = "character") => {
    const symbols = [...keys].map((key) => ({ key, kind }));
    return symbols.map((symbol) => guessSymbol(symbol, symbols, puzzle)?.kind ?? "?").join(" ");
  };
  assert.equal(guesses("#.-XSE", "keys"), "wall floor ? ? start exit");
  assert.equal(guesses("@aAbE", "keys"), "start key keyDoor ? ?");
  assert.equal(guesses("01l", "break-wall"), "floor wall ?");
  assert.equal(guesses("012", "level"), "? ? ?");
  assert.equal(guesses(["#101010", "#ffffff", "", "#808080"], "level", "colour"), "wall floor floor ?");
  const names = ["Walls", "PlayerStart", "Above Player", "Wallpaper", "Enemy spawn"];
  assert.deepEqual(names.map((name) => guessTiledName(name)?.kind), ["wall", "start", undefined, undefined, undefined]);
});

test("each choice of the table is found again from the legend that it makes", () => {
  for (const puzzle of ["keys", "break-wall", "level"]) {
    for (const choice of choicesOf(puzzle)) {
      assert.deepEqual(findChoice(puzzle, legendValueOf(puzzle, choice, choice.asks?.[1])).choice, choice);
    }
  }
  assert.equal(findChoice("level", { gives: "key", cost: 2 }), undefined);
});

test("a tile's meaning follows it into a map that orders its tilesets otherwise", () => {
  const first = tilesetsOf('<map><tileset firstgid="1" name="grass"></tileset><tileset firstgid="11" source="art/rock.tsx"/></map>');
  const second = tilesetsOf('{"tilesets": [{"firstgid": 1, "source": "..\\\\rock.tsx"}, {"firstgid": 5, "name": "grass"}]}');
  assert.deepEqual([first[1].name, second[0].name], ["rock.tsx", "rock.tsx"]);
  const meanings = new Map([["3", "floor"], ["12", "wall"], ["0", "wall"], ["Door", null]]);
  const carried = toMapIds(toOwnIds(meanings, first, first[1]), second, second[0]);
  assert.deepEqual(carried, new Map([["2", "wall"], ["0", "wall"], ["Door", null]]));
});

test("files are sorted into a maze, its attachments and its legend", async () => {
  const bundleOf = (files) => bundleOfFiles(Object.entries(files).map(([name, text]) => new File([text], name)));
  const bundle = await bundleOf({ "t.json": "{}", "t.png": "", "legend.json": '{"a": "wall"}', "town.json": '{"layers": []}' });
  assert.deepEqual([bundle.name, bundle.attachments.map(({ name }) => name), bundle.legendFile], ["town", ["t.json"], { a: "wall" }]);
  assert.deepEqual([puzzleFor(bundle, "keys"), puzzleFor({ ...bundle, legendFile: { a: "#" } }, "level")], ["level", "keys"]);
  assert.equal((await bundleOf({ "Legend of the keep.json": '{"grid": ["S.E"]}' })).legendFile, undefined);
  await assert.rejects(bundleOf({ "t.tsx": "" }), /together with its map/);
  await assert.rejects(bundleOf({ "a.tmx": "<map>", "b.tmx": "<map>" }), /one maze at a time/);
  await assert.rejects(bundleOf({ "a.tmx": "<map>", "legend.json": "{" }), /is no legend/);
});

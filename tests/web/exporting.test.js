import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { request as forward } from "node:http";
import { browserTest, service, startServer } from "./browser.js";
import {
  choose, copied, downloaded, dropFiles, finding, headline, loadText, notice, pick, press, reviewed, setNumber, visit,
  visitWith,
} from "./playground.js";
import { runCommand } from "./service.js";

const elsewhere = await startServer((_, response) => {
  response.setHeader("Content-Type", "text/html").end('<!doctype html><link rel="icon" href="data:,">');
});

// A prefix that a shell would trip over unless it is quoted.
const PREFIX = "/it's/$HOME&(maze)";
const proxy = await startServer((request, response) => {
  if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
  const { method, headers } = request;
  const onward = forward(service.url + request.url.slice(PREFIX.length), { method, headers }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  request.pipe(onward.on("error", () => response.destroy()));
});

/** Feeds a command to a shell, as a paste would, and returns the JSON that it prints. */
function runInShell(command) {
  return new Promise((resolve, reject) => {
    const options = { env: { ...process.env, no_proxy: "127.0.0.1" } };
    execFile("sh", options, (error, stdout) => (error ? reject(error) : resolve(stdout))).stdin.end(command);
  }).then(JSON.parse);
}

browserTest("the copied curl line runs", async (page) => {
  await visitWith(page, "b0.B1\n#####");
  const answer = await runInShell(await copied(page, "Copy as curl"));
  assert.deepEqual([answer.distance, answer.directions], [5, "LRRRR"]);
});

browserTest("the copied curl line runs for a maze too long for one argument", async (page) => {
  await visitWith(page, "00\n00", "break-wall");
  await setNumber(page, "Rows", 400);
  await setNumber(page, "Columns", 400);
  assert.equal((await runInShell(await copied(page, "Copy as curl"))).distance, 799);
});

browserTest(
  "the page and its curl line work behind a path prefix",
  async (page) => {
    const shown = await visit(page, `${proxy}${PREFIX}/`);
    assert.equal(`Distance ${(await runInShell(await copied(page, "Copy as curl"))).distance}`, shown);
  },
  { origins: [proxy] },
);

browserTest(
  "the copied fetch call prints the answer on a page of another origin",
  async (page) => {
    await visitWith(page, "010\n110", "break-wall");
    const code = await copied(page, "Copy as fetch");
    await page.goto(elsewhere);
    const printed = page.waitForEvent("console");
    await page.evaluate(`(async () => { ${code} })()`);
    const answer = await (await printed).args()[0].jsonValue();
    assert.deepEqual([answer.distance, answer.breaks_used], [4, 1]);
  },
  { origins: [elsewhere] },
);

browserTest("with no clipboard, the text is shown to be copied by hand", async (page) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit(page);
  await press(page, "Copy as curl");
  assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /^curl /);
});

browserTest("the download is the service's SVG of the maze", async (page) => {
  await visitWith(page, "b0.B1");
  assert.equal(await headline(page), "Distance 5");
  const { name, text } = await downloaded(page, "Download SVG");
  const direct = await fetch(`${service.url}/solve/keys?format=svg`, { method: "POST", body: "b0.B1\n" });
  assert.deepEqual([name, text], ["Pasted maze.svg", await direct.text()]);
});

const post = async (route, body) => (await fetch(`${service.url}/${route}`, { method: "POST", body })).json();

browserTest(
  "a downloaded level has one verdict on the page, the command line and the service",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    for (const example of ["A key on the wrong door", "Bombs and flippers", "No wrong door", "Across the marsh"]) {
      await pick(page, example);
      const verdict = [await headline(page), await finding(page)];
      const file = await downloaded(page, "Download JSON");
      assert.equal(file.name, `${example}.json`);
      for (const { distance, can_get_stuck } of [runCommand("audit", "level", file.path), await post("audit/level", file.text)]) {
        assert.deepEqual([`Distance ${+distance.toFixed(2)}`, can_get_stuck], [verdict[0], verdict[1].startsWith("A player can")]);
      }

      await choose(page, "Keys and doors");
      await dropFiles(page, { [file.name]: file.text });
      await reviewed(page);
      await press(page, "Load");
      assert.deepEqual([await headline(page), await finding(page)], verdict);
    }
  },
  { failedLoads: /422/ },
);

browserTest("a classic maze is downloaded as a judge's input, unless text would change its answer", async (page) => {
  await visit(page);
  for (const [puzzle, rows, text] of [["keys", "b0.B1", "1 5\nb0.B1\n"], ["break-wall", "[[0,1,1,0]], k = 2", "1 4 2\n0110\n"]]) {
    const shown = await loadText(page, rows, puzzle);
    const file = await downloaded(page, "Download text");
    assert.deepEqual([file.text, `Distance ${runCommand("solve", puzzle, file.path).distance}`], [text, shown]);
  }
  await pick(page, "Into the keep");
  await press(page, "Download text");
  await notice(page, "no place for this exit");
  const { text } = await downloaded(page, "Download JSON");
  assert.equal(`Distance ${(await post("solve/break-wall", text)).distance}`, await headline(page));
});

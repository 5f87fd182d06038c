import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  clickCell, gridOn, headline, linkTo, notice, paste, press, reviewed, showsColour, textOf, visit, visitWith,
} from "./playground.js";

const OVERLOADED = {
  status: 503,
  contentType: "application/problem+json",
  body: JSON.stringify({ title: "Overloaded", status: 503, code: "overloaded", detail: "The service is busy." }),
};

browserTest(
  "the page says that the service is away, and recovers by itself",
  async (page) => {
    await visitWith(page, "0.1\n...");
    await page.context().setOffline(true);
    await clickCell(page, [0, 1]);
    assert.equal(await headline(page), "The service is away");
    await page.context().setOffline(false);
    await page.getByText("Distance 4").waitFor();
  },
  { failedLoads: /ERR_INTERNET_DISCONNECTED/ },
);

for (const [outage, refuse, title] of [
  ["away", (route) => route.abort(), "The service is away"],
  ["overloaded", (route) => route.fulfill(OVERLOADED), "Overloaded"],
]) {
  browserTest(
    `a link opened while the service is ${outage} shows no other maze, and loads when it is back`,
    async (page) => {
      const link = linkTo('{"grid": ["0..1"]}');
      await page.route("**/read/*", refuse);
      assert.equal(await visit(page, `/${link}`), title);
      assert.ok(!(await showsColour(page, [0, 0], "wall")));
      assert.equal(await textOf(page, "progress"), "No route to play");
      await page.unroute("**/read/*");
      await page.getByText("Distance 3").waitFor();
      assert.equal(new URL(page.url()).hash, link);
    },
    { failedLoads: /ERR_FAILED|503/ },
  );
}

browserTest(
  "the red notice of a paste or a download goes when the service is back, and the work is done",
  async (page) => {
    await visit(page);
    await page.context().setOffline(true);
    await paste(page, "0..1");
    await notice(page, "Trying again");
    await page.context().setOffline(false);
    await reviewed(page);
    assert.equal(await page.locator("#notice").getAttribute("data-kind"), "");
    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["0..1"]);

    await headline(page);
    await page.context().setOffline(true);
    await press(page, "Download SVG");
    await notice(page, "Trying again");
    const download = page.waitForEvent("download");
    await page.context().setOffline(false);
    await download;
    assert.equal(await page.locator("#notice").getAttribute("data-kind"), "");
  },
  { failedLoads: /ERR_INTERNET_DISCONNECTED/ },
);

browserTest("the page says that the service hangs, and asks again", async (page) => {
  await page.clock.install();
  await visitWith(page, "0.1\n...");
  await page.route("**/solve/keys", () => {});
  const asked = page.waitForRequest("**/solve/keys");
  await clickCell(page, [0, 1]);
  await asked;
  await page.clock.fastForward(10_000);
  await page.getByText("The service is silent").waitFor();
  await page.unroute("**/solve/keys");
  await page.getByText("Distance 4").waitFor();
});

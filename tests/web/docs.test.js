import assert from "node:assert/strict";
import { browserTest, service } from "./browser.js";

/** Presses Execute, and returns once the page shows the service's response. */
async function execute(page, operation, path) {
  const fixedPart = path.split("{")[0];
  const answered = page.waitForResponse((response) => new URL(response.url()).pathname.startsWith(fixedPart));
  await operation.getByRole("button", { name: "Execute" }).click();
  const response = await answered;
  await operation.locator(".live-responses-table").waitFor();
  await operation.getByRole("button", { name: "Clear" }).click();
  return response;
}

browserTest("every example of every operation in the API reference can be tried", async (page) => {
  await page.goto("/docs");
  await page.locator(".opblock").first().waitFor();
  const tried = [];

  for (const operation of await page.locator(".opblock").all()) {
    const path = await operation.locator("[data-path]").getAttribute("data-path");
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Execute" }).waitFor();
    const body = operation.locator(".opblock-section-request-body");
    const [types, examples] = [body.locator("select.content-type"), body.locator(".examples-select select")];
    /** The choices of a list, or one blank choice if there is no such list. */
    const choicesOf = async (list) => ((await list.count()) ? list.locator("option").allTextContents() : [""]);

    for (const type of await choicesOf(types)) {
      if (type) await types.selectOption({ label: type });
      // A maze as text has no place for the route to check, so that goes in the query.
      const directions = operation.locator('[data-param-name="directions"] input');
      if (await directions.count()) await directions.fill(type === "text/plain" ? "DR" : "");
      for (const example of await choicesOf(examples)) {
        if (example) await examples.selectOption({ label: example });
        const response = await execute(page, operation, path);
        const sent = response.request().postData();
        assert.equal(response.status(), 200, `${path} ${type} ${example}: ${sent} gave ${await response.text()}`);
        assert.ok(!tried.some((earlier) => earlier.path === path && earlier.sent === sent), `${example} was not sent`);
        tried.push({ path, sent });
      }
    }
    await operation.locator(".opblock-summary-control").click();
  }
  for (const route of ["/solve/keys", "/solve/break-wall"]) {
    assert.ok(tried.filter(({ path }) => path === route).length > 1, route);
  }
});

browserTest("a problem's type leads to the description of its code", async (page) => {
  const problem = await (await fetch(`${service.url}/solve/keys`, { method: "POST", body: "0?1\n" })).json();
  for (const [address, description] of [
    [problem.type, /^unknown_symbol422A cell .*no symbol/],
    ["/docs#rate_limited", /^rate_limited429.*too many requests from one address/],
  ]) {
    await page.goto("about:blank");
    await page.goto(address);
    await page.locator(".opblock").first().waitFor();
    assert.match(await page.locator(":target").textContent(), description);
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector(":target").getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  }
});

import assert from "node:assert/strict";
import { browserTest, service } from "./browser.js";

/** Presses Execute, and returns the service's response. */
async function execute(page, operation, path) {
  const fixedPart = path.split("{")[0];
  const answered = page.waitForResponse((response) => new URL(response.url()).pathname.startsWith(fixedPart));
  await operation.locator("button.execute:enabled").dispatchEvent("click");
  return answered;
}

/** Swagger UI fills the editor of the open operation a moment after an example is chosen. */
function waitForNewBody(page, tried) {
  const isNew = (earlier) => {
    const text = document.querySelector(".opblock.is-open textarea")?.value;
    return text && !earlier.includes(text);
  };
  return page.waitForFunction(isNew, tried.map(({ sent }) => sent));
}

/** The choices of a list, or one blank choice if there is no such list. */
const choicesOf = async (list) => ((await list.count()) ? list.locator("option").allTextContents() : [""]);

browserTest("every example of every operation in the API reference works as it is given", async (page) => {
  await page.goto("/docs");
  await page.locator(".opblock").first().waitFor();
  // Laying out and painting this long page would take most of the test's time.
  await page.addStyleTag({ content: "#reference { content-visibility: hidden; }" });
  const tried = [];

  for (const operation of await page.locator(".opblock").all()) {
    const path = await operation.locator("[data-path]").getAttribute("data-path");
    await operation.locator(".opblock-summary-control").dispatchEvent("click");
    // Execute is there before the operation has loaded, and does nothing until then.
    await operation.locator(".responses-wrapper").waitFor({ state: "attached" });
    const body = operation.locator(".opblock-section-request-body");
    const hasBody = (await operation.getAttribute("class")).includes("opblock-post");
    const [types, examples] = [body.locator("select.content-type"), body.locator(".examples-select select")];

    // JSON comes last, to show that a text example leaves no query behind. A form or a file has no example.
    for (const type of (await choicesOf(types)).filter((type) => !/multipart|octet-stream/.test(type)).reverse()) {
      if (type) await types.selectOption({ label: type }, { force: true });
      for (const example of await choicesOf(examples)) {
        if (example) await examples.selectOption({ label: example }, { force: true });
        if (hasBody) await waitForNewBody(page, tried.filter((earlier) => earlier.path === path));
        const response = await execute(page, operation, path);
        const [sent, answer] = [response.request().postData(), await response.text()];
        // A batch answers 200 even if each of its lines fails.
        assert.ok(response.ok() && !answer.includes('"code":'), `${path} ${type} ${example}: ${sent} gave ${answer}`);
        assert.ok(!tried.some((earlier) => earlier.path === path && earlier.sent === sent), `${example} was not sent`);
        tried.push({ path, sent });
      }
    }
    await operation.locator(".opblock-summary-control").dispatchEvent("click");
    await page.locator(".opblock.is-open").waitFor({ state: "detached" });
  }
  for (const route of ["/solve/keys", "/solve/break-wall", "/check/level"]) {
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

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./harness.js";

// Links that people may have kept. Add to this file, and never change an entry.
const KEPT_LINKS = JSON.parse(readFileSync(new URL("links-v1.json", import.meta.url), "utf8"));
const VIEWS = ["Lights", "Switches", "Magnets"];

const labels = (app) => app.view.locator(".piece").evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel));

KEPT_LINKS.forEach(({ link, view, data }, index) => {
  pageTest(`kept link ${index + 1} opens whole, in ${view}`, async (app) => {
    await app.open(link);
    assert.equal(await app.view.getAttribute("id"), view);
    if (view !== "magnets") return assert.deepEqual(JSON.parse(await app.save("Save JSON")), data);
    const kinds = await app.view.locator(".piece").evaluateAll((pieces) => pieces.map((piece) => piece.dataset.kind));
    const shown = [await app.text("name"), await app.part("rows").inputValue(), kinds.join("")];
    assert.deepEqual(shown, [data.name, String(data.rows.length), data.rows.join("")]);
  });
});

pageTest("the URL follows each edit, and reloads", async (app) => {
  for (const [view, tool] of [["Lights", "Draw"], ["Switches", "Set"], ["Magnets", "2 up"]]) {
    await app.click(view);
    const before = await labels(app);
    await app.tool(tool);
    await app.press(1);
    const edited = await labels(app);
    assert.notDeepEqual(edited, before);
    await app.open(new URL(app.page.url()).hash);
    assert.deepEqual(await labels(app), edited);
  }
});

pageTest("a link that cannot be opened says why, and stays in the address bar", async (app) => {
  for (const [link, reason] of [["#v2/lights/e30", /later release/], [KEPT_LINKS[0].link.slice(0, -9), /damaged/]]) {
    await app.open(link);
    assert.match(await app.toast(), reason);
    assert.ok(app.page.url().endsWith(link));
    assert.equal(await app.count(".piece"), 25);
  }
});

pageTest("a title with markup stays text", async (app) => {
  const title = '<img src=x onerror="alert(1)"><b>&amp;</b>';
  for (const [view, rows] of [["Lights", "OO\nOO"], ["Magnets", "1 0\n2 0"]]) {
    await app.click(view);
    await app.paste(`${title}\n${rows}`);
    await app.open(new URL(app.page.url()).hash);
    assert.equal(await app.text("name"), title);
    assert.equal(await app.count("img, b"), 0);
    const picture = await app.save("SVG");
    const viewer = await app.page.context().browser().newPage();
    await viewer.goto(`data:image/svg+xml,${encodeURIComponent(picture)}`);
    assert.equal(await viewer.locator("text.title").textContent(), title);
    assert.equal(await viewer.locator("parsererror, img").count(), 0);
    await viewer.close();
  }
});

pageTest(
  "no view is wider than a phone",
  async (app) => {
    for (const view of VIEWS) {
      await app.click(view);
      if (view !== "Magnets") await app.click("Solve");
      assert.equal(await app.page.locator("html").evaluate((page) => page.scrollWidth), 360, view);
    }
  },
  { viewport: { width: 360, height: 740 } },
);

import assert from "node:assert/strict";
import { pageTest } from "./harness.js";

const JUDGE_TEXT = "3\n0 1 1\n1 3\n1 3\n2 1 2";

pageTest("the judge's text is stepped through in order", async (app) => {
  await app.click("Switches");
  await app.paste(JUDGE_TEXT);
  await app.press(1);
  assert.match(await app.toast(), /only while off/);
  await app.click("Solve");
  assert.deepEqual(await app.part("sequence").locator("li").allTextContents(), ["1", "3", "2", "1"]);
  for (const lit of [[0, 1], [2], [1], [0, 1, 2]]) {
    await app.click("Next step");
    assert.deepEqual(await app.lit(), lit);
  }
  assert.equal(await app.text("tally"), "Solved in 4 presses");
});

pageTest("the wiring is edited in the diagram", async (app) => {
  await app.click("Switches");
  await app.paste(JUDGE_TEXT);
  await app.fill("count", 4);
  await app.tool("Wire");
  await app.press(3, 0, 3, 2, 1);
  await app.part("self").uncheck();
  await app.idle();
  const { buttons } = JSON.parse(await app.save("Save JSON"));
  assert.deepEqual(buttons.map((targets) => targets.toSorted()), [[0, 2], [1, 2], [0], [0, 3]]);
  assert.equal(await app.count(".wire"), 4);
});

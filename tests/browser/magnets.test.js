import assert from "node:assert/strict";
import { pageTest } from "./harness.js";

pageTest("a painted table settles, with its deadlocks outlined", async (app) => {
  await app.click("Magnets");
  await app.fill("rows", 5);
  await app.fill("columns", 2);
  await app.click("Clear");
  await app.piece(0).dragTo(app.piece(1));
  await app.idle();
  await app.tool("2 up");
  await app.press(8);
  assert.equal(await app.text("headline"), "1 deadlock");
  assert.equal(await app.count(".deadlock"), 0);
  await app.click("Let them slide");
  await app.view.getByText("Tick 5 of 5").waitFor();
  assert.deepEqual([await app.cells('[data-kind="1"]'), await app.cells('[data-kind="2"]')], [[4], [6]]);
  assert.equal(await app.count(".deadlock"), 1);
  assert.equal(JSON.parse(await app.save("Answer JSON")).fallen_south, 1);
});

import assert from "node:assert/strict";
import { flipwise } from "./common.js";
import { pageTest } from "./harness.js";

const ORDERED = { cells: [0, 1, 1], buttons: [[0, 2], [1, 2], [0, 1, 2]], goal: "on", press: "off" };

pageTest("switches under a press rule are stepped through in order", async (app) => {
  await app.paste(ORDERED);
  await app.press(1);
  assert.match(await app.toast(), /only while off/);
  await app.click("Solve");
  assert.deepEqual(await app.moves(), ["press 1", "press 3", "press 2", "press 1"]);
  for (const lit of [[0, 1], [2], [1], [0, 1, 2]]) {
    await app.click("Next step");
    assert.deepEqual(await app.lit(), lit);
  }
  assert.equal(await app.text("tally"), "Solved in 4 presses");
});

pageTest("the wiring is edited in the diagram, which shows a switch that does not flip itself", async (app) => {
  await app.paste(ORDERED);
  await app.fill("count", 4);
  await app.tool("Wire");
  await app.click("Button 4");
  await app.press(3, 0);
  await app.click("Button 3");
  await app.press(2, 1);
  assert.deepEqual((await app.puzzle()).buttons, [[0, 2], [1, 2], [0], [0, 3]]);
  assert.equal(await app.count(".wire"), 7);
  assert.deepEqual(await app.cells(".selfless"), [2]);
});

pageTest("dials are typed into the table of an empty puzzle, and the answer reads as moves", async (app) => {
  await app.paste({ cells: [0, 0, 0], buttons: [[], [], []] });
  await app.fill("count", 2);
  await app.fill("states", 6);
  const fields = {
    "States at cell 2": 4,
    "Start at cell 1": 2,
    "Start at cell 2": 1,
    "Name of button 1": "red",
    "Step of button 1 at cell 1": 1,
    "Step of button 1 at cell 2": "−1",
    "Step of button 2 at cell 2": 1,
  };
  for (const [label, value] of Object.entries(fields)) await app.fill(label, value);
  await app.field("Button 1 also works backwards").check();
  await app.click("Solve");
  assert.deepEqual(await app.moves(), ["press red backwards 2 times", "press 2"]);
  assert.deepEqual(flipwise(["solve"], await app.save("Save the puzzle")), [JSON.parse(await app.save("Save the answer"))]);
  await app.part("pad").getByRole("button", { name: "Button red backwards" }).dblclick();
  await app.click("Next step");
  assert.equal(await app.text("tally"), "Solved in 3 presses");
  await app.fill("Start at cell 2", 4);
  assert.match(await app.part("wiring").getByRole("alert").textContent(), /from 0 to 3/);
});

pageTest("any cell or button is removed, and a change of Cells drops no button", async (app) => {
  const counters = { cells: [0, 5, 0], ends: "none", buttons: [[0, 1], [1, 2], [0, 2], [2]], goal: [12, 9, 20] };
  await app.paste(counters);
  await app.fill("count", 4);
  await app.fill("count", 3);
  assert.deepEqual(await app.puzzle(), counters);
  await app.click("Remove button 2");
  await app.click("Remove cell 1");
  assert.deepEqual(await app.puzzle(), { ...counters, cells: [5, 0], buttons: [[0], [1], [1]], goal: [9, 20] });
});

pageTest("a slider is dragged until it jams, and a dial is set by pointing", async (app) => {
  const drag = async (cell, part, x, y) => {
    const box = await app.piece(cell).locator(part).boundingBox();
    await app.piece(cell).locator(".reading").hover();
    await app.page.mouse.down();
    await app.page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    await app.page.mouse.up();
    await app.idle();
  };
  await app.paste({ cells: [0, 2], states: 7, ends: "stop", two_way: true, buttons: [{ steps: [1, -1] }, [1]] });
  await drag(0, ".rail", 0.5, 0);
  assert.deepEqual([await app.values(), await app.text("tally")], [[2, 0], "2 presses made"]);
  assert.match(await app.toast(), /past its stop/);
  await app.start("dials", "blank");
  await drag(1, "svg", 0.1, 0.5);
  assert.deepEqual(await app.values(), [0, 3, 0]);
});

pageTest("counters that cannot be reached get a reason", async (app) => {
  await app.paste({ cells: [9, 0], ends: "none", buttons: [[0, 1], [1]], goal: [5, 7] });
  await app.click("Solve");
  assert.equal(await app.text("headline"), "Unsolvable");
  assert.match(await app.text("reason"), /\b9\b/);
});

pageTest("typing one cell of the goal leaves the others as they are shown", async (app) => {
  await app.paste({ cells: [0, 0, 0], states: 3, buttons: [[0], [1], [2]], goal: [2, 0, 2] });
  await app.choose("goal", "1");
  await app.fill("Goal at cell 2", 2);
  assert.deepEqual((await app.puzzle()).goal, [1, 2, 1]);
});

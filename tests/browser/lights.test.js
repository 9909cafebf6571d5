import assert from "node:assert/strict";
import { pageTest } from "./harness.js";

const NEXT = '[data-mark="next"]';

pageTest("a board is drawn, and its solution followed to all off", async (app) => {
  await app.fill("rows", 3);
  await app.fill("columns", 3);
  await app.click("Clear");
  await app.tool("Draw");
  await app.press(0, 1, 2, 3, 4, 5, 6, 7, 8);
  await app.click("Solve");
  assert.equal(await app.text("headline"), "5 presses");
  assert.deepEqual(await app.cells(`[data-mark="press"], ${NEXT}`), [0, 2, 4, 6, 8]);
  assert.match(await app.text("explanation"), /Chase the lights down/);
  await app.press(8, 0, 4, 2, 6);
  assert.deepEqual(await app.lit(), []);
  assert.equal(await app.text("tally"), "Solved in 5 presses");
  await app.click("Previous step");
  assert.deepEqual(await app.lit(), [3, 6, 7]);
});

pageTest("hints lead a scrambled board home from wherever the player is", async (app) => {
  await app.fill("depth", 4);
  await app.click("Scramble");
  await app.click("Hint");
  assert.equal(await app.text("detail"), "The goal is 4 presses away.");
  await app.paste("O##\n###\n##O");
  await app.press(1);
  for (let hints = 0; (await app.lit()).length > 0; hints += 1) {
    assert.ok(hints < 9);
    await app.click("Hint");
    assert.equal(await app.count('[data-mark="press"]'), 0);
    await app.press(...(await app.cells(NEXT)));
  }
  assert.equal(await app.text("headline"), "Solved");
});

pageTest("an impossible board shows the cells that prove it", async (app) => {
  await app.paste("O####\n#####\n#####\n#####\n#####");
  await app.click("Solve");
  assert.equal(await app.text("headline"), "Unsolvable");
  const marked = await app.cells('[data-mark="proof"]');
  assert.ok(marked.includes(0));
  for (let cell = 0; cell < 25; cell += 1) {
    await app.piece(cell).hover();
    const flipped = await app.cells(".previewed");
    assert.ok(flipped.includes(cell));
    assert.equal(flipped.filter((each) => marked.includes(each)).length % 2, 0);
  }
});

pageTest("every rule can be set, and is exported", async (app) => {
  await app.paste("O##\n###");
  await app.choose("pattern", "mask");
  await app.fill("mask", "011");
  await app.part("wrap").check();
  await app.fill("states", 3);
  await app.tool("Holes");
  await app.press(4);
  await app.choose("goal", "picture");
  await app.press(5, 5);
  const expected = { grid: ["100", "0_0"], pattern: "011", wrap: true, states: 3, goal: ["000", "0_2"] };
  assert.deepEqual(JSON.parse(await app.save("Save JSON")), expected);
  await app.tool("Play");
  await app.piece(2).hover();
  assert.deepEqual(await app.cells(".previewed"), [0, 2]);
});

pageTest("every preset starts a game", async (app) => {
  const presets = await app.part("preset").locator("option:enabled").evaluateAll((all) => all.map(({ value }) => value));
  assert.ok(presets.length >= 8);
  for (const preset of presets) {
    await app.choose("preset", preset);
    await app.click("Solve");
    assert.deepEqual([await app.text("headline"), await app.part("preset").inputValue()], ["5 presses", preset]);
  }
});

pageTest("it can be played by keyboard", async (app) => {
  await app.paste("#O#\nOOO\n#O#");
  await app.page.getByRole("radio", { name: "Play" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown"]) await app.page.keyboard.press(key);
  assert.deepEqual(await app.cells(".previewed"), [1, 3, 4, 5, 7]);
  await app.page.keyboard.press("Enter");
  await app.idle();
  assert.equal(await app.text("tally"), "Solved in 1 press");
});

pageTest("bad text is refused with its place", async (app) => {
  await app.paste("O#O\nO?O");
  assert.match(await app.page.locator(".error").textContent(), /^Line 2, column 2: /);
});

pageTest("a long search shows its bounds, and gives its best when cancelled", async (app) => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const list = (length, item) => Array.from({ length }, (_, index) => item(index));
  // 900 random buttons on 450 cells: no search can prove the minimum.
  const grid = list(30, (row) => list(30, () => (row < 15 ? below(2) : 0)));
  await app.paste(JSON.stringify({ grid, buttons: list(900, () => list(15, () => below(450))) }));
  await app.part("solve").click();
  await app.view.getByText(/at least \d+ presses\. The best so far has \d+/).waitFor();
  await app.click("Cancel");
  assert.match(await app.text("detail"), /^Not proved the fewest/);
  assert.equal(await app.count(NEXT), 1);
});

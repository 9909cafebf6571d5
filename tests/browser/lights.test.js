import assert from "node:assert/strict";
import { list } from "./common.js";
import { pageTest } from "./harness.js";

const NEXT = '[data-mark="next"]';

pageTest("a board is drawn, and its solution followed to all off", async (app) => {
  await app.fill("rows", 3);
  await app.fill("columns", 3);
  await app.click("Clear cells");
  await app.tool("Set");
  await app.press(0, 1, 2, 3, 4, 5, 6, 7, 8);
  await app.click("Solve");
  assert.equal(await app.text("headline"), "5 presses");
  assert.deepEqual(await app.cells(`[data-mark="press"], ${NEXT}`), [0, 2, 4, 6, 8]);
  assert.match(await app.text("explanation"), /first row/i);
  await app.press(8, 0, 4, 2, 6);
  assert.deepEqual(await app.lit(), []);
  assert.equal(await app.text("tally"), "Solved in 5 presses");
  await app.click("Previous step");
  assert.deepEqual(await app.lit(), [3, 6, 7]);
});

pageTest("Start from here, part of the way through a solution, leaves no step before the start", async (app) => {
  await app.paste("OOO\nOOO\nOOO");
  await app.click("Solve");
  await app.press(0, 2);
  await app.click("Start from here");
  const start = await app.lit();
  await app.click("Previous step");
  assert.deepEqual([await app.lit(), await app.text("headline"), await app.text("position")], [start, "3 presses", "Move 0 of 3"]);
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
  assert.deepEqual(await app.puzzle(), expected);
  await app.tool("Play");
  await app.piece(2).hover();
  assert.deepEqual(await app.cells(".previewed"), [0, 2]);
});

pageTest("a preset opens a new puzzle, and nothing of one game stays in another", async (app) => {
  const mine = { name: "Mine", grid: ["O#O", "#_#", "OOO"], locked: [0], goal: ["#O#", "#_#", "O#O"] };
  await app.paste(mine);
  await app.part("preset").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await app.page.keyboard.press(key);
  await app.idle();
  assert.deepEqual(await app.puzzle(), mine);
  await app.choose("preset", "diagonal");
  await app.click("Use on this board");
  assert.deepEqual(await app.puzzle(), { name: "Diagonal", grid: mine.grid, pattern: "diagonal" });

  for (const [preset, lights] of [["cube", 54], ["orbix", 12], ["merlin", 9]]) {
    await app.choose("preset", preset);
    await app.click("New game");
    await app.click("Solve");
    assert.deepEqual([await app.text("headline"), await app.count(".piece"), await app.count('.locked, [data-look="hole"]')], ["5 presses", lights, 0]);
    await app.tool("Set");
    await app.press(4);
  }
  await app.onShelf("Mine");
  assert.deepEqual(await app.puzzle(), mine);
});

pageTest("a hole takes its button along, and gives it back", async (app) => {
  await app.start("merlin", "blank");
  const before = await app.puzzle();
  // Only the middle button would solve this.
  await app.press(0, 2, 6, 8);
  await app.tool("Holes");
  await app.press(4);
  await app.click("Solve");
  const moves = await app.moves();
  assert.ok(moves.length > 1 && !moves.includes("press 2,2"), String(moves));
  await app.tool("Holes");
  await app.press(4);
  assert.deepEqual((await app.puzzle()).buttons, before.buttons);
});

pageTest("a goal that was set aside is not erased, and the goal fits the states", async (app) => {
  await app.paste({ grid: ["O#O"], goal: ["#OO"] });
  await app.choose("goal", "0");
  await app.tool("Goal");
  await app.press(0);
  assert.deepEqual((await app.puzzle()).goal, ["OOO"]);
  await app.click("Clear goal");
  await app.fill("states", 4);
  await app.choose("goal", "3");
  await app.fill("states", 2);
  assert.deepEqual(await app.part("goal").locator("option").allTextContents(), ["All off", "All on", "All the same", "A picture"]);
  assert.equal(await app.part("goal").inputValue(), "1");
});

pageTest("a cell is set directly or stepped down, now or at the start", async (app) => {
  await app.paste({ grid: ["000"], states: 7 });
  await app.tool("Set");
  await app.piece(0).click({ modifiers: ["Shift"] });
  await app.tool("4");
  await app.press(1);
  await app.tool("Play");
  await app.press(2);
  await app.tool("Set");
  await app.tool("Previous");
  await app.press(0);
  assert.deepEqual([await app.labels(), (await app.puzzle()).grid], [["1,1: 5", "1,2: 5", "1,3: 1"], ["640"]]);
  await app.tool("Start");
  await app.press(1);
  await app.tool("Play");
  assert.deepEqual([await app.labels(), (await app.puzzle()).grid], [["1,1: 5", "1,2: 4", "1,3: 1"], ["630"]]);
});

pageTest("on a large board the miscopied cell is among those offered", async (app) => {
  for (const side of [34, 39]) {
    // All off is solvable, so putting this one light out mends it.
    await app.paste(list(side, (row) => list(side, (column) => (row === side - 2 && column === side - 3 ? "O" : "#")).join("")).join("\n"));
    await app.click(app.part("solve"));
    await app.click(app.part("mend-list").getByText(`Set ${side - 1},${side - 2} to off`, { exact: true }));
    assert.equal(await app.text("headline"), "Nothing to do yet");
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

pageTest("an impossible board offers the cells that may have been miscopied", async (app) => {
  await app.paste("O####\n#####\n#####\n#####\n#####");
  await app.click("Solve");
  await app.view.getByText("Was a cell miscopied?").waitFor();
  // The cells that the two quiet patterns of the 5x5 board treat as they do the corner.
  assert.deepEqual(await app.cells(".suspect"), [0, 4, 20, 24]);
  await app.click("Set 5,5 to on");
  await app.view.getByText("Proved the fewest.", { exact: true }).waitFor();
  assert.deepEqual(await app.lit(), [0, 24]);
  assert.equal(await app.focused(), "solve");
});

pageTest("locked cells, free cells and backward presses are played and solved", async (app) => {
  await app.paste("O##");
  await app.fill("states", 4);
  await app.part("two-way").check();
  await app.tool("Lock");
  await app.press(1);
  await app.tool("Free");
  await app.press(1);
  assert.deepEqual(await app.puzzle(), { grid: ["100"], states: 4, two_way: true, locked: [1], goal: ["0?0"] });
  await app.click("Solve");
  assert.deepEqual(await app.moves(), ["press 1,1 backwards"]);
  await app.press(1);
  assert.match(await app.toast(), /locked/);
  await app.part("backwards").check();
  await app.press(0);
  assert.equal(await app.text("tally"), "Solved in 1 press");
});

pageTest("a board that the press rule blocks gets a reason", async (app) => {
  await app.choose("press", "off");
  await app.paste("#O#\nOOO\n#O#", { keepsRules: true });
  await app.click("Solve");
  assert.match(await app.text("reason"), /only while it is off\. Whichever is pressed last/);
});

pageTest("a refused number or mask stays, with the reason", async (app) => {
  await app.choose("pattern", "mask");
  const before = await app.puzzle();
  for (const [name, text, reason] of [["rows", "500", /Rows: .* from 1 to 100/], ["mask", "11", /Mask: .* no centre/]]) {
    await app.fill(name, text);
    await app.press(0);
    assert.equal(await app.part(name).inputValue(), text);
    assert.match(await app.text("refusal"), reason);
    await app.part(name).press("Escape");
    assert.equal(await app.text("refusal"), "");
  }
  assert.deepEqual(await app.puzzle(), before);
});

pageTest("a large board is drawn on, and its slider skips the steps that it has passed", async (app) => {
  await app.paste(list(96, () => "O".repeat(96)).join("\n"));
  await app.click("Solve");
  const redraws = await app.part("slider").evaluate(async (slider) => {
    let count = 0;
    new globalThis.MutationObserver((changes) => (count += changes.length)).observe(slider.nextElementSibling, { childList: true });
    for (let step = 1; step <= slider.max; step += 1) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    }
    while (globalThis.document.body.ariaBusy === "true") await new Promise((later) => setTimeout(later, 10));
    return count;
  });
  assert.equal(redraws, 1);
  assert.match(await app.text("tally"), /^Solved in \d{4} presses/);
  await app.tool("Set");
  await app.view.locator("canvas").click({ position: { x: 2, y: 2 } });
  await app.view.locator(".cursor").focus();
  for (const key of ["ArrowDown", "Enter"]) await app.page.keyboard.press(key);
  assert.deepEqual((await app.puzzle()).grid.slice(0, 3).map((row) => row.slice(0, 2)), ["O#", "O#", "##"]);
});

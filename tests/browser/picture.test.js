// From a picture to the presses. The pictures are drawn here, on a canvas in the page.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./harness.js";

const [DARK, YELLOW, WHITE, BLUE, FADED] = ["#343a4e", "#ffcc46", "#f0f0f0", "#2878e6", "#9c8850"];
/** Presses at cells 0, 12 and 18 leave these lit. */
const BOARD = ["11000", "10100", "01100", "00011", "00010"];
const PITCH = 50;

const squares = (rows, colours) => rows.flatMap((row, y) => Array.from(row, (state, x) => [150 + x * PITCH, 100 + y * PITCH, colours[state]]));

/** Pastes a picture of cells, each as x, y and a colour. `kept` is the share of the file that arrives. */
async function paste(app, cells, { kept = 1, isRound = false } = {}) {
  await app.page.evaluate(
    async ([cells, kept, isRound]) => {
      const { OffscreenCanvas, DataTransfer, ClipboardEvent, document } = globalThis;
      const canvas = new OffscreenCanvas(640, 420);
      const context = canvas.getContext("2d");
      context.fillRect(0, 0, 640, 420);
      for (const [x, y, colour] of cells) {
        context.fillStyle = colour;
        context.beginPath();
        context.roundRect(x - 22, y - 22, 44, 44, isRound ? 22 : 5);
        context.fill();
      }
      const png = await canvas.convertToBlob();
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([png.slice(0, Math.floor(png.size * kept))], "shot.png", { type: "image/png" }));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [cells, kept, isRound],
  );
  await app.idle();
}

const pressed = (app) => app.cells('.spot:not([data-times="0"]):not([hidden])');

/** Plays the marked presses on a 5x5 board by the plain rules. */
async function assertSolves(app, rows) {
  const lights = Array.from(rows.join(""), Number);
  const presses = await pressed(app);
  const isReached = (cell, press) => Math.abs((cell % 5) - (press % 5)) + Math.abs(Math.floor(cell / 5) - Math.floor(press / 5)) <= 1;
  assert.deepEqual(lights.map((light, cell) => (light + presses.filter((press) => isReached(cell, press)).length) % 2), lights.map(() => 0));
}

/** Where a point of the whole picture is on the screen. */
async function onScreen(app, [x, y]) {
  const box = await app.part("picture").boundingBox();
  return [box.x + (x * box.width) / 640, box.y + (y * box.height) / 420];
}

async function dragCorners(app, points) {
  await app.part("whole").check();
  for (const [corner, point] of points.entries()) {
    await app.part(`corner-${corner}`).hover();
    await app.page.mouse.down();
    // By way of another point, since a corner that is in place already would only be tapped.
    for (const stop of [[320, 210], point]) await app.page.mouse.move(...(await onScreen(app, stop)));
    await app.page.mouse.up();
    await app.idle();
  }
}

pageTest("a pasted picture is solved with no click if one colour is plainly lit, and with one if not", async (app) => {
  await paste(app, squares(BOARD, [DARK, YELLOW]));
  assert.equal(await app.text("headline"), "3 presses");
  await assertSolves(app, BOARD);

  await paste(app, squares(BOARD, [WHITE, BLUE]));
  assert.deepEqual([await app.text("question"), await pressed(app)], ["Which colour must you clear?", []]);
  await app.click("Colour 2");
  await assertSolves(app, BOARD);
  await app.part("whole").check();
  const [disc, [x, y]] = [await app.centre(12), await onScreen(app, [250, 200])];
  assert.ok(Math.hypot(disc.x - x, disc.y - y) < 3, "a press is drawn on its cell");

  await app.click("Play it, or set other rules");
  assert.deepEqual(await app.lit(), [0, 1, 5, 7, 11, 12, 18, 19, 23]);
  assert.ok(app.page.url().split("#")[1].length < 300, "the link holds only the board");

  await app.press(0);
  await app.click("Picture");
  await app.outer("language").selectOption("ko");
  await app.idle();
  await app.click(app.part("play"));
  assert.deepEqual(await app.lit(), [7, 11, 12, 18, 19, 23], "another language does not restart the game");
});

pageTest("the doubted cell of an unsolvable board is the first suspect, and a tap mends a cell", async (app) => {
  await paste(app, squares([...BOARD.slice(0, 4), "00012"], [DARK, YELLOW, FADED]));
  assert.match(await app.text("warning"), /^1 cell may be misread/);
  const first = app.part("mends").getByRole("button").first();
  assert.equal(await first.textContent(), "Make row 5, column 5 colour 1 (it was in doubt)");
  await first.click();
  await app.idle();
  assert.equal(await app.text("warning"), "");
  await assertSolves(app, BOARD);

  // The first is under the handle of a corner.
  for (const cell of [0, 1, 5]) await app.press(cell);
  assert.deepEqual(await pressed(app), [12, 18]);
});

pageTest("a hexagon is read once its corners are placed and its colours are put in order", async (app) => {
  // A press of the middle cell, twice, clears it.
  const rows = ["000", "0110", "01110", "0110", "000"];
  const cells = rows.flatMap((row, y) => Array.from(row, (state, x) => [320 + (x - (row.length - 1) / 2) * 54, 110 + y * 47, [DARK, YELLOW][state]]));
  await paste(app, cells, { isRound: true });
  assert.notEqual(await app.text("warning"), "");
  await app.choose("shape", "hexagon");
  await app.fill("states", 3);
  await dragCorners(app, [0, 2, 18, 16].map((cell) => cells[cell]));
  await app.click("Colour 1");
  await app.click("Colour 2");
  assert.deepEqual([await app.text("headline"), await pressed(app), await app.piece(12).textContent()], ["2 presses", [12], "2"]);

  await paste(app, squares(BOARD, [DARK, YELLOW]));
  await assertSolves(app, BOARD);
});

pageTest("bad pictures and bad corners are refused with their cause", async (app) => {
  await paste(app, []);
  assert.match(await app.toast(), /all of one colour/);
  await paste(app, squares(BOARD, [DARK, YELLOW]), { kept: 0.6 });
  assert.match(await app.toast(), /cut short/);
  await paste(app, squares(BOARD, [DARK, YELLOW]));
  await dragCorners(app, [[250, 200]]);
  assert.match(await app.text("warning"), /in a line/);
  assert.deepEqual(await pressed(app), []);
  await dragCorners(app, [[150, 100]]);
  await assertSolves(app, BOARD);
});

pageTest(
  "on a Korean phone there is a button for the camera, and no English",
  async (app) => {
    await app.click("사진");
    assert.ok(await app.part("camera").isVisible());
    await paste(app, squares([...BOARD.slice(0, 4), "00012"], [DARK, YELLOW, FADED]));
    await app.assertNoEnglish();
    assert.ok(await app.page.evaluate(() => globalThis.document.documentElement.scrollWidth <= globalThis.innerWidth));
  },
  { ...PHONE, locale: "ko-KR" },
);

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { flipwise, linkTo } from "./common.js";
import { meaningOf, pageTest } from "./harness.js";

// Links that people may have kept. Add to this file, and never change an entry.
const KEPT_LINKS = JSON.parse(readFileSync(new URL("links-v1.json", import.meta.url), "utf8"));

pageTest("every kept link opens whole", async (app) => {
  for (const { link, view, data } of KEPT_LINKS) {
    await app.open(link);
    assert.equal(await app.view.getAttribute("id"), view);
    if (view === "magnets") {
      const kinds = await app.view.locator(".piece").evaluateAll((pieces) => pieces.map((piece) => piece.textContent || "0"));
      const shown = [await app.text("name"), await app.part("rows").inputValue(), kinds.join("")];
      assert.deepEqual(shown, [data.name, String(data.rows.length), data.rows.join("")]);
    } else {
      assert.deepEqual(await meaningOf(await app.puzzle()), await meaningOf(data));
    }
  }
});

pageTest("the URL follows each edit, and opens where nothing is stored", async (app) => {
  for (const [view, tool] of [["Lights", "Set"], ["Switches", "Set"], ["Magnets", "2 up"]]) {
    await app.click(view);
    const before = await app.labels();
    const address = app.page.url();
    await app.tool(tool);
    await app.press(1);
    const edited = await app.labels();
    assert.notDeepEqual(edited, before);
    await app.page.waitForFunction((old) => globalThis.location.href !== old, address);
    await app.openAsStranger(new URL(app.page.url()).hash);
    assert.deepEqual(await app.labels(), edited);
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
    await app.openAsStranger(new URL(app.page.url()).hash);
    assert.equal(await app.text("name"), title);
    assert.equal(await app.count("img, b"), 0);
    const picture = await app.save("Save the picture");
    const viewer = await app.page.context().browser().newPage();
    await viewer.goto(`data:image/svg+xml,${encodeURIComponent(picture)}`);
    assert.equal(await viewer.locator("text.title").textContent(), title);
    assert.equal(await viewer.locator("parsererror, img").count(), 0);
    await viewer.close();
  }
});

pageTest("after a press by hand, the files still agree with each other and with the command line", async (app) => {
  await app.paste("OOO\nOOO\nOOO");
  await app.press(4, 0);
  await app.click("Solve");
  assert.equal(await app.text("headline"), "3 presses");
  assert.match(await app.text("exported"), /hold the start/);
  const agree = async (presses) => {
    const answer = JSON.parse(await app.save("Save the answer"));
    assert.deepEqual(flipwise(["solve"], await app.save("Save the puzzle")), [answer]);
    assert.equal(answer.presses, presses);
    assert.match(await app.save("Save the picture"), new RegExp(`${presses} presses`));
  };
  await agree(5);
  assert.equal(await app.text("headline"), "3 presses");
  await app.click("Start from here");
  await agree(3);
});

pageTest("keeping the present rules never drops a pasted wiring", async (app) => {
  await app.paste({ grid: ["OO"], buttons: [[0], [0]] }, { keepsRules: true });
  assert.match(await app.toast(), /rules of its own/);
  await app.click("Solve");
  assert.equal(await app.text("headline"), "Unsolvable");
  await app.paste({ grid: ["00"], states: 3, wrap: true });
  await app.paste("120", { keepsRules: true });
  assert.deepEqual(await app.puzzle(), { grid: ["120"], states: 3, wrap: true });
});

pageTest("any format goes to its own view, and a link is found inside other text", async (app) => {
  const link = `https://example.test/flipwise.html${linkTo("switches", { cells: [0, 1], buttons: [[1]] })}`;
  const texts = [["#O\nOO", "lights", 4], [`Stuck here (${link}).\nAny idea?`, "switches", 2], ["p edge 3 2\ne 1 2\ne 2 3", "switches", 3]];
  for (const [text, view, cells] of texts) {
    await app.click("Magnets");
    await app.paste(text);
    assert.deepEqual([await app.view.getAttribute("id"), await app.count(".piece")], [view, cells], text);
    assert.notEqual(await app.focused(), "BODY");
  }
});

pageTest("text with two meanings stays, and each way out is a button", async (app) => {
  const text = "1 0 2\n2 1 0\n0 0 1";
  for (const [choice, view] of [[/magnets/i, "magnets"], [/states/i, "lights"]]) {
    await app.click("Lights");
    await app.paste(text);
    await app.page.keyboard.press("Escape");
    await app.click("Paste…");
    assert.equal(await app.dialog.locator("textarea").inputValue(), text);
    await app.click("Load");
    assert.doesNotMatch(await app.outer("paste-error").textContent(), /[(`]/, "the buttons stand in for the advice");
    await app.click(app.outer("paste-choices").getByText(choice));
    assert.deepEqual([await app.view.getAttribute("id"), await app.count(".piece")], [view, 9]);
  }
});

pageTest("bad text is refused, with the cursor on the fault", async (app) => {
  await app.paste("💡 title\nO#O\nO%O");
  assert.match(await app.page.locator("dialog .error").textContent(), /^Line 3, column 2: % is not [^`]*$/);
  assert.equal(await app.outer("paste-error").locator("code").textContent(), "%");
  const selected = await app.page.locator("textarea:focus").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.equal(selected, "%");
});

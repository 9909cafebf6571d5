// Starts the real server and a browser, and drives the page as a person would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

let server, browser, address;

before(async () => {
  const flags = ["serve", "--port", "0", "--threads", "1", "--time-limit", "none"];
  server = spawn(process.env.FLIPWISE, flags, { stdio: ["ignore", "pipe", "ignore"] });
  [address] = await once(createInterface(server.stdout), "line");
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

class Driver {
  constructor(page) {
    this.page = page;
    this.view = page.locator(".view:visible");
  }

  /** Waits until all that was asked for is done, searches included. */
  async idle() {
    await this.page.waitForFunction(() => !globalThis.document.querySelector('[aria-busy="true"]'));
  }

  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(address + hash);
    await this.idle();
  }

  part(name) {
    return this.view.locator(`[data-part="${name}"]`);
  }

  piece(cell) {
    return this.view.locator(`[data-cell="${cell}"]`);
  }

  text(name) {
    return this.part(name).textContent();
  }

  toast() {
    return this.page.locator(".toast").textContent();
  }

  count(selector) {
    return this.view.locator(selector).count();
  }

  /** The numbers of the pieces that match. */
  cells(selector) {
    return this.view.locator(selector).evaluateAll((pieces) => pieces.map((piece) => Number(piece.dataset.cell)));
  }

  lit() {
    return this.cells('[data-look="on"]');
  }

  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.idle();
  }

  async press(...cells) {
    for (const cell of cells) await this.piece(cell).click({ force: true });
    await this.idle();
  }

  async tool(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async fill(name, value) {
    await this.part(name).fill(String(value));
    await this.part(name).blur();
    await this.idle();
  }

  async choose(name, value) {
    await this.part(name).selectOption(value);
    await this.idle();
  }

  async paste(text) {
    await this.click("Paste…");
    await this.page.locator("textarea").fill(text);
    await this.click("Load");
  }

  /** The content of the file that a button saves. */
  async save(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFile(await download.path(), "utf8");
  }
}

/** A test on a fresh page. It also fails on a script error, a breach of the policy or a foreign request. */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    try {
      const driver = new Driver(page);
      await driver.open();
      await body(driver);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

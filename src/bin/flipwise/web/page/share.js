// Copying the link, and saving files.

import { button } from "./dom.js";
import { toast } from "./toast.js";

const TYPES = { svg: "image/svg+xml", json: "application/json" };

/**
 * @param {string} name
 * @param {keyof TYPES} ending
 * @param {string} content
 */
export function download(name, ending, content) {
  const href = URL.createObjectURL(new Blob([content], { type: TYPES[ending] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLElement} view
 * @param {() => Promise<{svg: string | null, report: object} | null>} answer
 */
export function connectSharing(view, answer) {
  button(view, "copy").addEventListener("click", () =>
    navigator.clipboard.writeText(location.href).then(
      () => toast("Link copied. It opens wherever flipwise serve runs."),
      () => toast("Copy the link from the address bar."),
    ),
  );
  button(view, "save-svg").addEventListener("click", async () => {
    const svg = (await answer())?.svg;
    if (svg) download(view.id, "svg", svg);
  });
  button(view, "save-report").addEventListener("click", async () => {
    const report = (await answer())?.report;
    if (report) download(`${view.id}-answer`, "json", `${JSON.stringify(report)}\n`);
  });
}

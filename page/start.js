// Starts the page: its header, its views and its dialogs.

import { Refusal, fetchOptions, useTransport } from "./core/api.js";
import { Desk, sessionFrom } from "./core/desk.js";
import { language, setLanguage } from "./core/language.js";
import { migrate } from "./core/migration.js";
import { keep, recall } from "./core/settings.js";
import { Shelf } from "./core/shelf.js";
import { enqueue, watchBusy } from "./core/tasks.js";
import { Intake } from "./intake.js";
import { CATALOGUES, t } from "./messages/index.js";
import { Router } from "./router.js";
import { action, words } from "./ui/controls.js";
import { h, part, refreshWords, setText } from "./ui/dom.js";
import { isKeyboardTaken } from "./ui/focus.js";
import { GalleryDialog } from "./ui/gallery.js";
import { messageOf } from "./ui/prose.js";
import { ShelfDialog, saveShelf } from "./ui/shelf.js";
import { toast } from "./ui/toast.js";
import { PuzzleView } from "./ui/view.js";
import { VIEWS } from "./views.js";
/** @import { Options, Transport } from "./core/api.js" */
/** @import { Host } from "./views.js" */

/** A hidden tab paints no frame. */
const MOST_FRAME_MILLISECONDS = 100;

const nextPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, MOST_FRAME_MILLISECONDS);
  });

/** @param {string} code */
function useLanguage(code) {
  setLanguage(code);
  document.documentElement.lang = code;
  refreshWords();
}

/** The one that the user chose, or else the first of the browser's that the page has. */
const firstLanguage = () =>
  [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) => code && code in CATALOGUES) ?? "en";

/** @type {(router: Router, options: Options) => Host} */
function hostOf(router, options) {
  const { desk } = router;
  return {
    options,
    visit: (name) => enqueue(() => router.visit(router.viewNamed(name) ?? router.current, { isNew: true })),
    add: (view, data) => enqueue(async () => desk.add(await sessionFrom({ view, data }))),
    show: (session) => enqueue(() => router.show(session, { isNew: true })),
    open: (make, tool) => enqueue(async () => router.show(await desk.addOnce(await make()), { isNew: true, tool })),
    setAddress: (rest) => router.setAddress(rest),
  };
}

/** @param {Router} router */
function languageSwitch(router) {
  const options = Object.entries(CATALOGUES).map(
    ([code, messages]) => new Option(messages.languageName, code, false, code === language()),
  );
  const field = h("select", { part: "language", ariaLabel: words("language") }, ...options);
  field.addEventListener("change", () => {
    keep("language", field.value);
    useLanguage(field.value);
    for (const { session } of router.puzzleViews) session?.refresh();
    enqueue(() => router.visit(router.current));
  });
  return field;
}

/** Says for as long as it lasts that puzzles are not being stored. @param {Router} router */
function storageWarning(router) {
  const { desk } = router;
  const text = h("span");
  const warning = h(
    "p.notice.warning",
    { part: "storage-warning", role: "alert", hidden: true },
    text,
    action("rescue", "saveShelf", () => saveShelf(desk)),
  );
  const show = () => {
    warning.hidden = !desk.shelf.trouble;
    if (desk.shelf.trouble) setText(text, t(`storage.${desk.shelf.trouble}`));
  };
  desk.shelf.onWrite = (wasForked) => {
    show();
    if (!wasForked) return;
    router.noteSoon();
    toast(t("forked"));
  };
  addEventListener("beforeunload", (event) => (desk.shelf.trouble || desk.shelf.hasUnwritten) && event.preventDefault());
  return { warning, show };
}

/**
 * @param {Router} router
 * @param {KeyboardEvent} event
 */
function undoByKey({ current }, event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isKeyboardTaken()) return;
  if (!(current instanceof PuzzleView)) return;
  event.preventDefault();
  current.travel(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** In a task. */
async function build() {
  const options = await fetchOptions();
  // Storing the history of a large board takes longer than a frame, so a move is shown first.
  const desk = new Desk(new Shelf(nextPaint));
  const router = new Router(desk);
  const host = hostOf(router, options);
  router.views = VIEWS.map((View) => new View(host));
  const gallery = new GalleryDialog(host);
  const intake = new Intake(router, options, () => shelf.open());
  /** @type {ShelfDialog} */
  const shelf = new ShelfDialog(desk, options, {
    async open(id) {
      const session = await desk.open(id);
      if (!session) throw new Refusal({ error: t("gone") });
      await router.show(session, { isNew: true });
    },
    afterDeleting: (id) => router.forget(id),
    shownId: () => (router.session ? desk.idOf(router.session) : undefined),
    takeFile: intake.takeFile,
  });

  const tabs = router.views.map((view) =>
    h("button", { part: `tab-${view.name}`, onclick: () => host.visit(view.name) }, () => view.title()),
  );
  const storage = storageWarning(router);
  router.onVisit = () => {
    tabs.forEach((tab, index) => (tab.ariaCurrent = String(router.views[index] === router.current)));
    storage.show();
  };
  part(document, "top").append(
    h("nav", { ariaLabel: words("views") }, ...tabs),
    h(
      "div.actions",
      {},
      action("new", "new", () => gallery.open()),
      action("paste", "paste", () => intake.dialog.open(router.current.name)),
      action("open-shelf", "shelf", () => enqueue(() => shelf.open())),
      languageSwitch(router),
    ),
  );
  part(document, "notices").append(h("span", {}, words("notices")));
  for (const { root } of router.views) root.hidden = true;
  part(document, "views").append(storage.warning, ...router.views.map(({ root }) => root));
  document.addEventListener("keydown", (event) => undoByKey(router, event));
  addEventListener("popstate", ({ state }) => {
    const { hash } = location;
    enqueue(() => router.arrive(hash, state));
  });

  if (!(await migrate(desk))) toast(t("notMigrated"));
  await router.arrive(location.hash, history.state);
}

/** @param {Transport} transport */
export function start(transport) {
  useTransport(transport);
  useLanguage(firstLanguage());
  watchBusy((isBusy) => (document.body.ariaBusy = String(isBusy)));
  addEventListener("unhandledrejection", (event) => {
    toast(messageOf(event.reason));
    if (event.reason instanceof Refusal) event.preventDefault();
  });
  enqueue(build);
}

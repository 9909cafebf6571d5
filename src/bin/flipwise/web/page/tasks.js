// Changes of state run one after another, so that quick clicks are neither lost nor reordered.

import { messageOf, toast } from "./toast.js";

let last = Promise.resolve();
let waiting = 0;

/**
 * A task that fails is reported to the user. It must not wait for a later task.
 * @param {() => unknown} task
 * @returns {Promise<void>}
 */
export function enqueue(task) {
  waiting += 1;
  document.body.ariaBusy = "true";
  last = last.then(async () => {
    try {
      await task();
    } catch (error) {
      toast(messageOf(error));
    }
    waiting -= 1;
    document.body.ariaBusy = String(waiting > 0);
  });
  return last;
}

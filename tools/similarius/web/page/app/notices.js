// What the page itself has to say: in place of the screen, or in a bar above the device.

import { say } from "./words.js";

const notice = document.querySelector("#notice");
const reload = notice.querySelector("button");
const warning = document.querySelector("#warning");

reload.addEventListener("click", () => location.reload());
warning.querySelector("button").addEventListener("click", () => warn(null));

// Null shows the screen again. `action` labels a button that starts the page afresh.
export function cover(word, action) {
  notice.hidden = !word;
  reload.hidden = !action;
  if (word) say(notice.querySelector("p"), word);
  if (action) say(reload, action);
}

export function warn(word) {
  warning.hidden = !word;
  if (word) say(warning.querySelector("p"), word);
}

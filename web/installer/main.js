// What each button of the installer does.

import { Failure, Stopped } from "./failure.js";
import { Job } from "./job.js";
import { backUp, restoring } from "./jobs/backup.js";
import { fetchGames, isBrowserBlank, sendBox } from "./jobs/exchange.js";
import { install } from "./jobs/install.js";
import { selftest } from "./jobs/selftest.js";
import { rules } from "./plan.js";
import { failed, readyToRestore } from "./screens/ending.js";
import { begin, show } from "./screens/frame.js";
import { home, unsupported } from "./screens/home.js";
import { choosePort } from "./usb/port.js";

/** @import { Actions, Screen } from "./screens/frame.js" */

/** Kept from one job to the next, until one fails. @type {SerialPort | undefined} */
let port;
let isBusy = false;

/** @type {Actions} */
const actions = {
  home: () => show("serial" in navigator ? home : unsupported),
  install: (wishes) => perform((job) => install(job, wishes)),
  selftest: () => perform(selftest),
  sendBox: () => {
    if (isBrowserBlank()) show(failed(new Failure("nothingToSend"), null));
    else perform(sendBox);
  },
  fetchGames: () => perform(fetchGames),
  backUp: () => perform(backUp),
  restore: (file) =>
    restoring(file).then(
      // A browser offers its ports only just after a click, and choosing the file took longer.
      (work) => show(readyToRestore(file.name, () => perform(work))),
      (error) => show(failed(asFailure(error), null)),
    ),
};

/** @param {(job: Job) => Promise<Screen>} work */
async function perform(work) {
  if (isBusy) return;
  isBusy = true;
  try {
    if (!port || port.connected === false) port = await choosePort();
    show(await Job.run(port, work));
  } catch (error) {
    port = undefined;
    if (error instanceof Stopped) actions.home();
    else show(failed(asFailure(error), () => perform(work)));
  } finally {
    isBusy = false;
  }
}

/** @param {unknown} error */
function asFailure(error) {
  return error instanceof Failure ? error : new Failure("unexpected", String(error));
}

begin(actions);
actions.home();
if ("serial" in navigator) rules().catch(() => {}); // ahead of the first job, which tries again

// Runs the firmware's self-test, and repeats what it says in case the panel is dead.

import { Failure, Stopped } from "../failure.js";
import { findings } from "../screens/findings.js";
import { show } from "../screens/frame.js";
import { testing } from "../screens/working.js";
import { Board } from "../usb/board.js";
import { fromUtf8 } from "../usb/line.js";
import { pulseReset } from "../usb/port.js";
import { LANGUAGES } from "../words/index.js";

/** @import { Job } from "../job.js" */

/**
 * A prompt, or with a verdict a finding. `said` has the part, the text and hints, by language.
 * @typedef {{ part: string, verdict: string, said: Record<string, string[]> }} Told
 * @typedef {{ told: Told[], report: string[], ending: "whole" | "skipped" | "short" }} Results
 * @typedef {{ outcome: "installed" | "updated" | "unchanged", setAside: string[] }} Installed
 */

const SILENCE_S = 60; // longer than any step waits for a person
const MOST_LINES = 1000; // a board that restarts over and over is never silent
const TROUBLE = /fault:|Traceback|Error|Brownout|^ {2}File /;

/** @param {Job} job */
export async function selftest(job) {
  const board = await Board.meetOurs(job, true);
  await board.repl.startAfresh();
  return testWiring(job, board, null);
}

/**
 * @param {Job} job
 * @param {Board} board
 * @param {Installed | null} installed
 */
export async function testWiring(job, { repl }, installed) {
  const { marks, orders } = job.rules;
  /** @type {Results} */
  const results = { told: [], report: [], ending: "short" };
  const skip = () => job.stop();
  await repl.run(orders.LOAD_SELFTEST);
  await repl.launch(orders.START_SELFTEST);
  show(testing(null, installed, skip));
  try {
    for (let count = 0; count < MOST_LINES && results.ending === "short"; count++) {
      const line = await repl.line.until(/\n/, SILENCE_S);
      if (line === null) break;
      const text = fromUtf8(line).replace(/[\r\n]+$/, "");
      const told = parsed(after(marks.tells, text));
      if (told?.verdict) results.told.push(told);
      else if (told) show(testing(told, installed, skip));
      else if (text.endsWith(marks.ends)) results.ending = "whole";
      else if (text.includes(marks.reports)) results.report.push(after(marks.reports, text));
      else if (TROUBLE.test(text)) results.report.push(text);
    }
  } catch (error) {
    // The firmware is installed by now, and a brown-out that drops the port is a finding.
    if (error instanceof Stopped) results.ending = "skipped";
    else if (!(error instanceof Failure && error.kind === "unplugged")) throw error;
  }
  await pulseReset(job.port); // into the game
  return findings(results, installed);
}

/**
 * The boot ROM's noise may come before the mark.
 * @param {string} mark
 * @param {string} line
 */
function after(mark, line) {
  return line.includes(mark) ? line.slice(line.indexOf(mark) + mark.length) : "";
}

/**
 * @param {string} text
 * @returns {Told | null}
 */
function parsed(text) {
  const [part, verdict, ...rest] = text.split("\t");
  /** @type {Told["said"]} */
  const said = {};
  while (rest.length >= 4) said[rest.shift() ?? ""] = rest.splice(0, 3);
  return Object.keys(LANGUAGES).every((code) => code in said) ? { part, verdict, said } : null;
}

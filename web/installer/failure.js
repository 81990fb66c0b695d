/** @import { Words } from "./words/index.js" */

/** What went wrong, by the name of its words. */
export class Failure extends Error {
  /**
   * @param {keyof Words["failures"]} kind
   * @param {string} [detail] In English, for a bug report.
   * @param {Record<string, string>} [said] What to tell the owner as well, by language.
   */
  constructor(kind, detail = "", said = undefined) {
    super(detail);
    this.kind = kind;
    this.said = said;
  }
}

/** The owner chose to end the job, so there is nothing to explain. */
export class Stopped extends Error {}

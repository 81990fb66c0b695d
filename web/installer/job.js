// One piece of work on a board, from the choice of its port to the screen that ends it.

import { Failure, Stopped } from "./failure.js";
import { rules } from "./plan.js";
import { Progress } from "./progress.js";
import { show } from "./screens/frame.js";
import { question } from "./screens/question.js";
import { asleep, working } from "./screens/working.js";

/** @import { Rules } from "./plan.js" */
/** @import { Screen } from "./screens/frame.js" */
/** @import { Question } from "./screens/question.js" */

export class Job {
  progress = new Progress();
  #stopper = new AbortController();
  signal = this.#stopper.signal;
  /** @type {(() => Promise<void>)[]} */
  #endings = [];

  /**
   * @param {SerialPort} port
   * @param {Rules} rules
   */
  constructor(port, rules) {
    this.port = port;
    this.rules = rules;
  }

  /**
   * The port is closed, and the board plays again, before the last screen is returned.
   * @param {SerialPort} port
   * @param {(job: Job) => Promise<Screen>} work
   */
  static async run(port, work) {
    show(working(new Progress()));
    const job = new Job(port, await rules());
    const unplugged = () => job.#stopper.abort(new Failure("unplugged"));
    /** @param {Event} event */
    const stay = (event) => event.preventDefault();
    port.addEventListener("disconnect", unplugged);
    addEventListener("beforeunload", stay);
    job.showProgress();
    try {
      return await work(job);
    } finally {
      for (const ending of job.#endings.reverse()) await ending();
      port.removeEventListener("disconnect", unplugged);
      removeEventListener("beforeunload", stay);
    }
  }

  showProgress() {
    show(working(this.progress));
  }

  /** @param {() => Promise<void>} ending */
  atEnd(ending) {
    this.#endings.push(ending);
  }

  stop() {
    this.#stopper.abort(new Stopped());
  }

  /**
   * @template Result
   * @param {Promise<Result>} promise
   * @returns {Promise<Result>}
   */
  unlessStopped(promise) {
    return new Promise((resolve, reject) => {
      promise.then(resolve, reject);
      if (this.signal.aborted) reject(this.signal.reason);
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
    });
  }

  /**
   * Returns the name of the answer. Cancelling ends the job.
   * @param {Question} asked
   * @returns {Promise<string>}
   */
  async ask(asked) {
    const answer = await this.unlessStopped(
      new Promise((resolve) => show(question(asked, resolve))),
    );
    this.showProgress();
    if (answer === null) throw new Stopped();
    return answer;
  }

  /**
   * @param {() => Promise<boolean>} wait
   * @param {(() => void) | null} restart
   */
  async whileAsleep(wait, restart) {
    show(asleep(restart, () => this.stop()));
    const answers = await wait();
    this.showProgress();
    return answers;
  }
}

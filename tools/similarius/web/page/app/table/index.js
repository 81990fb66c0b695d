// The table view: it draws what view.py says, and sends taps to commands.py.

import { nothing, render } from "../vendor/lit-html.js";
import { listen } from "./input.js";
import { connect, forgetAnswers, overlays } from "./link.js";
import { notice } from "./prompts/confirm.js";
import { shell } from "./shell.js";
import { step } from "./steps/index.js";
import { speak, words } from "./words/index.js";

/** @import { View } from "./view.js" */

export class TableView {
  #root;
  /** @type {View | undefined} */
  #view;
  /** @type {import("./input.js").Shown | undefined} */
  #shown;
  /** @type {unknown} what the stage shows, under any prompt */
  #staged;
  #lost = false;

  /**
   * @param {HTMLElement} root
   * @param {Omit<import("./link.js").Engine, "redraw">} engine
   */
  constructor(root, engine) {
    this.#root = root;
    connect({ ...engine, redraw: () => this.#draw() });
    matchMedia("(min-aspect-ratio: 1)").addEventListener("change", () => this.#draw());
    listen(root, () => this.#shown);
  }

  /** @param {View} view */
  show(view) {
    if (view.revision !== this.#view?.revision) forgetAnswers();
    // Nothing may hide the end of a minute, nor outlive the step that it was opened for.
    if (view.alarm) overlays.pages = [];
    if (view.step !== this.#view?.step) overlays.prompt = null;
    const lost = view.lost && !this.#lost;
    [this.#view, this.#lost] = [view, view.lost];
    speak(view.language);
    if (lost) overlays.prompt = notice(words.setAside, [words.setAsideHelp]);
    this.#root.hidden = false;
    this.#draw();
  }

  /** The game may be another one by the time it is shown again. */
  hide() {
    Object.assign(overlays, { pages: [], prompt: null, toast: "" });
    this.#view = this.#shown = this.#staged = undefined;
    this.#root.hidden = true;
    delete this.#root.dataset.step;
    render(nothing, this.#root);
  }

  #draw() {
    const [root, view] = [this.#root, this.#view];
    if (!view) return;
    const page = overlays.pages.at(-1);
    const screen = (page ?? step)(view);
    const asked = overlays.prompt?.(view);
    root.dataset.step = view.step;
    render(shell(view, screen, asked), root);

    const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
    if (asked && !dialog.open) dialog.showModal();
    if (!asked && dialog.open) dialog.close();

    const staged =
      page ?? `${view.step} ${view.game?.round.index} ${view.alarm} ${view.practice?.line}`;
    const place = overlays.prompt ?? (view.faces && !page ? JSON.stringify(view.faces) : staged);
    if (staged !== this.#staged) root.querySelector(".stage")?.scrollTo(0, 0);
    if (asked ? place !== this.#shown?.place : staged !== this.#staged)
      this.#focus(asked && dialog);
    this.#staged = staged;
    this.#shown = { screen: asked ?? screen, alarm: view.alarm, place };
  }

  /**
   * A screen reader then says where the table is, and Enter is free for the main action.
   * @param {HTMLElement | undefined} dialog
   */
  #focus(dialog) {
    // Beside names to pick from, a phone's keyboard would only be in the way.
    const typing =
      dialog && !dialog.querySelector(".names button") && dialog.querySelector("input");
    const start = typing || (dialog ?? this.#root).querySelector(dialog ? "h2" : ".alarm");
    const target = start ?? this.#root.querySelector("h1");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
}

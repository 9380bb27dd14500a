// Every stop of the clock is asked for here. Only the player's own pause is saved.
import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import type { Dialog } from "../../shared/widgets/dialog";
import type { Engine } from "../engine";

/** After this long without input, the clock stops until there is some. */
const IDLE_MILLIS = 60_000;
const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel", "click"];

export class Pause {
  /** Whether the table stays in view although the clock stands, for a dialog that changes its look. */
  showsTable = false;
  readonly #main: HTMLElement;
  readonly #engine: Engine;
  #idle: AbortController | undefined;

  constructor(main: HTMLElement, engine: Engine) {
    this.#main = main;
    this.#engine = engine;
  }

  /** Whether the clock stands for a reason that also stops play, which being idle does not. */
  get holdsPlay(): boolean {
    return this.#engine.held && !this.#idle;
  }

  async afterCutting(signal: AbortSignal): Promise<void> {
    this.#stopWhenIdle(signal);
    await this.#engine.refresh();
    if (!this.#engine.held) this.#focus();
  }

  async set(paused: boolean): Promise<void> {
    await this.#engine.act({ kind: paused ? "pause" : "resume" });
    this.#focus();
  }

  behind(dialog: Dialog, { showsTable = false } = {}): void {
    this.showsTable = showsTable;
    onAbort(dialog.signal, () => {
      this.showsTable = false;
    });
    this.#engine.hold(dialog.signal);
  }

  #stopWhenIdle(signal: AbortSignal): void {
    let timer = 0;
    const stop = (): void => {
      if (this.#engine.held) return;
      this.#idle = new AbortController();
      this.#engine.hold(this.#idle.signal);
    };
    const noteInput = (): void => {
      this.#idle?.abort();
      this.#idle = undefined;
      clearTimeout(timer);
      timer = window.setTimeout(stop, IDLE_MILLIS);
    };
    for (const type of INPUTS)
      addEventListener(type, noteInput, { capture: true, passive: true, signal });
    onAbort(signal, () => clearTimeout(timer));
    noteInput();
  }

  #focus(): void {
    const paused = this.#engine.view.open?.paused;
    find(this.#main, paused ? ".jigsaw-paused button" : ".jigsaw-stage").focus();
  }
}

// Every stop of the clock is asked for here. Only the player's own pause is saved.
import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import type { Dialog } from "../../shared/widgets/dialog";
import type { Engine } from "../engine";

export class Pause {
  /** Whether the table stays in view although the clock stands, for a dialog that changes its look. */
  showsTable = false;
  readonly #main: HTMLElement;
  readonly #engine: Engine;

  constructor(main: HTMLElement, engine: Engine) {
    this.#main = main;
    this.#engine = engine;
  }

  async afterCutting(): Promise<void> {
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

  #focus(): void {
    const paused = this.#engine.view.open?.paused;
    find(this.#main, paused ? ".jigsaw-paused button" : ".jigsaw-stage").focus();
  }
}

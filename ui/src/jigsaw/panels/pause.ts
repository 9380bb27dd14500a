// Every pause and resumption of the clock is asked for here.
import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { type Dialog, dialogIsOpen } from "../../shared/widgets/dialog";
import type { Engine } from "../engine";

export class Pause {
  /** Whether the table stays in view although the clock stands, for a dialog that changes its look. */
  showsTable = false;
  readonly #main: HTMLElement;
  readonly #engine: Engine;
  readonly #signal: AbortSignal;

  constructor(main: HTMLElement, engine: Engine, signal: AbortSignal) {
    this.#main = main;
    this.#engine = engine;
    this.#signal = signal;
  }

  /** The time that it takes to cut the pieces is not the player's. */
  whileCutting(): void {
    if (this.#engine.view.open?.running) void this.#run(false);
  }

  afterCutting(): Promise<unknown> {
    return dialogIsOpen() ? this.#run(false) : this.set(false);
  }

  async set(paused: boolean): Promise<void> {
    await this.#run(!paused);
    find(this.#main, paused ? ".jigsaw-paused button" : ".jigsaw-stage").focus();
  }

  /** The clock runs again as the dialog closes, ahead of anything that its buttons go on to do. */
  behind(dialog: Dialog, { showsTable = false } = {}): void {
    const { dataset } = this.#main;
    if (dataset.state === "paused") return;
    this.showsTable = showsTable;
    void this.#run(false);
    onAbort(dialog.signal, async () => {
      const isCut = dataset.state === "playing" || dataset.state === "paused";
      if (isCut && !this.#signal.aborted) await this.#run(true);
      if (!dialogIsOpen()) this.showsTable = false;
    });
  }

  #run(running: boolean): Promise<unknown> {
    return this.#engine.act({ kind: running ? "run" : "pause" });
  }
}

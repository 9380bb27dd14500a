import type { Bank } from "../bindings/war/Bank";
import type { Bet } from "../bindings/war/Bet";
import type { Call } from "../bindings/war/Call";
import { choiceButtons, find, findAll, setText } from "../shared/dom";
import { numberText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { playSound } from "../shared/sound/audio";
import { announce, showAndAnnounce } from "../shared/widgets/announcer";
import { CHIPS } from "./sounds";

export interface Betting {
  place(bet: Bet): unknown;
  /** Whether cards are moving, and so a bet is already riding on them. */
  isInRound(): boolean;
}

/** The chips and the bank. A bet is for the next draw. */
export class BettingPanel {
  readonly #table: HTMLElement;
  readonly #betting: Betting;
  readonly #showCall: (call: Call) => void;
  readonly #showPoints: (points: string) => void;
  /** As it stood before the round on show. */
  #bank: Bank | null = null;
  #chosen: Bet | undefined;

  constructor(table: HTMLElement, betting: Betting) {
    this.#table = table;
    this.#betting = betting;
    this.#showCall = choiceButtons<Call>(find(table, ".war-calls"), (on) => this.#change({ on }));
    this.#showPoints = choiceButtons(find(table, ".war-chips"), (points) =>
      this.#change({ points: Number(points) }),
    );
  }

  show(bank: Bank | null): void {
    const table = this.#table;
    this.#bank = bank;
    find(table, ".war-bets").hidden = !bank;
    if (!bank) return;
    showBalance(table, bank.points);
    this.#choose(bank.bet);
    showAndAnnounce(find(table, ".war-broke"), bank.points > 0 ? "" : say("war-broke"));
    for (const [points, chip] of findAll(table, ".war-chips button").entries()) {
      chip.setAttribute("aria-disabled", `${points > bank.points}`);
    }
  }

  /** Takes away the note that a change came too late for its round. */
  forgetLateBet(): void {
    setText(find(this.#table, ".war-late-bet"), "");
  }

  #change(to: Partial<Bet>): void {
    if (!this.#bank || !this.#chosen) return;
    const bet = { ...this.#chosen, ...to };
    if (bet.points > this.#bank.points) return;
    this.#betting.place(bet);
    // Shown at once: while cards move, the engine's bank would give the round away.
    this.#choose(bet);
    playSound(CHIPS);
    const riding = this.#bank.bet;
    const isLate =
      this.#betting.isInRound() && (bet.on !== riding.on || bet.points !== riding.points);
    // A button that has the focus is spoken as pressed. A key has no such answer.
    if (!document.activeElement?.closest(".war-bets")) announce(say("war-bet-spoken", bet));
    showAndAnnounce(find(this.#table, ".war-late-bet"), isLate ? say("war-late-bet", riding) : "");
  }

  #choose(bet: Bet): void {
    this.#chosen = bet;
    this.#showCall(bet.on);
    this.#showPoints(`${bet.points}`);
  }
}

export function showBalance(table: HTMLElement, points: number): void {
  setText(find(table, ".war-bank strong"), numberText(points));
}

/** What the last bet won or lost, beside the bank and the verdict. Nothing for 0. */
export function showPayout(table: HTMLElement, change: number): void {
  const payout = find(table, ".war-payout");
  payout.dataset.tone = change > 0 ? "won" : "lost";
  const signed = numberText(change, { signDisplay: "always" }).replace("-", "−");
  setText(payout, change === 0 ? "" : signed);
  const { dataset } = find(table, ".war-verdict");
  if (change === 0) delete dataset.bet;
  else dataset.bet = say("war-payout", { change: signed });
}

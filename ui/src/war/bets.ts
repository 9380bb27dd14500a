import type { Bank } from "../bindings/war/Bank";
import type { Bet } from "../bindings/war/Bet";
import type { Call } from "../bindings/war/Call";
import { choiceButtons, find, findAll, setText } from "../shared/dom";
import { playSound } from "../shared/sound/audio";
import { CHIPS } from "./sounds";

/** Wires the chips, and returns the function that shows a bank. A bet is for the next draw. */
export function bettingPanel(
  table: HTMLElement,
  place: (bet: Bet) => unknown,
): (bank: Bank | null) => void {
  const panel = find(table, ".war-bets");
  let shown: Bank | null = null;
  const change = (to: Partial<Bet>): void => {
    if (!shown) return;
    const bet = { ...shown.bet, ...to };
    if (bet.points > shown.points) return;
    place(bet);
    // Shown at once: while cards move, the engine's bank would give the round away.
    showBet(bet);
    shown = { ...shown, bet };
    playSound(CHIPS);
  };
  const showCall = choiceButtons<Call>(find(panel, ".war-calls"), (on) => change({ on }));
  const showPoints = choiceButtons(find(panel, ".war-chips"), (points) =>
    change({ points: Number(points) }),
  );
  const showBet = ({ on, points }: Bet): void => {
    showCall(on);
    showPoints(`${points}`);
  };
  return (bank) => {
    shown = bank;
    panel.hidden = !bank;
    if (!bank) return;
    showBalance(table, bank.points);
    showBet(bank.bet);
    setText(
      find(panel, ".war-broke"),
      bank.points > 0 ? "" : "Out of points: play on for the cards.",
    );
    for (const [points, chip] of findAll(panel, ".war-chips button").entries()) {
      chip.setAttribute("aria-disabled", `${points > bank.points}`);
    }
  };
}

export function showBalance(table: HTMLElement, points: number): void {
  setText(find(table, ".war-bank strong"), `${points}`);
}

/** What the last bet won or lost, beside the bank and the verdict. Nothing for 0. */
export function showPayout(table: HTMLElement, change: number): void {
  const payout = find(table, ".war-payout");
  payout.dataset.tone = change > 0 ? "won" : "lost";
  setText(payout, change === 0 ? "" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`);
  const { dataset } = find(table, ".war-verdict");
  if (change === 0) delete dataset.bet;
  else dataset.bet = `Bet ${payout.textContent}`;
}

import type { Bank } from "../bindings/war/Bank";
import type { Bet } from "../bindings/war/Bet";
import type { Call } from "../bindings/war/Call";
import { playSound } from "../shared/audio";
import { choiceButtons, find, findAll, setText } from "../shared/dom";
import { CHIPS } from "./sounds";

/** Wires the chips, and returns the function that shows a bank. `place` says if a bet was taken. */
export function bettingPanel(
  table: HTMLElement,
  place: (bet: Bet) => boolean,
): (bank: Bank | null) => void {
  const panel = find(table, ".war-bets");
  let shown: Bank | null = null;
  const change = (to: Partial<Bet>): void => {
    if (!shown) return;
    const bet = { ...shown.bet, ...to };
    if (bet.points > shown.points || !place(bet)) return;
    shown = { ...shown, bet };
    playSound(CHIPS);
  };
  const showCall = choiceButtons<Call>(find(panel, ".war-calls"), (on) => change({ on }));
  const showPoints = choiceButtons(find(panel, ".war-chips"), (points) =>
    change({ points: Number(points) }),
  );
  return (bank) => {
    shown = bank;
    panel.hidden = !bank;
    if (!bank) return;
    setText(find(panel, ".war-bank strong"), `${bank.points}`);
    showCall(bank.bet.on);
    showPoints(`${bank.bet.points}`);
    for (const [points, chip] of findAll(panel, ".war-chips button").entries()) {
      chip.setAttribute("aria-disabled", `${points > bank.points}`);
    }
  };
}

/** What the last bet won or lost, beside the bank. Nothing for 0. */
export function showPayout(table: HTMLElement, change: number): void {
  const payout = find(table, ".war-payout");
  payout.dataset.tone = change > 0 ? "won" : "lost";
  setText(payout, change === 0 ? "" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`);
}

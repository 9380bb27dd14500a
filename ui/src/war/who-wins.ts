// "Who wins?": the two cards and the swords become buttons, and a wrong answer brings up the ranks.
import type { DuelView } from "../bindings/war/DuelView";
import type { Side } from "../bindings/war/Side";
import type { Sides } from "../bindings/war/Sides";
import { element, find, onClick } from "../shared/dom";
import { focusArea } from "../shared/focus";
import { say } from "../shared/i18n/messages";
import { SIDES } from "./board";
import { RANKS } from "./cards/card";
import { type Flier, transformOf } from "./show/flight";
import { cardName, rankSign } from "./words";

const answerButton = (table: HTMLElement, side: Side): HTMLElement =>
  find(table, `.war-answer[data-side="${side}"]`);

export function onAnswer(table: HTMLElement, answer: (higher: Side | null) => void): void {
  for (const side of SIDES) answerButton(table, side).addEventListener("click", () => answer(side));
  onClick(table, ".war-same", () => answer(null));
}

export function drawQuestion(
  table: HTMLElement,
  play: DuelView,
  rows: Sides<Flier[]>,
  mistaken: boolean,
): void {
  if (play.awaits !== "answer") {
    putQuestionAway(table);
    return;
  }
  find(table, ".war-answers").hidden = false;
  const ranks = { player: 0, computer: 0 };
  for (const side of SIDES) {
    const [card, flier] = [play.rows[side].at(-1), rows[side].at(-1)];
    if (!card || !flier) continue;
    ranks[side] = card.rank;
    const button = answerButton(table, side);
    button.style.transform = transformOf(flier.pose);
    button.setAttribute("aria-label", say("war-answer", { card: cardName(card) }));
  }
  const ladder = find(table, ".war-ladder");
  ladder.hidden = !mistaken;
  if (mistaken) find(ladder, "ol").replaceChildren(...RANKS.map((rank) => rung(rank, ranks)));
}

export function putQuestionAway(table: HTMLElement): void {
  const answers = find(table, ".war-answers");
  if (answers.contains(document.activeElement)) focusArea(find(table, ".war-zone"));
  answers.hidden = find(table, ".war-ladder").hidden = true;
}

function rung(rank: number, ranks: Sides<number>): HTMLElement {
  const step = element("li", "", rankSign(rank));
  step.style.setProperty("--rung", `${RANKS.indexOf(rank) / (RANKS.length - 1)}`);
  const sides = SIDES.filter((side) => ranks[side] === rank);
  if (sides.length > 0) step.dataset.side = sides.length > 1 ? "both" : sides[0];
  return step;
}

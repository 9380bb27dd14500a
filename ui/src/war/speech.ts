// What a screen reader is told of the table at rest. A round tells itself as it is shown.
import type { DuelView } from "../bindings/war/DuelView";
import { find } from "../shared/dom";
import { describeBy } from "../shared/focus";
import { say, sentences } from "../shared/i18n/messages";
import { playsItself } from "./pace";
import { turnText } from "./tactics/hands";
import { cardName, nameOf, spokenQuestion } from "./words";

/** Gives the battle zone the keys of this kind of game as its description. */
export function describeKeys(table: HTMLElement, play: DuelView): void {
  const applies = {
    draw: !play.tactics && !play.rivalry && play.drawEvery === null,
    pause: playsItself(play),
    bet: play.bank !== null,
    hand: play.tactics !== null,
    piles: play.rivalry !== null,
    answer: play.awaits === "answer",
  };
  const keys = Object.entries(applies).flatMap(([name, wanted]) =>
    wanted ? find(table, `[data-keys="${name}"]`) : [],
  );
  describeBy(find(table, ".war-zone"), keys);
}

/** For a player who comes back to a game. */
export function standingText({ counts, rivalry }: DuelView): string {
  return say("war-standing-spoken", {
    near: nameOf("player", rivalry),
    far: nameOf("computer", rivalry),
    nearScore: counts.player,
    farScore: counts.computer,
  });
}

/** What the game waits for, unless that is just the next draw. */
export function promptText(play: DuelView): string {
  const { awaits, outcome, rows, tactics } = play;
  const [player, computer] = [rows.player.at(-1), rows.computer.at(-1)];
  if (outcome) return "";
  if (awaits === "lay") return say("war-lay");
  if (awaits === "answer" && player && computer) return spokenQuestion({ player, computer });
  if (!tactics) return "";
  const isReply = computer && rows.computer.length > rows.player.length;
  return sentences(
    isReply && say("war-they-lead", { card: cardName(computer) }),
    turnText(play),
    ...tactics.hand.map(
      (card, at) => card && say("war-hand-spoken", { key: at + 1, card: cardName(card) }),
    ),
  );
}

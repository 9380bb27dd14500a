import type { Beaten } from "../bindings/sliding/Beaten";
import { element } from "../shared/dom";
import { numberText } from "../shared/i18n/format";
import { say, sentences } from "../shared/i18n/messages";
import { facts } from "../shared/plays/words";
import { sameLevel } from "./grid";
import { paceText, timeText } from "./solves/tables";
import type { View } from "./types";
import { exactTime, parText, resultTime } from "./words";

export interface Figure {
  label: string;
  value: string;
  /** Shown in place of the label, when the figure is a new record. */
  praise?: string;
}

export interface Result {
  title: string;
  figures: Figure[];
  text: string;
  /** The pace, and the player's best and average at this level. */
  beside?: string;
}

/** How the game ended, if it has. */
export function resultOf(view: View): Result | undefined {
  const { phase, origin, par, inPlace } = view;
  const tiles = view.board.length - 1;
  const moves: Figure = { label: say("sliding-moves"), value: numberText(view.moves) };
  const unfinished = [moves, { label: say("sliding-in-place"), value: `${inPlace}/${tiles}` }];
  const writeTime = view.options.speed ? exactTime : resultTime;
  switch (phase.kind) {
    case "won": {
      const time: Figure = { label: say("sliding-time"), value: writeTime(view.elapsed) };
      const beaten = recordsBeaten(view);
      if (beaten?.moves) moves.praise = say("sliding-new-best-moves");
      if (beaten?.time) time.praise = say("sliding-new-best-time");
      const notes = [
        origin.kind === "daily" && say("sliding-daily-solved"),
        par && parText(view.moves, par),
        !view.setsRecords &&
          say(view.coached ? "sliding-coached-note" : "sliding-known-board-note"),
      ];
      const text = sentences(...notes);
      return {
        title: say("sliding-won"),
        figures: [moves, time],
        text,
        beside: besideText(view, writeTime),
      };
    }
    case "timeUp": {
      const text = say("sliding-time-up-note", { inPlace, tiles });
      return { title: say("sliding-time-up"), figures: unfinished, text };
    }
    case "gaveUp": {
      const text = say("sliding-gave-up-note");
      return { title: say("sliding-gave-up"), figures: unfinished, text };
    }
    default:
      return undefined;
  }
}

function besideText(
  { records, level, movesASecond }: View,
  write: (millis: number) => string,
): string {
  const row = records.find((row) => sameLevel(row.level, level));
  const parts = [
    row?.best && say("sliding-your-best", { time: write(row.best.time) }),
    row?.average && say("sliding-your-average", { time: timeText(row.average, write) }),
    movesASecond !== null && say("sliding-your-pace", { pace: paceText(movesASecond) }),
  ];
  return facts(...parts);
}

export function recordsBeaten({ phase }: View): Beaten | undefined {
  return phase.kind === "won" ? phase.beaten : undefined;
}

/** All but the title, which names the card. */
export function resultSpeech({ figures, text }: Result): string {
  const said = figures.map(({ label, value, praise }) =>
    say(praise ? "sliding-say-best-figure" : "sliding-say-figure", { label, value }),
  );
  return sentences(...said, text);
}

export function figureBox({ label, value, praise }: Figure): HTMLElement {
  const term = element("dt", "", praise ?? label);
  return element("div", praise ? "beaten" : "", term, element("dd", "", value));
}

import type { Advice } from "../../bindings/sliding/Advice";
import type { Aim } from "../../bindings/sliding/Aim";
import { say } from "../../shared/i18n/messages";
import { rowAndColumn } from "../grid";

const AIMS: Record<Aim, string> = {
  place: "sliding-aim-place",
  park: "sliding-aim-park",
  bring: "sliding-aim-bring",
  turnIn: "sliding-aim-turn-in",
  free: "sliding-aim-free",
  parkAgain: "sliding-aim-park-again",
  rotate: "sliding-aim-rotate",
};

/** What the step sets out to do. */
export function aimText(advice: Advice, width: number): string {
  const { aim, tile, partner, inColumn, clockwise, way } = advice;
  const [row, column] = rowAndColumn(advice.target, width);
  const line = inColumn ? "column" : "row";
  const facts = { tile, partner: partner ?? 0, row: row + 1, column: column + 1, line };
  const isHalfIn = aim === "turnIn" && way === (inColumn ? "left" : "up");
  const turn = clockwise ? "clockwise" : "anticlockwise";
  return say(isHalfIn ? "sliding-aim-finish" : AIMS[aim], { ...facts, turn });
}

/** How to get on with it: where the gap must go, and not which tiles take it there. */
export function tipText({ aim, tile, partner, way: direction, ready }: Advice): string {
  if (aim === "rotate") return say("sliding-tip-rotate");
  if (ready) return say("sliding-tip-slide", { tile, direction });
  const spares = partner !== null && (aim === "bring" || aim === "turnIn");
  return spares
    ? say("sliding-tip-gap-sparing", { tile, direction, partner })
    : say("sliding-tip-gap", { tile, direction });
}

export function lessonTitle({ lesson }: Pick<Advice, "lesson">): string {
  return say("sliding-lesson", { lesson });
}

import { reducedMotion } from "../shared/backend/settings";
import { find, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { flourish, release } from "../shared/timeline";
import { liveClock } from "../shared/widgets/clock";
import type { View } from "./types";
import { countText, exactTime, levelText } from "./words";

const BOUNCE_MILLIS = 160;
/** Often enough to run, and not a round number, so that all the digits change. */
const EXACT_CLOCK_MILLIS = 47;

export interface Counters {
  draw(view: View): void;
  /** Shows where a replay has got to, in place of the game's own figures. */
  drawReplay(move: string, toGo: string): void;
}

/** The header bar: moves, time or the countdown, and par. */
export function createCounters(root: HTMLElement, signal: AbortSignal): Counters {
  const counter = (name: string) => {
    const box = find(root, `.counter-${name}`);
    return { box, label: find(box, "dt"), value: find(box, "dd") };
  };
  const level = counter("level");
  const moves = counter("moves");
  const time = counter("time");
  const par = counter("par");
  const bar = find(root, ".time-bar");
  const remaining = find(bar, "span");
  const coachedTag = find(root, ".coached-tag");
  let limit: number | null = null;
  let isExact = false;
  let counted: number | undefined;
  let lastMoveAt = 0;
  let draining: Animation | undefined;

  const setClock = liveClock((elapsed) => {
    const left = limit === null ? null : Math.ceil((limit - elapsed) / 1000) * 1000;
    setText(time.value, isExact && left === null ? exactTime(elapsed) : clockText(left ?? elapsed));
  }, signal);

  const drain = ({ elapsed, clockRuns }: View): void => {
    if (draining) release(draining);
    if (limit === null) return;
    draining = remaining.animate({ translate: ["0", "-100%"] }, { duration: limit, fill: "both" });
    draining.currentTime = elapsed;
    if (!clockRuns) draining.pause();
  };

  /** A quick run of moves bounces once: a number that never settled could not be read. */
  const bounce = (): void => {
    const settled = performance.now() - lastMoveAt > BOUNCE_MILLIS;
    lastMoveAt = performance.now();
    if (!settled || isExact || reducedMotion()) return;
    flourish(moves.value, { scale: [1, 1.25, 1] }, { duration: BOUNCE_MILLIS, easing: "ease-out" });
  };

  const draw = (view: View): void => {
    const hidden = view.options.hideCounters && !view.review;
    limit = view.review ? null : view.timeLimit;
    isExact = view.options.speed;
    level.box.hidden = !hidden;
    moves.box.hidden = hidden;
    time.box.hidden = hidden && limit === null;
    time.box.classList.toggle("countdown", limit !== null);
    bar.hidden = limit === null;
    setText(level.value, levelText(view.level));
    const isFree = view.phase.kind === "free" && !view.review;
    const prompt = say(view.options.speed ? "sliding-speed-prompt" : "sliding-shuffle-to-start");
    const parMoves = view.review?.isGuest ? view.review.best?.moves.length : view.par?.moves;
    par.box.hidden = !isFree && !view.hasPar && !view.review?.best;
    coachedTag.hidden = !view.coached || view.review !== null;
    par.box.classList.toggle("prompt", isFree);
    setText(par.label, isFree ? say("sliding-free-play") : say("sliding-par"));
    setText(par.value, isFree ? prompt : countText(parMoves));
    setText(moves.label, view.review ? say("sliding-review-move") : say("sliding-moves"));
    setText(
      time.label,
      view.review
        ? say("sliding-review-to-go")
        : limit === null
          ? say("sliding-time")
          : say("sliding-time-left"),
    );
    setClock(view.elapsed, view.clockRuns, isExact ? EXACT_CLOCK_MILLIS : undefined);
    drain(view);
    setText(moves.value, countText(view.moves));
    if (counted !== undefined && view.moves > counted) bounce();
    counted = view.moves;
  };

  const drawReplay = (move: string, toGo: string): void => {
    setText(moves.value, move);
    setText(time.value, toGo);
  };

  return { draw, drawReplay };
}

import type { Distance } from "../bindings/sliding/Distance";
import type { Review } from "../bindings/sliding/Review";
import type { Shape } from "../bindings/sliding/Shape";
import { reducedMotion } from "../shared/backend/settings";
import { choiceButtons, find, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { type Shortcuts, shortcutFor } from "../shared/input/keys";
import { onAbort, within } from "../shared/lifetime";
import { addLayer } from "../shared/router";
import { playSound } from "../shared/sound/audio";
import { Timeline } from "../shared/timeline";
import { announce, showAndAnnounce } from "../shared/widgets/announcer";
import type { Board } from "./board";
import { chartOf } from "./chart";
import type { Context } from "./context";
import type { Counters } from "./counters";
import { positions } from "./grid";
import { openNotation } from "./notation";
import { sounds } from "./sounds";
import type { Draw } from "./types";
import { NOTHING, slideText } from "./words";

const STEP_MILLIS = 380;
const STEP_KEYS: Shortcuts<1 | -1> = { arrowleft: -1, arrowright: 1 };

type TrackName = "played" | "rest" | "best";

interface Track {
  shape: Shape;
  notation: string[];
  moves: number[];
  boards: number[][];
  /** Empty until the solver has measured them. */
  distances: Distance[];
}

export interface Replayer {
  draw: Draw;
  onKey(event: KeyboardEvent): void;
  /** Keeps the replay where it is while a dialog is in the way. */
  holdDuring(interruption: Promise<unknown>): Promise<void>;
}

function trackOf(review: Review, name: TrackName): Track {
  const { start, moves, optimal, notation } = review[name] ?? review.played;
  const boards = positions(start, moves);
  const countdown = (): Distance[] =>
    boards.map((_, move) => ({ moves: moves.length - move, exact: optimal }));
  const distances = name === "played" ? (review.distances ?? []) : countdown();
  return { shape: review.shape, moves, boards, distances, notation };
}

function captionOf(review: Review, name: TrackName, wrongWay: number): string {
  const { distances, [name]: replay } = review;
  if (name !== "played" && replay) {
    const moves = replay.moves.length;
    return say(replay.optimal ? "sliding-review-optimal" : "sliding-review-best-known", { moves });
  }
  if (!distances && !review.isMeasured) return say("sliding-review-too-large");
  if (!distances) return say("sliding-review-measuring");
  if (wrongWay === 0) return say("sliding-review-never-rose");
  const isExact = distances.every(({ exact }) => exact);
  return say(isExact ? "sliding-review-rose" : "sliding-review-rose-about", { moves: wrongWay });
}

/** Replays a finished game or its best solution on the board, while the view holds a review. */
export function createReview(context: Context, board: Board, counters: Counters): Replayer {
  const { root, signal, act } = context;
  const timeline = new Timeline(signal);
  const slider = find(root, ".chart input", HTMLInputElement);
  const replayButton = find(root, ".replay");
  let open: AbortController | undefined;
  let name: TrackName = "played";
  let track: Track = {
    shape: context.view().level.shape,
    notation: [],
    moves: [],
    boards: [],
    distances: [],
  };
  let at = 0;
  let subject = "";

  const goTo = (move: number): void => {
    const position = track.boards[move];
    if (!position) return;
    board.show(
      { board: position, shape: track.shape },
      Math.abs(move - at) === 1 ? "slide" : "jump",
    );
    at = move;
    const { length } = track.moves;
    const distance = track.distances[at];
    const toGo = distance ? `${distance.exact ? "" : "≈"}${distance.moves}` : NOTHING;
    counters.drawReplay(`${at}/${length}`, toGo);
    slider.max = `${length}`;
    slider.value = `${at}`;
    slider.setAttribute(
      "aria-valuetext",
      say("sliding-review-position", { move: at, moves: length, toGo }),
    );
    find(root, ".chart").style.setProperty("--at", `${at / Math.max(1, length)}`);
    find(root, ".step-back").setAttribute("aria-disabled", `${at === 0}`);
    find(root, ".step-forward").setAttribute("aria-disabled", `${at === length}`);
  };

  const step = (by: 1 | -1): void => {
    timeline.skip();
    const [tile, after] = [track.moves[Math.min(at, at + by)], track.boards[at + by]];
    if (!tile || !after) return;
    announce(slideText(after, track.shape.width, [tile]));
    playSound(sounds.slide);
    goTo(at + by);
  };

  const showPlaying = (): void => {
    const name = say(timeline.playing ? "sliding-pause" : "sliding-review-play");
    replayButton.setAttribute("aria-label", name);
    replayButton.classList.toggle("stopped", !timeline.playing);
  };
  const play = (): void => {
    if (at === track.moves.length) goTo(0);
    void timeline.play(async (stage) => {
      while (at < track.moves.length) {
        await stage.wait(STEP_MILLIS);
        playSound(sounds.click);
        goTo(at + 1);
      }
    }, showPlaying);
    showPlaying();
  };

  const drawTrack = (review: Review, move: number): void => {
    track = trackOf(review, name);
    const chart = chartOf(track.distances.map(({ moves }) => moves));
    for (const path of ["line", "area", "losses", "bands"] as const) {
      find(root, `.chart-${path}`, SVGPathElement).setAttribute("d", chart[path]);
    }
    showAndAnnounce(find(root, ".chart-caption"), captionOf(review, name, chart.wrongWay));
    find(root, ".tracks [value=played]").hidden = review.played.moves.length === 0;
    find(root, ".tracks [value=rest]").hidden = !review.rest;
    find(root, ".tracks [value=best]").hidden = !review.best;
    find(root, ".for-review .try-again").hidden = review.isGuest;
    showTrack(name);
    goTo(move);
  };

  const chooseTrack = (chosen: TrackName): void => {
    const { review } = context.view();
    timeline.skip();
    name = chosen;
    if (review) drawTrack(review, 0);
  };
  const showTrack = choiceButtons(find(root, ".tracks"), chooseTrack);
  const close = (): void => void act({ kind: "closeReview" });
  onClick(root, ".review-close", close);
  onAbort(signal, () => open && close());
  onClick(root, ".copy-replay", () => holdDuring(openNotation(context, track.notation).closed));
  onClick(root, ".step-back", () => step(-1));
  onClick(root, ".step-forward", () => step(1));
  replayButton.addEventListener("click", () => (timeline.playing ? timeline.skip() : play()));
  slider.addEventListener("input", () => {
    timeline.skip();
    goTo(slider.valueAsNumber);
  });
  const onKey = (event: KeyboardEvent): void => {
    const by = shortcutFor(event, STEP_KEYS);
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  showPlaying();

  const holdDuring = async (interruption: Promise<unknown>): Promise<void> => {
    timeline.paused = true;
    await interruption;
    timeline.paused = false;
  };

  const draw: Draw = ({ review, phase }) => {
    root.classList.toggle("reviewing", review !== null);
    if (!review) {
      timeline.skip();
      open?.abort();
      open = undefined;
    } else if (open && subject === `${review.isGuest} ${review.played.notation}`) {
      drawTrack(review, at);
    } else {
      // A pasted solution can take the place of one review, and give it back.
      subject = `${review.isGuest} ${review.played.notation}`;
      open?.abort();
      open = within(signal);
      addLayer(close, open.signal);
      at = 0;
      const gaveUp = phase.kind === "gaveUp" && !review.isGuest;
      chooseTrack(gaveUp ? (review.rest ? "rest" : "best") : "played");
      find(root, "main").scrollTo(0, 0);
      replayButton.focus({ preventScroll: true });
      if (!reducedMotion()) play();
    }
  };

  return { draw, onKey, holdDuring };
}

import { report } from "./backend/errors";
import { reducedMotion } from "./backend/settings";
import { aborted, onAbort, within } from "./lifetime";

export interface Timing extends KeyframeAnimationOptions {
  duration: number;
  /** A fade or the like, which is kept when motion is reduced. Others then jump to their end. */
  gentle?: boolean;
}

/** What a script may do. Once its show is over, every promise rejects and the script unwinds. */
export interface Stage {
  /** Aborts when the show ends for any reason: the time to remove what the script has added. */
  signal: AbortSignal;
  wait(millis: number): Promise<void>;
  /** The last frame holds until the show ends. The promise need not be awaited. */
  animate(target: Element, keyframes: Keyframe[], timing: Timing): Promise<void>;
}

/**
 * WebKit keeps an animation for as long as it has a timeline, and after that until a full
 * collection, which is rare. Its keyframes and its element need not wait with it.
 */
export function release(animation: Animation): void {
  animation.cancel();
  animation.timeline = null;
  animation.effect = null;
}

/** A touch of motion that belongs to no show, such as a bounce. Use it in place of `animate`. */
export function flourish(
  target: Element,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): Animation {
  const animation = target.animate(keyframes, timing);
  for (const end of ["finish", "cancel"]) {
    animation.addEventListener(end, () => release(animation), { once: true });
  }
  return animation;
}

/** Plays one show at a time, and owns its speed, pausing, reduced motion and cancellation. */
export class Timeline {
  readonly #screen: AbortSignal;
  readonly #moving = new Set<Animation>();
  #endShow: (() => void) | undefined;
  #speed = 1;
  #paused = false;

  constructor(screen: AbortSignal) {
    this.#screen = screen;
  }

  get playing(): boolean {
    return this.#endShow !== undefined;
  }

  set speed(speed: number) {
    this.#speed = speed;
    for (const animation of this.#moving) animation.playbackRate = speed;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    for (const animation of this.#moving) {
      if (animation.playState === "finished") continue;
      if (paused) animation.pause();
      else animation.play();
    }
  }

  /**
   * Skips the show that is playing and runs `script`. Then `settle` draws the view, whether the
   * script finished, failed or was skipped, unless the screen is gone. Resolves after that.
   */
  play(script: (stage: Stage) => Promise<unknown>, settle: () => void): Promise<void> {
    this.skip();
    const show = within(this.#screen);
    const ended = aborted(show.signal);
    if (show.signal.aborted) return ended;
    const end = (): void => {
      if (show.signal.aborted) return;
      this.#endShow = undefined;
      show.abort();
      settle();
    };
    this.#endShow = end;
    script(this.#stage(show.signal)).catch(report).finally(end);
    return ended;
  }

  /** Ends the show at once. It has settled by the time that this returns. */
  skip(): void {
    this.#endShow?.();
  }

  #stage(signal: AbortSignal): Stage {
    const started: Animation[] = [];
    onAbort(signal, () => {
      started.forEach(release);
      this.#moving.clear();
    });
    const run = (effect: KeyframeEffect): Promise<void> => {
      signal.throwIfAborted();
      const animation = new Animation(effect);
      animation.playbackRate = this.#speed;
      if (this.#paused) animation.pause();
      else animation.play();
      started.push(animation);
      this.#moving.add(animation);
      const done = animation.finished.then(() => {
        this.#moving.delete(animation);
        signal.throwIfAborted();
      });
      done.catch(() => {});
      return done;
    };
    return {
      signal,
      wait: (millis) => run(new KeyframeEffect(null, null, millis)),
      animate: (target, keyframes, { gentle, ...timing }) => {
        const jump = reducedMotion() && !gentle ? { duration: 0, delay: 0, iterations: 1 } : {};
        return run(new KeyframeEffect(target, keyframes, { fill: "both", ...timing, ...jump }));
      },
    };
  }
}

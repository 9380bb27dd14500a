import type { Act, Action, Event, View } from "./types";

/** What every part of the screen is given. */
export interface Context {
  root: HTMLElement;
  signal: AbortSignal;
  act: Act;
  /** As `act`, for what comes of it. A refusal goes to `onRefusal`, if given, and not to a toast. */
  ask(action: Action, onRefusal?: (text: string) => void): Promise<Event[] | undefined>;
  view(): View;
  /** Stops a running clock while a dialog or the file picker is in the way. */
  pauseDuring<Result>(interruption: Promise<Result>): Promise<Result>;
}

export function isUnfinished({ phase }: View): boolean {
  return phase.kind === "playing";
}

export function createContext(parts: Omit<Context, "pauseDuring">): Context {
  const pauseDuring = <Result>(interruption: Promise<Result>): Promise<Result> => {
    if (!parts.view().clockRuns) return interruption;
    parts.act({ kind: "pause" });
    return interruption.finally(() => parts.act({ kind: "resume" }));
  };
  return { ...parts, pauseDuring };
}

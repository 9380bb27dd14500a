import type { Reply } from "../../bindings/Reply";
import { onAbort } from "../lifetime";
import { command, Refused } from "./commands";
import { report } from "./errors";

/** A screen's line to its engine. */
export interface Session<Action, Event, View> {
  /** The engine's latest view, which may be ahead of what is still being animated. */
  readonly view: View;
  /**
   * Sends an action after all earlier ones, so none is dropped or reordered. It never rejects: a
   * refusal or a fault is shown to the player and gives `undefined`.
   */
  act(action: Action): Promise<Reply<Event, View> | undefined>;
  /** Reads the view again and shows it, as when waiting for what an errand finds. */
  refresh(): Promise<unknown>;
}

export interface SessionOptions<Event, View> {
  signal: AbortSignal;
  /** Gets every reply after the first view, in order, and none once `signal` has aborted. */
  show?(events: Event[], view: View): void;
  /** The window was hidden, and the engine's clock has stopped. `show` is called on return. */
  onHidden?(): void;
}

/** One queue for all screens, so that one screen's leaving cannot overtake the next one's opening. */
let queue: Promise<unknown> = Promise.resolve();

/** By game, not by session: a screen that has been left may still have an action on its way. */
const revisions = new Map<string, number>();

function inTurn<Result>(send: () => Promise<Result>): Promise<Result> {
  const result = queue.then(send);
  queue = result.catch(() => {});
  return result;
}

/** Resolves once every action sent so far is answered. */
export function actionsAnswered(): Promise<unknown> {
  return queue;
}

/** Sits down at a game: its clock may run until `signal` aborts, while the window is visible. */
export function openGame<Action, Event, View>(
  game: string,
  options: SessionOptions<Event, View>,
): Promise<Session<Action, Event, View>> {
  return connect(game, options, true);
}

/** Reaches a game without running its clock, as a title screen or Settings does. */
export function peekGame<Action, Event, View>(
  game: string,
  options: SessionOptions<Event, View>,
): Promise<Session<Action, Event, View>> {
  return connect(game, options, false);
}

async function connect<Action, Event, View>(
  game: string,
  { signal, show, onHidden }: SessionOptions<Event, View>,
  seated: boolean,
): Promise<Session<Action, Event, View>> {
  type Answer = Reply<Event, View>;
  const ask = async (name: string, args = {}): Promise<Answer> => {
    const reply = await command<Answer>(name, { game, ...args });
    revisions.set(game, reply.revision);
    return reply;
  };
  const look = (): Promise<Answer> => {
    const present = seated && !document.hidden && !signal.aborted;
    return ask(present ? "open_game" : "peek_game");
  };
  const leave = (): void => void inTurn(() => command("leave_games"));
  const receive = (reply: Answer): Answer => {
    latest = reply;
    if (!signal.aborted) show?.(reply.events, reply.view);
    return reply;
  };
  const refresh = (): Promise<unknown> => inTurn(() => look().then(receive));

  signal.throwIfAborted();
  const first = inTurn(look);
  if (seated) onAbort(signal, leave);
  let latest = await first;
  signal.throwIfAborted();

  const onVisibility = (): void => {
    if (!document.hidden) return void refresh();
    onHidden?.();
    leave();
  };
  if (seated) document.addEventListener("visibilitychange", onVisibility, { signal });

  const send = async (action: Action): Promise<Answer> =>
    receive(await ask("act", { revision: revisions.get(game), action }));
  const fail = (error: unknown): undefined => {
    report(error);
    if (!(error instanceof Refused)) void refresh();
  };
  return {
    get view() {
      return latest.view;
    },
    act: (action) => inTurn(() => send(action)).catch(fail),
    refresh,
  };
}

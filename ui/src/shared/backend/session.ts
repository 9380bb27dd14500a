import type { GameName } from "../../bindings/GameName";
import type { Reply } from "../../bindings/Reply";
import { onAbort } from "../lifetime";
import { command, Refused } from "./commands";
import { report } from "./errors";
import type { ActionOf, EventOf, ViewOf } from "./games";
import { patched } from "./patch";

export interface Answer<Game extends GameName> {
  events: EventOf<Game>[];
  view: ViewOf<Game>;
}

/** A screen's line to its engine. */
export interface Session<Game extends GameName> {
  /** The engine's latest view, which may be ahead of what is still being animated. */
  readonly view: ViewOf<Game>;
  /** Whether `hold` is keeping the clock still. */
  readonly held: boolean;
  /**
   * Sends an action after all earlier ones, so none is dropped or reordered. It never rejects: a
   * refusal or a fault is shown to the player and gives `undefined`. A form can show its own refusals.
   */
  act(
    action: ActionOf<Game>,
    onRefusal?: (text: string) => void,
  ): Promise<Answer<Game> | undefined>;
  /** Reads the view again and shows it, as when waiting for what an errand finds. */
  refresh(): Promise<unknown>;
  /** Keeps the clock still until `until` aborts. Unlike a pause, this is never saved. */
  hold(until: AbortSignal): void;
}

export interface SessionOptions<Game extends GameName> {
  signal: AbortSignal;
  /** Gets every reply after the first view, in order, and none once `signal` has aborted. */
  show?(events: EventOf<Game>[], view: ViewOf<Game>): void;
  /** The window was hidden, and the engine's clock has stopped. `show` is called on return. */
  onHidden?(): void;
  /** As `hold`, from the very start. */
  heldUntil?: AbortSignal;
}

/** One queue for all screens, so that one screen's leaving cannot overtake the next one's opening. */
let queue: Promise<unknown> = Promise.resolve();

/** By game, not by session: a screen that has been left may still have an action on its way. */
const latestOf = new Map<GameName, { revision: number; serial: number; view: unknown }>();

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
export function openGame<Game extends GameName>(
  game: Game,
  options: SessionOptions<Game>,
): Promise<Session<Game>> {
  return connect(game, options, true);
}

/** Reaches a game without running its clock, as a title screen or Settings does. */
export function peekGame<Game extends GameName>(
  game: Game,
  options: SessionOptions<Game>,
): Promise<Session<Game>> {
  return connect(game, options, false);
}

function answerOf<Game extends GameName>(game: Game, reply: Reply): Answer<Game> {
  const view = patched(latestOf.get(game)?.view, reply.view);
  latestOf.set(game, { revision: reply.revision, serial: reply.serial, view });
  return { events: reply.events, view } as Answer<Game>;
}

async function connect<Game extends GameName>(
  game: Game,
  { signal, show, onHidden, heldUntil }: SessionOptions<Game>,
  seated: boolean,
): Promise<Session<Game>> {
  let holds = 0;
  const asking = () => ({ game, known: latestOf.get(game)?.serial ?? null });
  const look = async (): Promise<Answer<Game>> => {
    const present = seated && holds === 0 && !document.hidden && !signal.aborted;
    return answerOf(game, await command(present ? "open_game" : "peek_game", asking()));
  };
  const send = async (action: ActionOf<Game>): Promise<Answer<Game>> => {
    const revision = latestOf.get(game)?.revision ?? 0;
    return receive(answerOf(game, await command("act", { ...asking(), revision, action })));
  };
  const leave = (): void => void inTurn(() => command("leave_games"));
  const receive = (answer: Answer<Game>): Answer<Game> => {
    latest = answer;
    if (!signal.aborted) show?.(answer.events, answer.view);
    return answer;
  };
  const refresh = (): Promise<unknown> => inTurn(() => look().then(receive));
  const fail = (error: unknown): undefined => {
    report(error);
    if (!(error instanceof Refused)) void refresh();
  };

  const countHold = (until: AbortSignal): void => {
    holds++;
    onAbort(until, () => {
      holds--;
      if (!signal.aborted) void refresh();
    });
  };

  signal.throwIfAborted();
  if (heldUntil) countHold(heldUntil);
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

  return {
    get view() {
      return latest.view;
    },
    get held() {
      return holds > 0;
    },
    act: (action, onRefusal) =>
      inTurn(() => send(action)).catch((error) =>
        onRefusal && error instanceof Refused ? void onRefusal(error.message) : fail(error),
      ),
    refresh,
    hold(until) {
      countHold(until);
      leave();
      void refresh();
    },
  };
}

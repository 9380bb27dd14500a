// The table's keys. The whole puzzle can be done with them.

import { find } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { onGameKey, type Shortcuts, shortcutFor } from "../../shared/input/keys";
import { announce } from "../../shared/widgets/announcer";
import { times, type Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import type { Controls } from "./controls";
import { Cursor } from "./cursor";
import type { Hover } from "./pointer";
import { stow } from "./stowing";

type Command = () => unknown;

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
/** The places that Ctrl and an arrow move by. */
const STRIDE = 10;
export const ARROWS: Shortcuts<Vec> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
const STRIDES = Object.fromEntries(
  Object.entries(ARROWS).map(([name, way]) => [`ctrl+${name}`, times(way, STRIDE)]),
);

/** Keys without a modifier must not act while the focus is elsewhere, such as in the app bar. */
export function isForTable({ target }: KeyboardEvent): boolean {
  return (
    target === document.body || (target instanceof Element && !!target.closest(".jigsaw-table"))
  );
}

export function followKeys(
  screen: HTMLElement,
  controls: Controls,
  hover: Hover,
  signal: AbortSignal,
): void {
  const { moves, aids, dock } = controls;
  const { surface, selection } = moves;
  const { scene, viewport, tray } = surface;
  const cursor = new Cursor(controls);
  /** Whether the keys were used since the mouse was, and so say which piece is meant. */
  let byKeys = false;
  /** Keys that come while the engine answers a drop wait their turn, so fast typing loses none. */
  let pending: Promise<unknown> = Promise.resolve();

  const meant = (): Piece | undefined => (byKeys ? undefined : hover.piece()) ?? selection.chosen;

  const hint = async (): Promise<void> => {
    const isOfHole = cursor.isOnBoard && !moves.hand;
    await aids.hint();
    if (isOfHole && byKeys && scene.hole) cursor.goTo(undefined);
  };

  const pickUpOrDrop = async (): Promise<void> => {
    if (moves.hand) {
      const { piece } = moves.hand;
      await moves.drop();
      if (piece.isLoose) selection.choose(piece);
      else if (moves.isActive) cursor.step(0);
    } else if (selection.chosen) {
      cursor.pickUp(selection.chosen);
    } else if (scene.hole) {
      if (scene.hole.isLoose) await hint();
    } else {
      cursor.step(0);
    }
  };

  const cancel = (): void => {
    announce(say("jigsaw-let-go"));
    moves.letGo();
  };

  const findHole = (): void => {
    moves.letGo();
    byKeys = true;
    announce(say("jigsaw-finding"));
    cursor.walk({ x: 0, y: 0 });
  };

  /** Goes on to the next piece, so that sorting takes one key for each. */
  const intoTray = (digit: number) => async (): Promise<void> => {
    const piece = meant();
    const pieces = piece && !selection.isSeveral ? [piece] : selection.pieces;
    const next = moves.hand || pieces.length > 0 ? cursor.next() : undefined;
    await dock.stowByDigit(digit, pieces);
    if (byKeys) cursor.goTo(next);
  };

  const zooming: Shortcuts<Command> = {
    "+": () => viewport.zoomBy(ZOOM_STEP),
    "=": () => viewport.zoomBy(ZOOM_STEP),
    "-": () => viewport.zoomBy(1 / ZOOM_STEP),
    0: () => viewport.fit(),
    z: () => viewport.flip(byKeys ? moves.hand?.at : hover.point()),
  };
  const repeating: Shortcuts<Command> = {
    pageup: () => moves.hand || cursor.step(-1, true),
    pagedown: () => moves.hand || cursor.step(1, true),
  };
  const once: Shortcuts<Command> = {
    r: () => moves.turn(meant()),
    h: hint,
    f: findHole,
    c: () => selection.keepChosen(),
    e: () => aids.toggleEdges(),
    g: () => aids.gather(),
    t: () => dock.toggle(),
    l: () => find(screen, ".jigsaw-lid-tool").click(),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [digit, intoTray(digit)])),
  };
  /** A button that has the focus keeps these for itself. */
  const offButtons: Shortcuts<Command> = {
    enter: pickUpOrDrop,
    space: pickUpOrDrop,
    backspace: () => moves.hand && stow(moves, "waiting").then((said) => said && announce(said)),
  };

  const cameraMoveFor = (event: KeyboardEvent): Command | undefined => {
    if (!isForTable(event)) return undefined;
    const arrow = shortcutFor(event, ARROWS);
    const pans = arrow && (event.shiftKey || !moves.isActive);
    return pans ? () => viewport.pan(times(arrow, -PAN_PIXELS)) : shortcutFor(event, zooming);
  };

  const commandFor = (event: KeyboardEvent): Command | undefined => {
    // No button has a use for the arrows, so they also lead back from the app bar.
    const arrow = shortcutFor(event, { ...ARROWS, ...STRIDES });
    if (arrow) {
      if (event.target !== tray.element) surface.element.focus();
      byKeys = true;
      return () => (cursor.isOnBoard ? cursor.walk(arrow) : cursor.stepTowards(arrow));
    }
    const isOnButton = event.target instanceof HTMLButtonElement;
    const [isHere, isFirst] = [isForTable(event), !event.repeat];
    return shortcutFor(event, {
      "ctrl+z": () => aids.undo(),
      ...(moves.hand && { escape: cancel }),
      ...(isHere && repeating),
      ...(isHere && isFirst && once),
      ...(isHere && isFirst && !isOnButton && offButtons),
    });
  };

  const useMouse = (): void => {
    byKeys = false;
  };
  surface.area.addEventListener("pointermove", useMouse, { signal });
  onGameKey(screen, signal, (event) => {
    if (!moves.isInSight) return;
    const cameraMove = cameraMoveFor(event);
    const command = cameraMove ?? (moves.isActive && commandFor(event));
    if (!command) return;
    event.preventDefault();
    const run = (): unknown => (cameraMove || moves.isActive) && command();
    pending = pending.then(run, run);
  });
}

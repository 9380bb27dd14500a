// The whole puzzle by keyboard: step through the pieces, pick one up and walk it over the board.

import { find } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { onGameKey, type Shortcuts, shortcutFor } from "../../shared/input/keys";
import { announce } from "../../shared/widgets/announcer";
import { clamp, times, type Vec } from "../model/geometry";
import { areaOf, cellCentre, isLoose, type Piece } from "../model/pieces";
import { isInTray, trayPieces } from "../model/scene";
import { describePlace } from "../model/words";
import type { Moves } from "./moves";

type Command = () => unknown;

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
export const ARROWS: Shortcuts<Vec> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** Keys without a modifier must not act while the focus is elsewhere, such as in the app bar. */
export function isForTable({ target }: KeyboardEvent): boolean {
  return (
    target === document.body || (target instanceof Element && !!target.closest(".jigsaw-table"))
  );
}

export function followKeys(
  screen: HTMLElement,
  moves: Moves,
  hovered: () => Piece | undefined,
  signal: AbortSignal,
): void {
  const { surface } = moves;
  const { scene, viewport, tray } = surface;
  const { grid } = scene.pieces;
  const cell = { column: 0, row: 0 };
  /** Where in the order the last chosen piece was, so that stepping goes on from there. */
  let place = 0;
  /** Whether the keys were used since the mouse was, and so choose the piece to turn. */
  let byKeys = false;
  /** Keys that come while the engine answers a drop wait their turn, so fast typing loses none. */
  let pending: Promise<unknown> = Promise.resolve();

  /** One piece of each group, as they lie: the order gives nothing away. */
  const order = (): Piece[] => {
    const firsts = scene.pieces.loose.flatMap((group) => group.slice(0, 1));
    const onTable = firsts.filter((piece) => !isInTray(scene, piece));
    onTable.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
    return [...trayPieces(scene), ...onTable];
  };

  const step = (by: number): void => {
    const pieces = order();
    const current = pieces.findIndex((piece) => piece.group === moves.chosen?.group);
    place = current < 0 ? Math.min(place, pieces.length - 1) : current + by;
    place = (place + pieces.length) % pieces.length;
    const piece = pieces[place];
    if (!piece) return;
    moves.choose(piece);
    if (isInTray(scene, piece)) tray.scrollTo(piece);
    else viewport.reveal(piece.area);
    const position = { place: place + 1, pieces: pieces.length };
    announce(say("jigsaw-stepped", { ...position, piece: moves.describe(piece) }));
  };

  const walk = ({ x, y }: Vec): void => {
    if (!moves.hand) return;
    cell.column = clamp(cell.column + x, 0, grid.columns - 1);
    cell.row = clamp(cell.row + y, 0, grid.rows - 1);
    const at = cellCentre(grid, cell.column, cell.row);
    moves.hand.moveTo(at);
    viewport.reveal(areaOf(moves.hand.piece, { at, turn: moves.hand.turn }));
    surface.wake();
    announce(describePlace(scene.pieces, at));
  };

  const pickUpOrDrop = async (): Promise<void> => {
    if (moves.hand) {
      const { piece } = moves.hand;
      await moves.drop();
      if (isLoose(piece)) moves.choose(piece);
      else if (moves.isActive) step(0);
    } else if (moves.chosen) {
      moves.lift(moves.chosen);
      announce(say("jigsaw-picked-up"));
      walk({ x: 0, y: 0 });
    } else {
      step(0);
    }
  };

  const cancel = (): void => {
    announce(say("jigsaw-let-go"));
    moves.letGo();
  };

  const leap = (way: number) => () => moves.hand || step(way * Math.ceil(order().length / 10));
  const zooming: Shortcuts<Command> = {
    "+": () => viewport.zoomBy(ZOOM_STEP),
    "=": () => viewport.zoomBy(ZOOM_STEP),
    "-": () => viewport.zoomBy(1 / ZOOM_STEP),
    0: () => viewport.fit(),
  };
  const repeating: Shortcuts<Command> = { pageup: leap(-1), pagedown: leap(1) };
  const once: Shortcuts<Command> = {
    r: () => moves.turn(byKeys ? moves.chosen : (hovered() ?? moves.chosen)),
    h: () => moves.hint(),
    e: () => moves.toggleEdges(),
    g: () => moves.gather(),
    l: () => find(screen, ".jigsaw-lid-tool").click(),
  };
  /** A button that has the focus keeps these for itself. */
  const offButtons: Shortcuts<Command> = {
    enter: pickUpOrDrop,
    space: pickUpOrDrop,
    backspace: () => moves.putBack(),
  };

  const cameraMoveFor = (event: KeyboardEvent): Command | undefined => {
    if (!isForTable(event)) return undefined;
    const arrow = shortcutFor(event, ARROWS);
    const pans = arrow && (event.shiftKey || !moves.isActive);
    return pans ? () => viewport.pan(times(arrow, -PAN_PIXELS)) : shortcutFor(event, zooming);
  };

  const commandFor = (event: KeyboardEvent): Command | undefined => {
    // No button has a use for the arrows, so they also lead back from the app bar.
    const arrow = shortcutFor(event, ARROWS);
    if (arrow) {
      surface.element.focus();
      byKeys = true;
      return () => (moves.hand ? walk(arrow) : step(arrow.x + arrow.y));
    }
    const isOnButton = event.target instanceof HTMLButtonElement;
    const [isHere, isFirst] = [isForTable(event), !event.repeat];
    return shortcutFor(event, {
      "ctrl+z": () => moves.undo(),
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

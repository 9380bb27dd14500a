import type { TrayId } from "../../bindings/jigsaw/TrayId";
import { say } from "../../shared/i18n/messages";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { heapsOf } from "../model/colours";
import { centreOf, overlap, roundedOut, shared, union, wholePoint } from "../model/geometry";
import { areaOfAll, type Piece } from "../model/piece";
import { trayName } from "../model/trays";
import { dropSound } from "../sounds";
import { idsOf, type Moves } from "./moves";

/** Where pieces can be put away: a tray, one that is made for them, or among the waiting ones. */
export type Stowage = TrayId | "new" | "waiting";

/** Puts away what is held, or else these pieces. */
export async function stow(moves: Moves, into: Stowage, pieces: Piece[] = []): Promise<void> {
  if (moves.hand) return moves.putDown((hand) => stow(moves, into, hand.pieces));
  const { surface, selection } = moves;
  const ids = idsOf(pieces);
  if (into === "waiting" && pieces.some((it) => !it.isSingle))
    moves.note(say("jigsaw-aside-singly"));
  const stowed = await moves.act(
    into === "waiting"
      ? { kind: "putBack", pieces: ids }
      : { kind: "stow", pieces: ids, tray: into === "new" ? null : into },
  );
  const tray = surface.puzzle.trays.find(({ id }) => id === stowed[0]?.group.spot);
  if (stowed.length === 0) return;
  selection.choose(undefined);
  playSound(dropSound(surface.puzzle.style, "loose"));
  const said = tray && say("jigsaw-stowed", { pieces: stowed.length, tray: trayName(tray) });
  announce(said ?? say("jigsaw-waiting"));
}

/** Returns whether there were pieces to sort. */
export async function sortIntoTrays(moves: Moves): Promise<boolean> {
  moves.letGo();
  const { surface } = moves;
  const sorted = await moves.act({ kind: "sortIntoTrays", heaps: heapsOf(surface.scene.colours) });
  if (sorted.length > 0) announce(say("jigsaw-sorted-into-trays"));
  else moves.note(say("jigsaw-nothing-to-sort"));
  return sorted.length > 0;
}

/** Lays pieces out below or on one `side` of the part of the board that is in view, and shows both. */
export async function tipOut(moves: Moves, pieces: Piece[], side: "left" | "right"): Promise<void> {
  if (pieces.length === 0) return;
  moves.letGo();
  const { viewport, scene } = moves.surface;
  const [view, { board }] = [viewport.area, scene.pieces];
  const spared = overlap(view, board) ? roundedOut(shared(view, board)) : null;
  const middle = centreOf(spared ?? view);
  const isTall = viewport.size.height > viewport.size.width;
  const beside =
    spared && (isTall ? { ...middle, y: spared.bottom } : { ...middle, x: spared[side] });
  await moves.act({
    kind: "gather",
    pieces: idsOf(pieces),
    near: wholePoint(beside ?? middle),
    spared,
  });
  const tipped = areaOfAll(pieces.flatMap(({ group }) => group.pieces));
  viewport.reveal(union(tipped, spared ?? tipped));
  announce(say("jigsaw-tipped-out"));
}

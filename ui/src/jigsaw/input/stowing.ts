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

/** Puts what is held, or else these pieces, into a tray or among the waiting ones, and gives words for it. */
export async function stow(
  moves: Moves,
  into: TrayId | "waiting",
  pieces: Piece[] = [],
): Promise<string | undefined> {
  if (moves.hand) return moves.putDown((hand) => stow(moves, into, hand.pieces));
  const { surface, selection } = moves;
  const ids = idsOf(pieces);
  const isAside = into === "waiting";
  if (isAside && pieces.some((it) => !it.isSingle)) moves.note(say("jigsaw-aside-singly"));
  const stowed = await moves.act(
    isAside ? { kind: "putBack", pieces: ids } : { kind: "stow", pieces: ids, tray: into },
  );
  if (stowed.length === 0) return undefined;
  selection.choose(undefined);
  playSound(dropSound(surface.puzzle.style, "loose"));
  const tray = surface.puzzle.trays.find(({ id }) => id === into);
  return tray
    ? say("jigsaw-stowed", { pieces: stowed.length, tray: trayName(tray) })
    : say("jigsaw-waiting");
}

/** Returns the pieces that were sorted, beginning with the first in the first tray. */
export async function sortIntoTrays(moves: Moves): Promise<Piece[]> {
  moves.letGo();
  const { colours, pieces } = moves.surface.scene;
  const isEdge = (id: number): boolean => pieces.all[id]?.place.isEdge === true;
  const sorted = await moves.act({ kind: "sortIntoTrays", heaps: heapsOf(colours, isEdge) });
  if (sorted.length > 0) announce(say("jigsaw-sorted-into-trays"));
  else moves.note(say("jigsaw-nothing-to-sort"));
  return sorted;
}

/** Lays pieces out in one block, below or on one `side` of the part of the board that is in view. */
export async function tipOut(moves: Moves, pieces: Piece[], side: "left" | "right"): Promise<void> {
  if (pieces.length === 0) return;
  moves.letGo();
  const { viewport, scene } = moves.surface;
  const [view, { board }] = [viewport.area, scene.pieces];
  const work = overlap(view, board) ? roundedOut(shared(view, board)) : undefined;
  const edge = viewport.size.height > viewport.size.width ? "bottom" : side;
  const near = {
    ...centreOf(work ?? view),
    ...(work && { [edge === "bottom" ? "y" : "x"]: work[edge] }),
  };
  const spared = work ? { ...scene.bounds, [edge]: work[edge] } : null;
  // Or they would vanish as they land.
  if (scene.edgesOnly && pieces.some((it) => !it.place.isEdge))
    await moves.act({ kind: "edgesOnly", on: false });
  await moves.act({ kind: "gather", pieces: idsOf(pieces), near: wholePoint(near), spared });
  const tipped = areaOfAll(pieces.flatMap(({ group }) => group.pieces));
  viewport.revealOrGoTo(union(tipped, work ?? tipped), near);
  announce(say("jigsaw-tipped-out"));
}

// Moving a piece without a drag: a tap on it, and then on a place.
import { say } from "../../shared/i18n/messages";
import { announce } from "../../shared/widgets/announcer";
import type { Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import { ownerOf } from "../model/scene";
import { describePiece } from "../model/words";
import type { Moves } from "./moves";

export function tapPiece(moves: Moves, piece: Piece, collects: boolean): void {
  const { selection, rotation, surface } = moves;
  if (collects) {
    selection.toggle(piece);
    return;
  }
  const turnedInHand = moves.hand !== undefined && moves.hand.turn !== piece.turn;
  if (turnedInHand) return void moves.drop();
  moves.letGo();
  selection.choose(piece === selection.chosen && !rotation ? undefined : piece);
  if (rotation) void moves.turn(piece);
  else if (selection.chosen)
    announce(say("jigsaw-tapped", { piece: describePiece(surface.scene, piece) }));
}

/** With no piece chosen, a tap on an empty place marks it for a hint. Returns whether it moved one. */
export function tapFelt(moves: Moves, to: Vec): boolean {
  if (!moves.isActive) return false;
  const { selection, surface } = moves;
  const [{ chosen }, { hinted, hole, selected }] = [selection, surface.scene];
  const owner = ownerOf(surface.scene, to);
  // A turn or a hint chooses a piece in passing, so then only a tap on the board moves it.
  const isPlace = owner ? owner.isLoose : !moves.rotation && !hinted;
  if (chosen && isPlace) {
    moves.lift(chosen).moveTo(owner === chosen ? owner.home : to);
    void moves.drop();
    return true;
  }
  if (selected.size > 0) selection.choose(undefined);
  else selection.pointAt(owner?.isLoose && owner !== hole ? owner : undefined);
  return false;
}

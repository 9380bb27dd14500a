// Moving a piece without a drag: a tap on it, and then on a place.
import { say } from "../../shared/i18n/messages";
import { announce } from "../../shared/widgets/announcer";
import type { Vec } from "../model/geometry";
import { ownerOf, type Piece } from "../model/pieces";
import { isInTray } from "../model/scene";
import type { Moves } from "./moves";

export function tapPiece(moves: Moves, piece: Piece, collects: boolean): void {
  if (collects && !isInTray(moves.surface.scene, piece)) {
    moves.collect(piece);
    return;
  }
  const turnedInHand = moves.hand !== undefined && moves.hand.turn !== piece.turn;
  if (turnedInHand) return void moves.drop();
  moves.letGo();
  moves.choose(piece === moves.chosen && !moves.rotation ? undefined : piece);
  if (moves.rotation) void moves.turn(piece);
  else if (moves.chosen) announce(say("jigsaw-tapped", { piece: moves.describe(piece) }));
}

export function tapFelt(moves: Moves, to: Vec): void {
  const { pieces, hinted } = moves.surface.scene;
  const owner = ownerOf(pieces, to);
  // A turn or a hint chooses a piece in passing, so then only a tap on the board moves it.
  const isPlace = owner ? owner.state !== "placed" : !moves.rotation && !hinted;
  if (moves.chosen && isPlace) {
    moves.lift(moves.chosen).moveTo(owner === moves.chosen ? owner.home : to);
    void moves.drop();
  } else {
    moves.choose(undefined);
  }
}

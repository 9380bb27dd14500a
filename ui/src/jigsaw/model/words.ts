// What screen readers are told.

import type { Fit } from "../../bindings/jigsaw/Fit";
import { say } from "../../shared/i18n/messages";
import { figureName } from "../figures";
import { colourName, colourOf } from "./colours";
import { holds } from "./geometry";
import type { Piece } from "./piece";
import type { Pieces } from "./pieces";
import type { Scene } from "./scene";
import { flatsOf, sidesOf } from "./shapes";

/** Such as "Corner piece, blue: top flat, right tab, bottom socket, left flat". */
export function describePiece({ pieces, colours }: Scene, piece: Piece, turn = piece.turn): string {
  return say("jigsaw-piece", {
    flats: flatsOf(pieces, piece).filter(Boolean).length,
    colour: colourName(colours[piece.id] ?? colourOf(0, 0, 0)),
    group: piece.group.pieces.length,
    shape: describeShape(pieces, piece, turn),
  });
}

function describeShape(pieces: Pieces, piece: Piece, turn: number): string {
  if (piece.place.figure) return figureName(piece.place.figure);
  const sides = sidesOf(pieces, piece, turn)?.map((shape) => say("jigsaw-side", { shape }));
  if (!sides) return say("jigsaw-knobs", { ...piece.shape });
  const [top = "", right = "", bottom = "", left = ""] = sides;
  return say("jigsaw-sides", { top, right, bottom, left });
}

export function describeHint(scene: Scene, piece: Piece, turn: number): string {
  const turns = ((360 - turn) % 360) / scene.pieces.turnStep;
  const described = describePiece(scene, piece);
  return say("jigsaw-hinted", { piece: described, turns, ...scene.rows.cellOf(piece) });
}

/** Of the place where this piece belongs. */
export function describePlace({ rows }: Scene, owner: Piece): string {
  const cell = rows.cellOf(owner);
  return owner.isLoose ? say("jigsaw-over-empty", cell) : say("jigsaw-over-filled", cell);
}

export function describeDrop({ pieces }: Scene, piece: Piece, fit: Fit): string {
  const { placedCount: placed, all, board } = pieces;
  if (fit === "placed") return say("jigsaw-placed", { placed, pieces: all.length });
  if (fit === "joined") return say("jigsaw-joined", { pieces: piece.group.pieces.length });
  return holds(board, piece.at) ? say("jigsaw-no-fit") : say("jigsaw-beside-board");
}

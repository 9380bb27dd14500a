// All the pieces, kept in step with the engine by the changes that it tells.
import type { Change } from "../../bindings/jigsaw/Change";
import type { Event } from "../../bindings/jigsaw/Event";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import type { Style } from "../../bindings/jigsaw/Style";
import {
  between,
  distance,
  grown,
  holds,
  overlap,
  plus,
  type Rect,
  turned,
  type Vec,
} from "./geometry";
import { type Group, Piece, PLACED, type Pose } from "./piece";
import { Squares } from "./squares";

/** Up to this many, a puzzle has no buttons for trays or the box lid, and can show its outlines. */
export const FEW_PIECES = 36;

export type Cut = Extract<Event, { kind: "cut" }>;

export function boardOf({ board: [right, bottom] }: Pick<PuzzleView, "board">): Rect {
  return { left: 0, top: 0, right, bottom };
}

export class Pieces {
  readonly all: Piece[];
  readonly board: Rect;
  readonly style: Style;
  /** The degrees by which a piece turns. */
  readonly turnStep: number;
  readonly loose = new Set<Group>();
  placedCount: number;
  readonly #lying = new Squares<Piece>();
  readonly #homes = new Squares<Piece>();
  /** No piece reaches further from its centre. */
  readonly #reach: number;

  /** They begin in their places. */
  constructor(puzzle: Pick<PuzzleView, "board" | "style" | "turns">, cut: Cut) {
    const { places, outlines, shapes } = cut;
    const plain = { tabs: 0, blanks: 0 };
    this.all = places.map((it, id) => new Piece(id, it, outlines[id] ?? [], shapes[id] ?? plain));
    this.board = boardOf(puzzle);
    this.style = puzzle.style;
    this.turnStep = 360 / puzzle.turns;
    this.placedCount = this.all.length;
    let reach = 0;
    for (const piece of this.all) {
      piece.neighbours = this.named(piece.place.neighbours);
      this.#lying.add(piece, piece.at);
      this.#homes.add(piece, piece.home);
      const { left, top, right, bottom } = piece.box;
      reach = Math.max(reach, Math.hypot(Math.max(-left, right), Math.max(-top, bottom)));
    }
    this.#reach = reach;
  }

  named(ids: number[]): Piece[] {
    return ids.map((id) => this.all[id]).filter((piece) => piece !== undefined);
  }

  touchedBy({ groups, placed }: Change): Piece[] {
    return this.named(groups.flatMap(([, , , ids]) => ids).concat(placed));
  }

  apply({ groups, placed }: Change): void {
    for (const piece of this.named(placed)) this.#lay(piece, { at: piece.home, turn: 0 }, PLACED);
    for (const [[x, y], steps, spot, ids, rank] of groups) {
      const group = { pieces: this.named(ids), spot, rank };
      const turn = steps * this.turnStep;
      for (const piece of group.pieces) {
        this.#lay(piece, { at: plus({ x, y }, turned(piece.home, turn)), turn }, group);
      }
      this.loose.add(group);
    }
  }

  /** Those that touch the area, including any that are out of sight. */
  near(area: Rect): Piece[] {
    return this.#lying.around(grown(area, this.#reach)).filter((it) => overlap(it.area, area));
  }

  /** Those that belong about a point, the nearest first. There are none off the board. */
  belongingNear(point: Vec): Piece[] {
    if (!holds(this.board, point)) return [];
    const found = this.#homes.around(grown(between(point, point), this.#reach));
    const near = found.filter((piece) => holds(piece.homeArea, point));
    return near.sort((a, b) => distance(a.home, point) - distance(b.home, point));
  }

  #lay(piece: Piece, pose: Pose, group: Group): void {
    this.placedCount += Number(group === PLACED) - Number(piece.group === PLACED);
    this.loose.delete(piece.group);
    this.#lying.delete(piece, piece.at);
    this.#lying.add(piece, pose.at);
    piece.at = pose.at;
    piece.turn = pose.turn;
    piece.area = piece.areaAt(pose);
    piece.group = group;
  }
}

/** For sorting from the bottom up: the placed pieces, then larger groups, then the last moved. */
export function underneath(a: Group, b: Group): number {
  if (a === PLACED || b === PLACED) return Number(b === PLACED) - Number(a === PLACED);
  return b.pieces.length - a.pieces.length || a.rank - b.rank;
}

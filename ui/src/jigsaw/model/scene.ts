// What is on the table, as opposed to how it is drawn.
import type { Artwork } from "../render/artwork";
import { blank } from "../render/canvas";
import type { Sprites } from "../render/sprites";
import { grown, holds, minus, type Rect, turned, type Vec } from "./geometry";
import type { Piece, Pieces } from "./pieces";

export interface Scene {
  readonly pieces: Pieces;
  readonly bounds: Rect;
  readonly artwork: Artwork;
  readonly sprites: Sprites;
  /** Whether waiting pieces are in the tray, and not on the table. */
  tray: boolean;
  ghost: boolean;
  /** Whether the finished picture has taken the place of its pieces. */
  whole: boolean;
  /** In the player's hand, and so not on the table. */
  lifted: ReadonlySet<Piece>;
  selected: ReadonlySet<Piece>;
  hinted: Piece | undefined;
}

const probe = blank(1, 1);

export function isInTray(scene: Scene, piece: Piece): boolean {
  return scene.tray && piece.state === "waiting";
}

export function isOnTable(scene: Scene, piece: Piece): boolean {
  if (scene.whole) return false;
  return piece.state !== "hidden" && !isInTray(scene, piece) && !scene.lifted.has(piece);
}

/** From the bottom up. */
export function looseOnTable(scene: Scene): Piece[] {
  return scene.pieces.loose.flat().filter((piece) => isOnTable(scene, piece));
}

/** What was put back last comes first. */
export function trayPieces(scene: Scene): Piece[] {
  const loose = scene.pieces.loose.flat();
  return loose.filter((piece) => isInTray(scene, piece)).reverse();
}

/** The topmost loose piece whose outline holds the point, or else one within `slack` of it. */
export function pieceAt(scene: Scene, point: Vec, slack: number): Piece | undefined {
  const near = looseOnTable(scene).filter((piece) => holds(grown(piece.area, slack), point));
  near.reverse();
  for (const reach of [0, slack / 3, slack]) {
    probe.lineWidth = 2 * reach;
    const found = near.find(({ path, at, turn }) => {
      const { x, y } = turned(minus(point, at), -turn);
      return reach ? probe.isPointInStroke(path, x, y) : probe.isPointInPath(path, x, y);
    });
    if (found) return found;
  }
  return undefined;
}

// What is on the table, as opposed to how it is drawn.
import type { TrayId } from "../../bindings/jigsaw/TrayId";
import type { Artwork } from "../render/artwork";
import { blank } from "../render/canvas";
import type { Sprites } from "../render/sprites";
import type { Colour } from "./colours";
import { between, grown, minus, type Rect, turned, type Vec } from "./geometry";
import type { Piece } from "./piece";
import { type Pieces, underneath } from "./pieces";
import type { Rows } from "./rows";

export interface Scene {
  readonly pieces: Pieces;
  readonly rows: Rows;
  /** In the order of the pieces' ids. */
  readonly colours: Colour[];
  readonly bounds: Rect;
  readonly artwork: Artwork;
  readonly sprites: Sprites;
  /** Whether the waiting pieces are in a strip beside the table, and not on it. */
  strip: boolean;
  edgesOnly: boolean;
  ghost: boolean;
  outlines: boolean;
  /** Whether the finished picture has taken the place of its pieces. */
  whole: boolean;
  /** In the player's hand, and so not on the table. */
  lifted: ReadonlySet<Piece>;
  selected: ReadonlySet<Piece>;
  hinted: Piece | undefined;
  /** The piece whose empty place the player has pointed at. */
  hole: Piece | undefined;
}

const probe = blank(1, 1);

/** Whether showing only the edges hides it. */
export function isHidden(scene: Scene, piece: Piece): boolean {
  const isInner = piece.isSingle && !piece.place.isEdge;
  return scene.edgesOnly && isInner && typeof piece.group.spot !== "number";
}

/** Where the piece is, if that is beside the table. */
export function trayOf(scene: Scene, { group: { spot } }: Piece): TrayId | "waiting" | undefined {
  return typeof spot === "number" || (spot === "waiting" && scene.strip) ? spot : undefined;
}

export function isOnTable(scene: Scene, piece: Piece): boolean {
  if (scene.whole || scene.lifted.has(piece)) return false;
  return trayOf(scene, piece) === undefined && !isHidden(scene, piece);
}

export function looseOnTable(scene: Scene): Piece[] {
  return scene.pieces.all.filter((piece) => piece.isLoose && isOnTable(scene, piece));
}

/** One piece of each loose group that is not hidden. */
export function groupLeaders(scene: Scene): Piece[] {
  const leaders = [...scene.pieces.loose].flatMap((group) => group.pieces[0] ?? []);
  return leaders.filter((piece) => !isHidden(scene, piece));
}

/** The topmost loose piece whose outline holds the point, or else one within `slack` of it. */
export function pieceAt(scene: Scene, point: Vec, slack: number): Piece | undefined {
  const near = scene.pieces.near(grown(between(point, point), slack));
  const loose = near.filter((piece) => piece.isLoose && isOnTable(scene, piece));
  loose.sort((a, b) => underneath(b.group, a.group));
  for (const reach of [0, slack / 3, slack]) {
    probe.lineWidth = 2 * reach;
    const found = loose.find(({ path, at, turn }) => {
      const { x, y } = turned(minus(point, at), -turn);
      return reach ? probe.isPointInStroke(path, x, y) : probe.isPointInPath(path, x, y);
    });
    if (found) return found;
  }
  return undefined;
}

/** The piece that belongs at a point of the table, if that is on the board. */
export function ownerOf({ pieces }: Scene, point: Vec): Piece | undefined {
  const near = pieces.belongingNear(point);
  const holdsIt = ({ path, home }: Piece) =>
    probe.isPointInPath(path, point.x - home.x, point.y - home.y);
  return near.find(holdsIt) ?? near[0];
}

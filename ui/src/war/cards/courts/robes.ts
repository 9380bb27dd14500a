// Each figure from the shoulders to the middle of the card, where it meets itself upside down.
import type { Mark } from "../marks";
import { circle } from "../shapes";
import { band, between, braid, type Curve, type Weave } from "./cloth";
import { GOLD, INK, line, paired, petals, placed, solid, WHITE } from "./pen";

export interface Robe {
  sleeve: Weave;
  trim: Weave;
  breast: Weave;
  sash: Weave;
}

const ERMINE: Weave = { ground: WHITE, pattern: "ermine" };
const PLEATS: Weave = { ground: WHITE, pattern: "bars", thread: "#c3cde0" };
const MIDDLE: Curve = [0, -64, 0, -44, 0, -22, 0, 0];

/** An arc that hangs from shoulder to shoulder. */
function swag(half: number, y: number, drop: number): Curve {
  return [-half, y, -half * 0.7, y + drop, half * 0.7, y + drop, half, y];
}

export function rosette(colour: string, size: number): Mark[] {
  const marks = [
    solid(petals(8, 12, 0.72), GOLD, 1),
    solid(circle(0, 0, 6.4), colour, 0.9),
    solid(circle(0, 0, 2.4), WHITE, 0.6),
  ];
  return placed(marks, 0, 0, size);
}

export function mantle({ sleeve, trim, breast, sash }: Robe): Mark[] {
  const shoulder: Curve = [-40, -72, -92, -70, -102, -44, -102, 0];
  const seam: Curve = [-40, -66, -62, -56, -66, -30, -66, 0];
  const lapel: Curve = [-34, -74, -54, -58, -56, -30, -56, 0];
  const opening: Curve = [-14, -72, -30, -52, -34, -28, -34, 0];
  const lining: Curve = [-10, -70, -24, -50, -27, -28, -27, 0];
  return [
    solid("M-20-74H24V-56H-20Z", breast.ground),
    ...paired([
      ...band(shoulder, seam, sleeve, 6, 2),
      ...band(seam, lapel, trim, 8),
      ...band(lining, MIDDLE, breast, 5, 2),
      ...band(opening, lining, { ground: GOLD, pattern: "pearls", thread: INK }, 10),
      ...band(lapel, opening, ERMINE, 4),
    ]),
    ...braid(swag(46, -70, 42), swag(58, -67, 53), sash, 13),
  ];
}

export function gown({ sleeve, trim, breast, sash }: Robe): Mark[] {
  const shoulder: Curve = [-36, -64, -84, -68, -102, -44, -102, 0];
  const cuff: Curve = [-36, -62, -72, -56, -80, -32, -80, 0];
  const stole: Curve = [-36, -62, -62, -52, -68, -30, -68, 0];
  const bodice: Curve = [-30, -58, -42, -44, -36, -20, -36, 0];
  const lacing: Curve = [-22, -54, -32, -42, -25, -20, -25, 0];
  return [
    ...paired([
      ...band(shoulder, cuff, ERMINE, 5),
      ...band(cuff, stole, trim, 8),
      ...band(stole, bodice, sleeve, 5, 2),
      ...band(lacing, [0, -54, 0, -36, 0, -18, 0, 0], breast, 4, 2),
      ...band(bodice, lacing, { ground: GOLD, pattern: "leaves", thread: sash.ground }, 6),
    ]),
  ];
}

/** Over the queen's neck, so it is drawn after her head. */
export function neckline({ sash }: Robe): Mark[] {
  const pearls = [-3, 3, -2, 2, -1, 1, 0].map((n) =>
    solid(circle(2 + n * 4.2, -57 - n * n * 0.75, 2.1), WHITE, 0.7),
  );
  return [...pearls, ...braid(swag(32, -63, 19), swag(43, -60, 31), sash, 9)];
}

export function doublet({ sleeve, trim, breast }: Robe): Mark[] {
  const shoulder: Curve = [-26, -67, -90, -66, -102, -46, -102, 0];
  const arm: Curve = [-26, -65, -60, -56, -62, -30, -62, 0];
  const wing: Curve = [-20, -66, -48, -56, -50, -30, -50, 0];
  const placket: Curve = [-7, -64, -7, -44, -7, -22, -7, 0];
  const slash = (from: number, weave: Weave): Mark[] =>
    band(between(shoulder, arm, from / 3), between(shoulder, arm, (from + 1) / 3), weave, 8);
  return [
    ...paired([
      ...slash(0, sleeve),
      ...slash(1, { ground: WHITE, pattern: "bars", thread: breast.ground }),
      ...slash(2, sleeve),
      ...band(arm, wing, trim, 8),
      ...band(wing, placket, breast, 5, 3),
    ]),
    ...band(placket, [7, -64, 7, -44, 7, -22, 7, 0], { ground: GOLD, pattern: "pearls" }, 8),
  ];
}

export function ruff(): Mark[] {
  return [
    ...band(swag(17, -72, 11), swag(33, -66, 26), PLEATS, 11),
    line("M-33-66C-23-40 23-40 33-66", 2.4, GOLD),
    line("M-34.5-65C-24-38 24-38 34.5-65", 1),
  ];
}

/** Runs from one figure's shoulder to the other's, over the line where they meet. */
export function baldric({ sash }: Robe): Mark[] {
  return braid([-54, -63, -36, -14, 46, -4, 72, 55], [-72, -55, -46, 4, 36, 14, 54, 63], sash, 13);
}

export function girdle({ sash }: Robe, wave: number): Mark[] {
  const edge = (y: number): Curve => [-102, y, -40, y + wave, 40, y - wave, 102, y];
  return braid(edge(-8), edge(8), sash, 17);
}

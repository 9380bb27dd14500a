// Crowns, veils and caps, placed for a head whose origin is between its eyes.
import type { Mark } from "../marks";
import { circle } from "../shapes";
import { band, braid, type Curve, type Weave } from "./cloth";
import { flat, GOLD, line, paired, placed, solid, WHITE } from "./pen";

const FLEURON =
  "M-7 0Q-3-3-2.5-8C-9-5-11-13-6-14Q-3.5-14-2.5-12C-6-17-2-20 0-23C2-20 6-17 2.5-12" +
  "Q3.5-14 6-14C11-13 9-5 2.5-8Q3-3 7 0Z";
const CROSS = "M-7 0L-2-9L-8-6.5V-17.5L-2-14L-5-22H5L2-14L8-17.5V-6.5L2-9L7 0Z";
const TREFOIL =
  "M-8 0Q-3-3-2-8A4.4 4.4 0 1 1-3.4-15A4.4 4.4 0 1 1 3.4-15A4.4 4.4 0 1 1 2-8Q3-3 8 0Z";
const SPIRE = `M-9 0Q-3-6-1-16H1Q3-6 9 0Z${circle(0, -18.5, 3.2)}`;
const POINTS = { fleuron: FLEURON, cross: CROSS, trefoil: TREFOIL, spire: SPIRE };
export type Point = keyof typeof POINTS;

function circlet(half: number, weave: Weave): Mark[] {
  const rim = (y: number, x: number): Curve => [-x, y, -x / 3, y - 4, x / 3, y - 4, x, y];
  return braid(rim(-25, half + 2), rim(-14, half), weave, 7);
}

export function crown(point: Point, velvet: string, jewels: Weave): Mark[] {
  const tip = [solid(POINTS[point], GOLD, 1), flat(circle(0, -5, 1.6), velvet)];
  const marks = [
    solid("M-28-24C-38-46-12-48 0-45C12-48 38-46 28-24Z", velvet),
    ...paired([...placed(tip, 26, -24.5, 0.9), solid(circle(13.5, -30.5, 2.6), WHITE, 0.8)]),
    ...placed(tip, 0, -26.5, 1.05),
    ...circlet(27, jewels),
  ];
  return placed(marks, 2, 0);
}

export function coronet(point: Point, jewel: string, jewels: Weave): Mark[] {
  const tip = [solid(POINTS[point], GOLD, 1.2), flat(circle(0, -5, 2), jewel)];
  const marks = [
    ...paired([...placed(tip, 22, -24, 0.62), ...placed(tip, 12.5, -26, 0.72)]),
    ...placed(tip, 0, -26.5, 0.92),
    ...circlet(23, jewels),
  ];
  return placed(marks, 1, -3);
}

/** It hangs behind the head, down to the shoulders. */
export function veil(cloth: Weave, hem: Weave): Mark[] {
  const edge: Curve = [22, -26, 44, -14, 36, 18, 53, 44];
  const fold: Curve = [19, -22, 37, -12, 29, 18, 43, 44];
  const inner: Curve = [0, -22, 10, -10, 10, 18, 14, 44];
  return placed(paired([...band(fold, inner, cloth, 5), ...band(edge, fold, hem, 10)]), 1, 0);
}

function plume(colour: string): Mark[] {
  const shape = "M14-28C18-48 42-52 50-36C53-29 51-20 46-15C47-22 44-24 43-24C42-32 30-36 22-26Z";
  const barbs =
    "M25-38L26-44M31-40L35-45M37-39L43-42M42-35L48-35M45-30L50-27M31-40L32-33M37-39L37-31";
  return [solid(shape, colour, 1), line(`M18-27C26-46 47-44 47-20${barbs}`, 0.7)];
}

/** A soft cap with a feather, or a tall one with a turned-up brim. */
export function cap(kind: "soft" | "tall", cloth: Weave, brim: Weave, feather: string): Mark[] {
  const top: Curve =
    kind === "soft"
      ? [-35, -28, -42, -50, 28, -54, 36, -28]
      : [-31, -46, -12, -50, 14, -50, 33, -46];
  const brooch = [solid(circle(17, -22, 5.5), GOLD, 1), solid(circle(17, -22, 2.6), WHITE, 0.8)];
  return [
    ...band(top, [-23, -22, -8, -26, 10, -26, 27, -22], cloth, 6),
    ...plume(feather),
    ...placed(circlet(26, brim), 2, 0),
    ...brooch,
  ];
}

// The inks of the drawn deck, and the few kinds of stroke that it is made of.
import type { Mark } from "../marks";

export const INK = "#1b1f3a";
export const RED = "#c8182f";
export const BLUE = "#24509e";
export const GREEN = "#1f7a52";
export const GOLD = "#f0bd3c";
export const WHITE = "#fffdf5";
export const STEEL = "#d5deea";
export const SKIN = "#fde6cd";
export const BLUSH = "#f8c3ab";

/** A filled shape with an outline. */
export function solid(path: string, fill: string, width = 1.2): Mark {
  return { shape: { path }, fill, stroke: { colour: INK, width, round: true } };
}

export function flat(path: string, fill: string): Mark {
  return { shape: { path }, fill };
}

export function line(path: string, width = 1, colour = INK): Mark {
  return { shape: { path }, stroke: { colour, width, round: true } };
}

/** Moves marks that were drawn around the origin. A negative `across` mirrors them. */
export function placed(marks: Mark[], x: number, y: number, across = 1): Mark[] {
  const down = Math.abs(across);
  return marks.map(({ x: ownX = 0, y: ownY = 0, scale = [1, 1], ...mark }) => ({
    ...mark,
    x: x + ownX * across,
    y: y + ownY * down,
    scale: [scale[0] * across, scale[1] * down],
  }));
}

/** The marks and their mirror image. */
export function paired(marks: Mark[]): Mark[] {
  return [...marks, ...placed(marks, 0, 0, -1)];
}

/** Petals around the origin, which reach out to `radius`. */
export function petals(count: number, radius: number, plump = 0.55): string {
  const at = (turn: number, reach: number): string => {
    const angle = (2 * Math.PI * turn) / count;
    return `${(Math.sin(angle) * reach).toFixed(1)} ${(-Math.cos(angle) * reach).toFixed(1)}`;
  };
  const [root, tip] = [radius * plump, radius * 1.22];
  const petal = (_: unknown, n: number): string =>
    `C${at(n - 0.42, tip)} ${at(n + 0.42, tip)} ${at(n + 0.5, root)}`;
  return `M${at(-0.5, root)}${Array.from({ length: count }, petal).join("")}Z`;
}

// Our own suits and ornaments, as SVG path data around the origin.
import type { Suit } from "../../bindings/war/Suit";

/** Each fits a square of 100. */
export const SUITS: Record<Suit, string> = {
  hearts:
    "M0 47C-6 36-20 22-31 9C-40-2-46-11-46-23C-46-37-36-46-23-46C-12-46-3-39 0-27" +
    "C3-39 12-46 23-46C36-46 46-37 46-23C46-11 40-2 31 9C20 22 6 36 0 47Z",
  diamonds: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  spades:
    "M0-50C6-38 19-27 30-16C39-7 44 1 44 11C44 24 35 32 24 32C15 32 8 28 4 21C5 34 9 43 17 49H-17" +
    "C-9 43-5 34-4 21C-8 28-15 32-24 32C-35 32-44 24-44 11C-44 1-39-7-30-16C-19-27-6-38 0-50Z",
  clubs:
    "M-10-7A22 22 0 1 1 10-7A22 22 0 1 1 4 19C5 33 9 43 17 49H-17C-9 43-5 33-4 19" +
    "A22 22 0 1 1-10-7Z",
};

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** A panel with scooped corners and a pointed arch at each end, `inset` from its full size. */
export function cartouche(inset: number): string {
  const [x, y, tip] = [66 - inset, 134 - inset, 160 - inset * 1.35];
  const end = (s: number): string =>
    `L${-x * s} ${(16 - y) * s}Q${(16 - x) * s} ${(16 - y) * s} ${(16 - x) * s} ${-y * s}` +
    `C${-34 * s} ${(-y - 16) * s} ${-14 * s} ${(-y - 8) * s} 0 ${-tip * s}` +
    `C${14 * s} ${(-y - 8) * s} ${34 * s} ${(-y - 16) * s} ${(x - 16) * s} ${-y * s}` +
    `Q${(x - 16) * s} ${(16 - y) * s} ${x * s} ${(16 - y) * s}`;
  return `M${-x} 0${end(1)}${end(-1)}Z`;
}

/** One quarter of the scrollwork, to be mirrored into the other three. */
export const SCROLL = "M7 59C18 54 28 65 39 62C50 59 49 48 43 48C37 48 37 55 42 55";

export function sunburst(rays: number, inner: number, long: number, short: number): string {
  return Array.from({ length: rays }, (_, ray) => {
    const angle = (ray * 2 * Math.PI) / rays;
    const at = (radius: number): string =>
      `${(Math.sin(angle) * radius).toFixed(1)} ${(Math.cos(angle) * radius).toFixed(1)}`;
    return `M${at(inner)}L${at(ray % 2 ? short : long)}`;
  }).join("");
}

export interface Emblem {
  gold: string;
  jewels: string;
}

export const FLEUR: Emblem = {
  gold:
    "M0-32C12-20 13-8 5 7H-5C-13-8-12-20 0-32ZM7 7C9-9 19-17 27-12C35-6 31 6 22 6C25-1 16-3 14 7Z" +
    "M-7 7C-9-9-19-17-27-12C-35-6-31 6-22 6C-25-1-16-3-14 7Z" +
    "M-4 13H4L7 20L0 28L-7 20ZM7 13H13C14 18 17 19 21 18C18 26 8 24 7 13Z" +
    "M-7 13H-13C-14 18-17 19-21 18C-18 26-8 24-7 13Z",
  jewels: "M-15 6H15Q18 10 15 14H-15Q-18 10-15 6Z",
};

export const TIARA: Emblem = {
  gold:
    "M-26 22L-35-6Q-25 8-20 6Q-16 4-18-16Q-11 3-7 2Q-2 1 0-23Q2 1 7 2Q11 3 18-16Q16 4 20 6" +
    "Q25 8 35-6L26 22Q0 15-26 22Z",
  jewels:
    [circle(0, -26, 4.5), circle(-18, -19, 4), circle(18, -19, 4)].join("") +
    [circle(-36, -9, 3.5), circle(36, -9, 3.5), "M0 4L4 9.5L0 15L-4 9.5Z"].join(""),
};

export const CROWN: Emblem = {
  gold:
    "M-29 13L-37-15L-17-1L0-20L17-1L37-15L29 13ZM-30 16H30V25H-30Z" +
    "M-2.5-19V-26H-8V-31H-2.5V-37H2.5V-31H8V-26H2.5V-19Z",
  jewels:
    [circle(-37, -17, 4), circle(37, -17, 4), "M0-8L6 1L0 10L-6 1Z"].join("") +
    [-20, -7, 7, 20].map((x) => circle(x, 20.5, 2.4)).join(""),
};

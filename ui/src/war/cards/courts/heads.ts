// Faces and hair. Each looks to the left, with the origin between its eyes.
import type { Mark } from "../marks";
import { circle } from "../shapes";
import { band, type Curve } from "./cloth";
import { BLUE, BLUSH, flat, INK, line, placed, RED, SKIN, solid, WHITE } from "./pen";

export type Beard = "forked" | "round" | "pointed" | "moustache";

const NECK = solid("M-11 24C-10 32-11 36-13 40Q2 49 18 40C15 34 15 28 16 16Z", SKIN);

function eye(x: number, width: number): Mark[] {
  const lid = "M-6 0.6Q-1-4.6 6.4 0.4";
  const marks = [
    solid(`${lid}Q0 4-6 0.6Z`, WHITE, 0.6),
    flat(circle(-1, 0, 2.4), BLUE),
    flat(circle(-1, 0, 1.4), INK),
    line(lid, 1.5),
    line("M-5-2.6Q0-6 5.6-2.2", 0.5),
  ];
  return marks.map((mark) => ({ ...mark, x, scale: [width, 1] }));
}

function lips(x: number, y: number, size: number): Mark[] {
  const shape = "M-6 0Q-3-2.8-1.4-2.2L0-1.4Q2-3.2 7.4-0.4Q4 4 0 3.6Q-3.6 3.6-6 0Z";
  return placed([flat(shape, RED), line("M-6.4-0.2Q0 1.6 7.8-0.6", 0.8)], x, y, size);
}

function curl(x: number, y: number, colour: string, size = 1): Mark[] {
  const coil = line("M-6 0A4.6 4.6 0 0 1 3.2 0A2.8 2.8 0 0 1-2.2 0.6A1.2 1.2 0 0 1 0.4 0", 0.9);
  return placed([solid(circle(0, 0, 6), colour, 1.1), coil], x, y, size);
}

function lock(from: Curve, to: Curve, colour: string, strands = 4): Mark[] {
  return band(from, to, { ground: colour, pattern: "strands" }, strands);
}

function manFace(): Mark[] {
  return [
    NECK,
    solid(
      "M-20-20C-22-12-23-6-21.5 0C-23.5 9-21 19-16 28C-13 34-8 36-2 35.5C9 34 20 26 22 12L23-20Z",
      SKIN,
    ),
    flat(circle(10, 12, 5.5), BLUSH),
    ...eye(-14, -0.78),
    ...eye(6.5, 1),
    line("M-20-6Q-14-10.5-8-6.5M-1-6.5Q7-11.5 15-5.5", 1.9),
    line("M-8-6.5C-5.5-1-8.5 7-11.5 13Q-10 16.5-6 15.5Q-4 14-2.5 15.5Q1 15-1 11.5", 1.1),
    ...lips(-5, 23.5, 0.9),
    line("M-8 30Q-5 28.8-1 30", 0.7),
  ];
}

function profile(): Mark[] {
  return [
    NECK,
    solid(
      "M-16-20C-19-13-20-8-19-3C-20 2-25 8-27 12Q-26 15-20.5 15.5L-21.5 20L-19 22.5L-20.5 25L-18.5 28" +
        "C-21 35-15 37-8 35C4 32 14 26 18 12L20-20Z",
      SKIN,
    ),
    flat(circle(-4, 13, 5.5), BLUSH),
    ...eye(-9.5, 0.85),
    line("M-17.5-6.5Q-10-11-1.5-5.5", 1.9),
    line("M-22 13Q-18 14.5-17.5 10.5", 1),
    flat("M-21.5 20Q-17 20-13.5 22.6Q-17 25.6-20.5 25L-19 22.5Z", RED),
    line("M-19.5 22.5L-12.5 22.6", 0.9),
  ];
}

const BEARDS: Record<Beard, (colour: string) => Mark[]> = {
  forked: (colour) => [
    ...lock([-22, 8, -26, 26, -18, 38, -22, 54], [-5, 28, -6, 36, -4, 46, -20, 55], colour, 3),
    ...lock([23, 4, 25, 26, 12, 38, 14, 54], [-5, 28, -5, 38, -4, 48, 12, 55], colour, 5),
    ...curl(-21, 51, colour, 0.8),
    ...curl(13, 51, colour, -0.8),
  ],
  round: (colour) => [
    ...lock([-22, 8, -26, 22, -22, 34, -20, 40], [-5, 28, -6, 34, -5, 40, -5, 47], colour, 3),
    ...lock([23, 4, 25, 22, 20, 32, 17, 39], [-5, 28, -6, 34, -5, 40, -5, 47], colour, 5),
    ...[-18, 14, -10, 6, -2].flatMap((x, n) => curl(x, 40 + 4 * (n >> 1) - (n >> 2), colour, 0.8)),
  ],
  pointed: (colour) => [
    ...lock([-21, 14, -24, 32, -14, 42, -13, 57], [-6, 28, -8, 36, -6, 44, -13, 57], colour, 2),
    ...lock([23, 4, 26, 34, 4, 42, -13, 57], [-6, 28, -8, 36, -6, 44, -13, 57], colour, 5),
  ],
  moustache: () => [],
};

function moustache(colour: string): Mark[] {
  const half = "M0 0C5-2.5 9 1.5 13 2Q17 2 18.5-1.5C19 6 13 7.5 8 5.5Q3 4 0 2.5Z";
  return [1, -0.8].map((x) => ({ ...solid(half, colour, 0.9), x: -5.5, y: 17, scale: [x, 1] }));
}

function bob(colour: string): { behind: Mark[]; before: Mark[] } {
  return {
    behind: [
      ...lock([-24, -20, -32, -4, -26, 10, -34, 24], [-12, -20, -12, 0, -12, 14, -16, 28], colour),
      ...curl(-29, 25, colour, -1.1),
    ],
    before: [
      ...lock([15, -20, 22, -6, 16, 10, 21, 27], [28, -20, 38, -4, 32, 10, 40, 24], colour),
      ...curl(37, 25, colour, 1.1),
      ...curl(26, 28, colour, 1.1),
    ],
  };
}

export function man(colour: string, beard?: Beard): Mark[] {
  const { behind, before } = bob(colour);
  const whiskers = beard ? [...BEARDS[beard](colour), ...moustache(colour)] : [];
  return [...behind, ...manFace(), ...whiskers, ...before];
}

export function manInProfile(colour: string, beard?: Beard): Mark[] {
  const long = [
    ...lock([-19, 28, -24, 36, -20, 44, -26, 52], [8, 4, 10, 34, -4, 48, -22, 54], colour, 5),
    ...curl(-23, 50, colour, 0.8),
  ];
  const half = "M-21 16C-15 15-12 20-8 20Q-4 20-3 17C-2 24-9 25-13 22.5Q-17 20-22 20Z";
  return [
    ...profile(),
    ...(beard && beard !== "moustache" ? long : []),
    ...(beard ? [solid(half, colour, 0.9)] : []),
    ...lock([0, -20, 8, -8, 2, 10, 8, 26], [27, -20, 38, -4, 28, 10, 37, 24], colour, 7),
    ...[34, 23, 12].flatMap((x, n) => curl(x, 25 + n * 1.5, colour, 1.1)),
  ];
}

export function woman(colour: string): Mark[] {
  return [
    ...lock([-22, -18, -36, 4, -20, 18, -31, 42], [0, -18, 0, 4, 0, 20, -8, 44], colour, 6),
    ...lock([24, -18, 38, 4, 22, 18, 34, 42], [0, -18, 0, 4, 0, 20, 10, 44], colour, 6),
    solid("M-8 24C-7 34-8 38-16 42L-30 47Q2 72 33 47L20 42C12 38 11 28 13 16Z", SKIN),
    solid(
      "M-18-20C-21-12-21.5-6-20.5 0C-22 9-19 19-13 27C-10 32-6 33.5-2 33C8 31 19 22 20.5 9L21-20Z",
      SKIN,
    ),
    flat(circle(9, 12.5, 5.5) + circle(-16, 12, 3.2), BLUSH),
    ...eye(-13, -0.8),
    ...eye(6.5, 1.02),
    line("M-18.5-6.5Q-13-10.5-7.5-7M0-7Q7-11.5 14.5-6M12.5 0.4L15-1.2", 1),
    line("M-7.5-7C-5-1-7 7-9.5 12.5Q-8 15.2-5 14.6M-3.6 14.2Q-1.5 14.8-1 13", 0.9),
    ...lips(-4.5, 21.8, 0.95),
    ...lock(
      [-4, -21, -6, -13, -18, -13, -22, 2],
      [-10, -24, -24, -24, -28, -12, -26, 4],
      colour,
      2,
    ),
    ...lock([-4, -21, 2, -11, 18, -14, 20, 10], [4, -24, 24, -26, 30, -12, 28, 10], colour, 3),
    ...curl(24, 10, colour, 0.75),
    solid("M22 15C18 21 19 24 22 24S26 21 22 15Z", WHITE, 0.8),
  ];
}

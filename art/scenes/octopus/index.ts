import { rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import {
  along,
  beside,
  corners,
  cos,
  distance,
  heading,
  moved,
  type Point,
  points,
  profile,
  ring,
  sin,
  times,
  traced,
} from "../../kit/geometry.ts";
import { swollen } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { about, chance, nth, pick } from "../../kit/random.ts";
import { SQUARE } from "../../kit/sheet.ts";
import { type Area, tessellate } from "./tesserae.ts";

const [SLATE, MARBLE, OCHRE, BRICK] = ["#1b2440", "#f4ead0", "#e2a838", "#a83426"];
const CORAL = palette("#8e2022 #c03a26 #e2602c #f28c40 #f8b868");
const SEA = palette("#bfe6d8 #86d0c8 #4cb0bc #2a8cb0 #2470ac #22549c");
const GOLD = palette("#c88c28 #e2a838 #f0c458 #f6dc90");
const MIDDLE: Point = [700, 700];

const plain = (colour: string) => () => colour;
/** One of a run of stones, with neighbouring tones mingled. */
const graded = (stones: string[], position: number) =>
  nth(stones, Math.min(0.999, Math.max(0, about(position, 0.07))) * stones.length);
const circle = (x: number, y: number, radius: number) =>
  ring(x, y, radius, radius, Math.max(14, radius / 5));
const gap = (edge: readonly Point[], at: Point) =>
  Math.min(...edge.map((point) => distance(point, at)));

/** An arm with a row of pale suckers along one side. */
function arm(spine: Point[], side: number): Area[] {
  const widths = [84, 70, 58, 48, 38, 28, 14];
  const stations = along(spine, 90);
  const outline = traced(swollen(spine, widths), 150);
  const stone = (at: Point) => {
    const nearest = stations.reduce((best, next) =>
      distance([next.x, next.y], at) < distance([best.x, best.y], at) ? next : best,
    );
    const half = profile(widths, nearest.t) / 2;
    const across = distance(beside(nearest, side * half), at) / (half * 2);
    if (across < 0.3 && nearest.t > 0.14) return nearest.index % 4 < 2 ? MARBLE : "#f0b0a0";
    return graded(CORAL, 1.25 - across * 1.25);
  };
  return [[outline, stone]];
}

function creature(): Area[] {
  const arms = [
    "-40,-20 -150,-40 -240,-120 -230,-230 -250,-320 -320,-330 -340,-280 -305,-258",
    "-50,10 -190,50 -320,20 -390,-60 -450,-70 -470,-10 -430,14",
    "-40,30 -130,130 -260,160 -360,150 -400,210 -360,262 -316,236",
    "-20,30 -50,170 -90,280 -160,360 -230,350 -236,290 -190,278",
  ];
  const head = traced(
    moved(
      "0,-350 110,-305 144,-200 104,-100 100,-30 70,50 0,70 -70,50 -100,-30 -104,-100 -144,-200 -110,-305",
      700,
      700,
    ),
    90,
  );
  const skin = (at: Point) => {
    if (at[1] < 690 && gap(head, at) < 12) return nth(CORAL, 0);
    return chance(0.06)
      ? nth(CORAL, 4)
      : graded(CORAL, Math.max(0.4, 1 - distance(at, [660, 450]) / 300));
  };
  return [
    ...arms.flatMap((spine, index) =>
      [1, -1].flatMap((side) =>
        arm(moved(spine, 700, 720, side, side === 1 ? 3 : 5), index % 2 ? -side : side),
      ),
    ),
    [head, skin],
    ...[640, 760].flatMap((x): Area[] => [
      [circle(x, 635, 44), plain(nth(CORAL, 0))],
      [circle(x, 635, 33), plain(nth(GOLD, 3))],
      [ring(x, 635, 22, 21, 16), plain(SLATE)],
      [circle(x - 7, 627, 6), plain("#ffffff")],
    ]),
  ];
}

function fish(x: number, y: number, scale: number, turn: number, stones: string[]): Area[] {
  const part = (outline: string) => traced(moved(outline, x, y, scale, turn), 50);
  const [eyeX, eyeY] = nth(moved("52,-4", x, y, scale, turn), 0);
  const striped = ([px, py]: Point) =>
    nth(stones, ((px - x) * cos(turn) + (py - y) * sin(turn)) / (26 * Math.abs(scale)) + 20);
  return [
    [part("-56,0! -112,-42! -98,0 -112,42!"), plain(nth(stones, 0))],
    [part("30,-30! -20,-62! -30,0 -14,58! 20,30!"), plain(nth(stones, 0))],
    [part("92,2! 46,-34 -16,-34 -76,0! -16,34 46,32"), striped],
    [circle(eyeX, eyeY, 17), plain(MARBLE)],
    [circle(eyeX, eyeY, 7), plain(SLATE)],
  ];
}

/** A scallop in a corner, fanning towards the middle. */
function scallop(x: number, y: number): Area[] {
  const facing = heading([x, y], MIDDLE);
  return times(
    7,
    (index): Area => [
      traced(moved("0,0! 140,-19 168,0 140,19", x, y, 1.05, facing + (index - 3) * 14.5), 40),
      (at) => (index % 2 ? MARBLE : graded(CORAL, distance(at, [x, y]) / 210)),
    ],
  );
}

function border(): Area[] {
  const square = (inset: number) => corners([inset, inset, 1400 - inset * 2, 1400 - inset * 2]);
  const waves = [0, 90, 180, 270].flatMap((turn) =>
    times(10, (index): Area => {
      const wave = moved(
        "-60,0! -30,-22 -14,-58 20,-74 50,-58 48,-34! 28,-44 16,-30 30,-10 60,0!",
        index * 118 - 531,
        -595,
      );
      return [traced(moved(wave, 700, 700, 1, turn), 50), plain("#2458a0")];
    }),
  );
  return [
    [square(0), plain(BRICK)],
    [square(15), plain(MARBLE)],
    ...waves,
    [square(105), plain("#2458a0")],
    [square(120), plain(BRICK)],
    [
      square(135),
      (at) => graded(palette("#1f5c4c #2f7c5c #4c9868"), (distance(at, MIDDLE) - 560) / 200),
    ],
    ...points("62,62 1338,62 62,1338 1338,1338").map(
      ([x, y]): Area => [star(x, y, 46, 4, 0.5), plain(BRICK)],
    ),
    ...points("156,156 1244,156 156,1244 1244,1244").flatMap(([x, y]) => scallop(x, y)),
  ];
}

export function octopus(): void {
  rect(...SQUARE, "#26222e");
  tessellate(
    [
      ...border(),
      [circle(700, 700, 566), () => pick(GOLD)],
      [
        circle(700, 700, 536),
        (at) => graded(SEA, (at[1] - 170) / 1150 + 0.1 * sin(at[1] * 3 + 90 * sin(at[0]))),
      ],
      ...fish(590, 275, 1, -12, [BRICK, "#e2602c", OCHRE]),
      ...fish(850, 284, 0.95, 22, ["#1c4884", "#1e68a0", OCHRE]),
      ...fish(700, 1140, -1, 0, [OCHRE, MARBLE]),
      ...creature(),
    ],
    (at) => (distance(at, MIDDLE) < 550 ? 11 : 15),
  );
}

import { curve, dashed, disc, ellipse, fill, line, outlined, rect } from "../../kit/brush.ts";
import { palette, shade } from "../../kit/colour.ts";
import { corners, type Point, points, scatter, sin, steps } from "../../kit/geometry.ts";
import { scalloped, straight } from "../../kit/path.ts";
import { pen, star } from "../../kit/pen.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, type Drawing, motif, place, SQUARE } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { bold, CRAYON, crayoned, happyFace, smilingSun } from "../../motifs/storybook.ts";
import { saucer, spaceship, spacewalker } from "./travellers.ts";

const CANDY = palette("#ffe048 #ff98c8 #78e8e0 #ffb050 #fff");

const twinkle = motif((colour: string) => pen(CRAYON, 4).poly(star(0, 0, 30, 5, 0.52), colour));

function space(): void {
  rect(...SQUARE, "#282c84");
  palette("#3444a8 #2c68c0 #3444a8 #5c3cac #8444b4 #5c3cac #302c8c").forEach((colour, index) => {
    const edge = steps(-100, 1600, 110).map(
      (x): Point => [x, 330 + index * 210 - x * 0.4 + 46 * sin(x * 0.5 + index * 70)],
    );
    fill(`${scalloped(edge, false)}V1500H-100z`, colour);
  });
  crayoned(corners([-20, 0, 1440, 1420]), "#ffffff1c #14104c33");
  dots(scatter(corners(SQUARE), 62), CANDY, 7);
  fill(
    scatter(corners(SQUARE), 150)
      .map(([x, y]) => straight(star(x, y, 16, 4, 0.3)))
      .join(""),
    "#fff8d0",
  );
}

/** A round world with a face, and whatever `markings` paints on it. */
function world(
  x: number,
  y: number,
  radius: number,
  colour: string,
  turn: number,
  markings: Drawing,
): void {
  place(x, y, 1, turn, () => {
    disc(0, 0, radius, shade(colour, 0.18));
    clip(ellipse(0, 0, radius), () => {
      disc(-radius * 0.12, -radius * 0.12, radius, colour);
      markings();
      crayoned(corners([-radius, -radius, radius * 2, radius * 2]), "#ffffff33 #3a244014", 18);
    });
    bold.line(ellipse(0, 0, radius));
    happyFace(0, -radius * 0.12, radius * 0.11);
  });
}

function stripes(paint: string, ...levels: number[]): void {
  for (const y of levels)
    curve(
      steps(-160, 160, 40).map((x, index): Point => [x, y + (index % 2) * 10]),
      paint,
      17,
    );
}

function craters(spots: string, paint: string, radius: number): void {
  for (const [index, [x, y]] of points(spots).entries())
    outlined(ellipse(x, y, radius * (1 - (index % 3) * 0.22)), paint, shade(paint, 0.25), 4);
}

function ringed(): void {
  const hoop = (path: string) =>
    place(1130, 1030, 1, -16, () => {
      dashed(path, CRAYON, 42, 9999);
      line(path, "#78e8e0", 32);
      line(path, "#28b8c0", 6);
    });
  hoop(ellipse(0, 22, 215, 62));
  world(1130, 1030, 135, "#ffb050", -16, () => stripes("#f8784888", -104, -68, 100));
  hoop("M-215 22a215 62 0 0 0 430 0");
}

function comet(): void {
  for (const [index, colour] of palette("#ff78b0 #ffb050 #78e8e0").entries())
    bold.taper(
      `0,${index * 20 - 20} 120,${index * 30 - 56} ${250 + (index % 2) * 40},${index * 44 - 70}`,
      colour,
      26,
      30,
      2,
    );
  bold.poly(star(0, 0, 72, 5, 0.58), "#ffe048");
  happyFace(0, -6, 7);
}

export function rocket(): void {
  space();
  for (const [index, [x, y]] of points(
    "430,50 70,450 740,230 1330,60 1340,480 1010,520 900,900 1330,820 700,1060 60,880 850,1200 1340,1330 420,380 220,830 1170,1300 840,60",
  ).entries())
    twinkle(x, y, about(1.05, 0.25), about(0, 30), nth(CANDY, index));
  place(180, 180, 1, -10, () => smilingSun(128));
  world(1190, 250, 118, "#ff7860", 12, () =>
    craters("-60,-72 50,-80 88,50 -76,60 10,88", "#e05048", 20),
  );
  world(200, 1200, 165, "#58b8f8", 10, () => {
    for (const land of [
      "-170,-90 -80,-170 10,-150 -10,-96 -70,-80 -110,-30 -170,-10",
      "80,-130 170,-80 170,20 120,-10 84,-60",
      "-70,90 0,76 80,90 110,150 -20,180",
    ])
      pen(CRAYON, 4).blob(land, "#78d858");
  });
  world(690, 1270, 88, "#f0ecdc", -8, () => craters("-44,-54 40,-60 60,44 -50,54", "#d0c8c8", 14));
  world(1010, 1290, 54, "#b890f8", 0, () => stripes("#8860d888", -44, 32));
  ringed();
  place(530, 170, 0.9, -8, comet);
  place(215, 570, 1.15, -12, saucer);
  bold.tube("770,720 890,790 990,750 1060,704 1160,700", "#ffe048", 8);
  place(1180, 620, 0.95, 14, spacewalker);
  place(710, 640, 1.05, 32, spaceship);
}

import { curve, dashed, ellipse, fill, line, outlined, poly, rect } from "../../kit/brush.ts";
import { shade, tint } from "../../kit/colour.ts";
import {
  corners,
  distance,
  inOval,
  lerp,
  moved,
  points,
  polar,
  scatter,
  times,
} from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { between, nth, pick } from "../../kit/random.ts";
import { type Drawing, place, rosette, SQUARE, spreading } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { dial } from "./dial.ts";
import { BRASS, COPPER, gear, hole, jewel, plate, STEEL, VERDIGRIS } from "./metal.ts";

type Wheel = readonly [x: number, y: number, radius: number];

/** Wheels that mesh with one another, added one by one wherever there is room round the dial. */
function train(first: Wheel, smallest: number, largest: number): Wheel[] {
  const wheels = [first];
  times(2500, (_, t) => {
    const [fromX, fromY, reach] = pick(wheels);
    const radius = lerp(largest, smallest, t) * between(0.8, 1.1);
    const [x, y] = polar(fromX, fromY, reach + radius + 2, between(0, 360));
    const shows =
      Math.max(Math.abs(x - 700), Math.abs(y - 700)) < 740 && distance([x, y], [700, 700]) > 480;
    if (
      shows &&
      wheels.every((other) => distance([x, y], [other[0], other[1]]) > radius + other[2])
    )
      wheels.push([x, y, radius]);
  });
  return wheels;
}

/** A small enamel dial on a wheel of its own. */
function gauge(x: number, y: number, enamel: string, draw: Drawing): void {
  gear(x, y, 138, BRASS, 0);
  place(x, y, 1, 0, () => {
    outlined(
      ellipse(0, 0, 110),
      spreading(0.3, 0.2, [tint(enamel, 0.15), enamel, shade(enamel, 0.5)]),
      nth(BRASS, 3),
      3,
    );
    dashed(ellipse(0, 0, 101), "#f4d478", 9, 2, 8.57);
    draw();
  });
}

function moon(): void {
  fill(
    points("40,-40 62,6 20,-4 44,48")
      .map(([x, y]) => straight(star(x, y, 12)))
      .join(""),
    "#f4d478",
  );
  plate(
    smooth(
      "20,-80! -50,-62 -80,0 -50,62 20,80! -14,52 -22,32! -32,26! -24,20! -26,12! -8,6! -26,-18 -18,-50",
    ),
    STEEL,
    5,
  );
  line("M-54-18q9 8 18 0", "#242c44", 2.4);
}

function planet(): void {
  dots(
    times(30, () => inOval(0, 0, 88, 88)),
    ["#f4d478"],
    3,
  );
  place(0, 0, 1, -22, () => {
    line(ellipse(0, 0, 80, 22), "#f4d478", 9);
    plate(ellipse(0, 0, 46), COPPER, 5);
    line("M-41-18q41 12 82 0M-46-2q46 14 92 0", "#94402499", 4);
    line("M-80 0a80 22 0 0 0 160 0", "#f4d478", 9);
  });
}

function winds(): void {
  plate(straight(moved(star(0, 0, 66, 4, 0.3), 0, 0, 1, 45)), STEEL, 4);
  plate(straight(star(0, 0, 92, 4, 0.24)), BRASS, 4);
  rosette(4, () => poly("0,0 0,-92 16,-16", "#7c4c1477"));
  jewel(0, 0, 1, 0, "#2c80e0");
}

function balance(): void {
  curve(
    times(64, (index) => polar(0, 0, 8 + index, index * 45)),
    "#c8e0f8",
    1.8,
  );
  plate(`${ellipse(0, 0, 86) + hole(0, 0, 76)}M-70-42-66-48 70 42 66 48z`, COPPER, 5);
  jewel(0, 0, 1, 0, "#18a868");
}

export function clockwork(): void {
  rect(...SQUARE, "#0c2438");
  line(
    scatter(corners(SQUARE), 46)
      .map(([x, y]) => ellipse(Math.round(x), Math.round(y), 26))
      .join(""),
    "#3c8c9c55",
    2,
  );
  for (const [x, y, radius] of train([120, 560, 190], 70, 210))
    gear(x, y, radius, pick([VERDIGRIS, VERDIGRIS, STEEL]), pick([5, 6, 8]), pick([0, 30]));
  rect(...SQUARE, "#08143066");
  for (const [x, y, radius] of train([560, 110, 130], 40, 140))
    gear(
      x,
      y,
      radius,
      pick([BRASS, BRASS, COPPER, COPPER, STEEL]),
      pick([4, 5, 6, 7]),
      pick([0, 0, 34, -34]),
    );
  gauge(200, 200, "#1c3890", moon);
  gauge(1200, 200, "#147068", planet);
  gauge(200, 1200, "#98203c", winds);
  gauge(1200, 1200, "#48288c", balance);
  place(700, 700, 1.06, 0, dial);
}

import { curve, dashed, ellipse, outlined, rect } from "../../kit/brush.ts";
import { along, type Point, points, polar, steps, times } from "../../kit/geometry.ts";
import { nth } from "../../kit/random.ts";
import { downwards, motif, outwards, PAGE, place, rosette, sideways } from "../../kit/sheet.ts";
import * as block from "./blocks.ts";
import {
  applique,
  CREAM,
  cloth,
  INDIGO,
  MADDER,
  MUSTARD,
  PLUM,
  PRINT_NAMES,
  patch,
  ROSE,
  RUST,
  SAGE,
  SKY,
  TEAL,
} from "./fabric.ts";
import * as sewn from "./pictures.ts";

const PIECED = [
  block.star,
  block.logCabin,
  block.dresdenPlate,
  block.pinwheel,
  block.hexagons,
  block.geese,
];
const DYES = [MADDER, TEAL, INDIGO, RUST, PLUM, SAGE, INDIGO];
const PICTURES = [
  [sewn.cottage, SKY],
  [sewn.heart, CREAM],
  [sewn.moth, TEAL],
  [sewn.songbird, CREAM],
  [sewn.sailboat, INDIGO],
  [sewn.tulips, CREAM],
  [sewn.cat, SKY],
  [sewn.pear, PLUM],
  [sewn.teapot, CREAM],
  [sewn.rabbit, SAGE],
  [sewn.sun, INDIGO],
  [sewn.owl, SKY],
  [sewn.toadstool, SAGE],
  [sewn.fish, TEAL],
  [sewn.strawberry, CREAM],
  [sewn.umbrella, INDIGO],
] as const;

const sprig = motif((colour: string) => applique("0,0! 20,-13 48,0! 20,13", colour));

const posy = motif((colour: string) => {
  rosette(6, () => applique("0,0! 24,-16 40,0 24,16", cloth(colour, "pins")));
  block.button(MUSTARD);
});

function loneStar(): void {
  const colours = [MUSTARD, MADDER, ROSE, CREAM, TEAL, INDIGO, MUSTARD, RUST, MADDER];
  const corner = (a: number, b: number): Point => [(a + b) * 33.3, (a - b) * 13.8];
  rosette(
    8,
    () => {
      times(25, (index) => {
        const [a, b] = [index % 5, Math.floor(index / 5)];
        patch(
          [corner(a, b), corner(a + 1, b), corner(a + 1, b + 1), corner(a, b + 1)],
          cloth(nth(colours, a + b), nth(PRINT_NAMES, a + b + 1)),
        );
      });
    },
    22.5,
  );
}

function medallion(): void {
  rect(-390, -390, 780, 780, cloth(INDIGO, "sprigs"));
  rosette(4, () => {
    for (const x of steps(-390, 330, 30))
      patch(`${x},-390 ${x + 30},-390 ${x + 15},-364`, nth([MUSTARD, ROSE], x / 30));
    for (const vine of ["300,300 330,230 336,150", "300,300 230,330 150,336"]) {
      curve(vine, SAGE, 5);
      for (const { x, y, angle, index } of along(vine, 6))
        sprig(x, y, 0.75, angle + (index % 2 ? 36 : -36), SAGE);
    }
    posy(304, 304, 1.2, 0, ROSE);
  });
  applique(ellipse(0, 0, 352), cloth(CREAM, "pins"));
  for (const radius of steps(200, 340, 14)) dashed(ellipse(0, 0, radius), "#b8906888", 1.2, 5, 4);
  dashed(ellipse(0, 0, 352), MADDER, 9, 14, 8);
  loneStar();
  times(8, (index) => {
    const [x, y] = polar(0, 0, 278, index * 45);
    if (index % 2) posy(x, y, 1.15, 0, nth([MADDER, PLUM, RUST, TEAL], index / 2));
    else
      place(x, y, index === 0 ? -0.72 : 0.72, 0, () =>
        sewn.songbird(nth([TEAL, MADDER, INDIGO, RUST], index / 2)),
      );
  });
  block.button(MADDER);
}

/** Wadding swells each block, so its top catches the light and its seams fall into shade. */
const swell = motif(() => {
  rect(
    -90,
    -90,
    180,
    180,
    downwards("#ffffff30", "#ffffff00", "#2a144000", "#2a144000", "#2a144038"),
  );
  rect(
    -90,
    -90,
    180,
    180,
    sideways("#ffffff20", "#ffffff00", "#2a144000", "#2a144000", "#2a144030"),
  );
  outlined("M-90-90H90V90H-90z", "none", "#2a144066", 2.5);
  dashed("M-95-95H95V95H-95z", CREAM, 1.3, 5, 4);
});

export function quilt(): void {
  rect(...PAGE, cloth("#9c2838", "pins"));
  let [pieced, pictures] = [0, 0];
  for (const [x, y] of steps(100, 1100, 200).flatMap((row) =>
    steps(100, 1500, 200).map((column) => [column, row] as const),
  )) {
    if (Math.abs(x - 800) < 400 && Math.abs(y - 600) < 400) continue;
    const pictorial = (x + y) % 400 === 0;
    place(x, y, 1, 0, () => {
      if (pictorial) {
        const [draw, colour] = nth(PICTURES, pictures++);
        block.backing(colour);
        draw();
      } else {
        nth(PIECED, pieced)(nth(DYES, pieced), nth(DYES, pieced + 1));
        pieced++;
      }
    });
    swell(x, y, 1, 0);
    for (const [dx, dy] of points("-110,-110 90,90 -110,90 90,-110"))
      rect(x + dx, y + dy, 20, 20, MUSTARD);
  }
  place(800, 600, 1, 0, medallion);
  rect(-300, -300, 2200, 1800, outwards("#fff8e010", "#fff8e000", "#2a144020"));
}

import { blob, curve, disc, ellipse, glow, line, rect, taper } from "../../kit/brush.ts";
import { palette, shade, tint } from "../../kit/colour.ts";
import {
  along,
  corners,
  inOval,
  points,
  polar,
  ring,
  scatter,
  times,
  within,
} from "../../kit/geometry.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { motif, outwards, PAGE, place } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { floret } from "../../motifs/flowers.ts";
import { frond } from "../../motifs/foliage.ts";
import { dragonfly } from "../../motifs/insects.ts";
import { koi } from "./koi.ts";
import { boulder, frog, lilyPad, mapleLeaf, waterLily } from "./plants.ts";

const [WHITE, RED, ORANGE, GOLD, BLACK] = ["#fff6e8", "#e8381f", "#ff8420", "#ffc234", "#22203c"];
const PADS = palette("#4c9c54 #2f8460 #78ac48 #3c9078");
const MAPLE = palette("#d82c30 #f05a2c #a81c3c #f8903c");

const pebble = motif((colour: string) => {
  const edge = ring(0, 0, 30, 22, 6, 0.12);
  blob(edge, shade(colour, 0.3));
  place(-2, -3, 0.84, 0, () => blob(edge, colour));
  curve("-17,-6 -9,-13 3,-14", tint(colour, 0.18), 3);
});

const fern = motif((colour: string) => frond("0,0 80,-18 170,-8 240,24", 17, 52, colour));

function water(): void {
  rect(...PAGE, "#0a2c4c");
  const stones = palette("#1c6880 #2c8c94 #174868 #58988c #3c5c90");
  for (const [x, y] of scatter(corners([-20, -20, 1660, 1250]), 58))
    pebble(x, y, about(1.05, 0.35), about(0, 50), pick(stones));
  rect(-200, -200, 2000, 1600, outwards("#0a2458d0", "#0c487080", "#18988833"));
  glow(420, 240, 620, "#58d8d0", 0.35);

  times(60, () => {
    const [radius, start] = [between(200, 760), between(0, 360)];
    const current = times(3, (step) =>
      polar(810, 590, radius + step * 8, start + (step * 6000) / radius),
    );
    taper(current, pick(["#78e0e055", "#48a8d866", "#d8fcf855"]), 0, between(4, 9), 0);
  });
}

function ripples(x: number, y: number, radius: number): void {
  times(4, (_, t) =>
    line(
      ellipse(x, y, radius * (0.35 + t * t * 0.45 + t * 0.3)),
      nth(palette("#d8fcf8aa #d8fcf877 #d8fcf855 #d8fcf833"), t * 3),
      2.4,
    ),
  );
}

function lilies(): void {
  const pads =
    "130,760,1.3 290,900,1.15 120,1010,0.9 470,1090,1.25 300,690,0.55 640,1170,0.7 60,590,0.7 560,950,0.45 1330,170,1.3 1500,340,1.1 1130,70,0.9 1530,90,0.95 1350,390,0.6 1560,530,0.65 980,130,0.45 1130,1090,0.8 1010,1160,0.55 820,590,0.62";
  pads.split(" ").forEach((pad, index) => {
    const [x = 0, y = 0, size = 1] = pad.split(",").map(Number);
    disc(x + 16, y + 24, size * 100, "#03142c77");
    line(ellipse(x, y, size * 100 + 10), "#b8f4f055", 2);
    lilyPad(x, y, size, between(0, 360), nth(PADS, index));
    dots(
      times(16, () => polar(x, y, size * 100 + between(14, 50), between(0, 360))),
      ["#9ccc58", "#68b058"],
      8,
    );
  });
  waterLily(270, 830, 1.25, 0, "#f8649c");
  waterLily(1370, 250, 1.2, 10, "#f8649c");
  waterLily(520, 1060, 0.8, 20, "#f8d8c8");
  waterLily(1140, 100, 0.62, 20, "#f8d8c8");
  waterLily(812, 582, 0.6, 0, "#ff88ac");
  place(1510, 370, 0.95, -60, frog);
}

function banks(): void {
  const stones = palette("#8c94a4 #a8a098 #70849c");
  for (const [x, y] of points(
    "1620,800 1520,930 1390,1060 1290,1200 1610,1060 1480,1190 40,1170 210,1200 -10,330 40,180 150,40 -10,20",
  )) {
    boulder(x, y, about(1.05, 0.15), about(0, 40), pick(stones));
  }
  times(9, (index, t) =>
    fern(
      1590,
      1190,
      about(1.25, 0.25),
      165 + t * 115,
      nth(palette("#4c9c44 #8cc04c #2f7c48"), index),
    ),
  );
  for (const [x, y] of times(9, () => inOval(1560, 1150, 80, 70)))
    floret(x, y, about(0.5, 0.12), about(0, 40), "#a890f0", 5);
  for (const bough of [
    "-20,60 200,110 420,70 600,110",
    "60,80 170,220 200,380",
    "220,108 320,190 420,220",
    "-20,200 50,330 40,440",
  ]) {
    taper(bough, "#3c2028", 17, 9, 3);
    for (const { x, y, angle } of along(bough, 13))
      mapleLeaf(about(x, 36), about(y, 44), about(0.95, 0.2), about(angle + 20, 70), pick(MAPLE));
  }
}

export function koiPond(): void {
  water();
  koi("1250,900 1330,840 1370,750 1360,670", 62, WHITE, [BLACK, GOLD, BLACK, GOLD]);
  koi("690,130 780,90 870,100 920,150", 50, ORANGE, [WHITE, RED]);
  koi("470,290 380,330 320,400 290,470", 58, GOLD, [WHITE, ORANGE, GOLD, ORANGE]);
  koi("700,1030 780,1060 870,1040 930,1000", 60, WHITE, [RED, WHITE, BLACK, WHITE, BLACK]);
  koi("1180,680 1240,570 1230,450 1170,370", 78, GOLD, [GOLD, ORANGE, GOLD, ORANGE]);
  koi("1010,470 900,350 730,320 590,390", 122, WHITE, [RED, RED, RED, RED]);
  koi("590,690 690,830 860,870 1010,800", 124, ORANGE, [
    RED,
    WHITE,
    RED,
    WHITE,
    BLACK,
    BLACK,
    BLACK,
  ]);
  koi("420,570 420,670 450,760 500,830", 76, WHITE, [ORANGE, BLACK, RED, BLACK, RED, BLACK]);
  koi("1230,1000 1180,950 1110,940", 40, RED, [WHITE]);
  koi("690,560 640,530 590,540", 28, ORANGE, []);
  koi("950,640 1000,630 1040,590", 28, GOLD, [RED]);
  ripples(820, 590, 170);
  ripples(1030, 490, 80);
  ripples(700, 1030, 90);
  ripples(490, 280, 70);
  lilies();
  for (const [x, y] of points("560,250 1090,230 1440,660 860,980 150,500 1120,850")) {
    ripples(x, y, 44);
    mapleLeaf(x, y, 0.55, between(0, 360), pick(MAPLE));
  }
  flecks(
    times(46, () => within(PAGE)),
    ["#ffc8d8", "#ffe8ec"],
    17,
    0.6,
    [0, 180],
  );
  banks();
  dragonfly(1130, 1070, 1.05, -35, "#38b8f0");
  dragonfly(110, 720, 0.8, 50, "#e8381f");
}

import { curve, disc, glow, poly } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { polar, scatter, steps, times } from "../../kit/geometry.ts";
import { about, pick } from "../../kit/random.ts";
import { flecks, wash } from "../../kit/texture.ts";
import { daisy, poppy, spire, sunflower } from "../../motifs/flowers.ts";
import { leaf } from "../../motifs/foliage.ts";
import { cloud, farBird } from "../../motifs/sky.ts";
import { balloon } from "./balloon.ts";
import { land } from "./land.ts";

const RAINBOW = palette("#e0384c #ff8a2c #ffd040 #fff3da #2cb0a8 #2c64b0 #7c44a8");
const CIRCUS = palette("#e0384c #fff3da");
const SEASIDE = palette("#14909c #fff3da #f8b830");
const BERRY = palette("#7c3c9c #f8649c #ffd8a0");
const NIGHT = palette("#243c84 #ffd040 #e0384c");

function dawn(): void {
  wash([0, 0, 1600, 720], palette("#6070c0 #a890d4 #f8a8b0 #ffd098 #fff0b8"), 200, [-5, 3]);
  for (const angle of steps(-170, -10, 16))
    poly([[300, 560], polar(300, 560, 1700, angle), polar(300, 560, 1700, angle + 7)], "#fff4d018");
  glow(300, 550, 520, "#fff4c0", 0.95);
  disc(300, 545, 62, "#fffbe4");
  const tones = palette("#fff0d0 #ffc8b8 #e0a0c4 #a888c8");
  cloud(170, 210, 480, 130, tones);
  cloud(1400, 470, 560, 170, tones);
  cloud(1130, 130, 440, 100, tones);
  cloud(590, 490, 380, 80, tones);
  cloud(20, 450, 260, 60, tones);
  times(9, (index) =>
    farBird(
      430 + index * 17,
      70 + Math.abs(index - 3) * 14 + (index % 2) * 22,
      0.7,
      about(0, 12),
      "#48387c",
    ),
  );
}

function meadow(): void {
  const verge = "-20,1090 300,1120 800,1160 1300,1130 1620,1080 1620,1250 -20,1250";
  poly(verge, "#2c5c44");
  flecks(scatter(verge, 15), palette("#38744c #5c9848 #98bc50"), 60, 0.1, [-90, 22]);
  for (const [x, y] of scatter("480,1180 1200,1170 1200,1240 480,1240", 30))
    spire(x, y, about(0.55, 0.12), about(0, 14), "#9068d8");
  for (const [x, y] of scatter("420,1150 1260,1150 1260,1210 420,1210", 48)) {
    const [flower, colour] = pick([
      [poppy, "#f0402c"],
      [poppy, "#f0402c"],
      [daisy, "#fffaf0"],
    ] as const);
    flower(x, y, about(0.42, 0.1), about(0, 90), colour);
  }
  for (const bed of [
    "-10,980 130,1010 440,1180 -10,1220",
    "1610,950 1460,1010 1240,1200 1610,1220",
  ]) {
    for (const [x, y] of scatter(bed, 104, 74)) {
      curve(`${x},${y} ${x + 8},${y + 100} ${x},1220`, "#4c8440", 7);
      for (const turn of [30, 150])
        leaf(x + 4, y + 34, 0.95, about(turn, 25), pick(["#38744c", "#5c9848"]));
      sunflower(x, y, about(0.5 + (y - 900) / 500, 0.1), about(0, 30));
    }
  }
}

export function balloons(): void {
  dawn();
  land();
  balloon(120, 340, 0.2, 0, "stripes", SEASIDE);
  balloon(520, 560, 0.13, 0, "stripes", CIRCUS);
  balloon(1080, 590, 0.17, 0, "hoops", BERRY);
  balloon(1520, 590, 0.22, 0, "stripes", CIRCUS);
  balloon(1110, 230, 0.16, 0, "chequer", NIGHT);
  balloon(190, 680, 0.3, -2, "hoops", BERRY);
  balloon(1480, 140, 0.44, 2, "spiral", BERRY);
  balloon(380, 270, 0.6, -3, "chequer", NIGHT);
  balloon(1250, 440, 0.72, 3, "spiral", SEASIDE);
  balloon(810, 290, 1.22, 0, "zigzag", RAINBOW);
  meadow();
}

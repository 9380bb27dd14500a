import { blob, curve, disc, glow } from "../../kit/brush.ts";
import { palette, veil } from "../../kit/colour.ts";
import {
  along,
  corners,
  inOval,
  points,
  scatter,
  steps,
  times,
  within,
} from "../../kit/geometry.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, outwards, place } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { bush } from "../../motifs/foliage.ts";
import { cloud } from "../../motifs/sky.ts";
import { firework, garland, lantern, lotusLamp, SILKS, skyLantern } from "./lights.ts";
import { bridge, pagoda, sampan, teahouse } from "./town.ts";

const CHERRY = palette("#58206c #a83888 #f070a0 #ffc0c0");

function night(): void {
  wash([0, 0, 1600, 740], palette("#101048 #282078 #68309c #d85890"), 190, [-6, 3]);
  dots(
    times(260, () => within([0, 0, 1600, 520])),
    ["#fff8e0", "#b8b0f8"],
    2.6,
  );
  glow(860, 330, 380, "#ffd8c0", 0.6);
  disc(860, 330, 138, outwards("#fffbe8", "#fff4d0", "#ffe0a8"));
  for (const [x, y] of times(12, () => inOval(860, 330, 108, 108)))
    disc(x, y, between(7, 24), "#e8b88833");
  const tones = palette("#c880c0 #8848a8 #583090");
  cloud(1030, 440, 340, 60, tones);
  cloud(540, 330, 300, 60, tones);
  firework(470, 330, 0.95, 0, "#58e0d8");
  firework(1170, 300, 1.1, 8, "#ff78a8");
  firework(1060, 180, 0.55, 0, "#ffc848");
  blob(
    "300,740! 420,470 500,450 600,560 720,500 860,590 1000,480 1100,460 1300,740!",
    downwards("#482888", "#a04898"),
  );
  blob("300,740! 560,600 700,580 900,650 1080,580 1300,740!", downwards("#301c70", "#783890"));
  place(720, 610, 0.86, 0, pagoda);
  for (const { x, y, t } of along("980,600 940,480 1020,330 820,150 560,130", 44))
    skyLantern(
      about(x, 60 + t * 130),
      about(y, 40 + t * 50),
      about(0.3 + t * 0.6, 0.16),
      about(0, 10),
    );
}

function river(): void {
  wash([0, 720, 1600, 480], palette("#883888 #382078 #141858 #0c1040"), 110, [0, 1]);
  glow(800, 780, 300, "#ff9860", 0.5);
  for (const x of steps(0, 1600, 64)) {
    const top = 780 + Math.max(0, Math.abs(x - 800) - 280) * 0.33;
    const light =
      Math.abs(x - 830) < 70 ? "#ffe8b0" : pick(palette("#ffa030 #f84848 #ffc050 #f86890"));
    const spots = times(26, () => [about(x - 24, 16), top + between(0, 1) ** 1.5 * 330] as const);
    flecks(spots, [veil(light, 0.85), veil(light, 0.4)], 52, 0.08, [0, 2]);
  }
  flecks(
    scatter(corners([-40, 1000, 1640, 200]), 110, 18),
    ["#5858c888", "#f8689844"],
    80,
    0.06,
    [0, 2],
  );
}

export function lanterns(): void {
  night();
  river();
  for (const x of steps(560, 1060, 100)) teahouse(x, 716, 0.3, 0, pick([1, 2]));
  for (const [x, y] of points("520,600 580,630 1080,600 1020,640 460,560 1140,560"))
    bush(x, y, 1.25, 0, CHERRY);
  place(800, 770, 1, 0, bridge);
  for (const side of [-1, 1]) {
    teahouse(800 + side * 400, 812, side * 0.68, 0, 2);
    for (const [x, y] of points("530,480 470,520 570,430")) bush(800 + side * x, y, 1.3, 0, CHERRY);
    teahouse(800 + side * 660, 900, side * 1.14, 0, 3);
  }
  garland("300,470 380,560 480,600", 7, 0.9);
  garland("1300,470 1220,560 1120,600", 7, 0.9);
  place(780, 1040, 0.98, 0, sampan);
  for (const [x, y] of points(
    "500,900 1080,880 660,850 1190,990 330,1020 1420,1060 140,1110 1080,1140 440,1150 1290,1170",
  ))
    lotusLamp(x, y, (y - 680) / 380, 0, pick(["#f85888", "#ff9030"]));
  for (const [cord, count] of [
    ["-20,110 260,100 620,-20", 6],
    ["1620,130 1380,110 1060,-20", 5],
  ] as const) {
    curve(cord, "#e8a830", 2.4);
    for (const { x, y, index, t } of along(cord, count + 1).slice(0, -1)) {
      glow(x, y + 90, 170, "#ff8038", 0.4);
      lantern(
        x,
        y,
        1.3 - t * 0.45,
        about(0, 3),
        nth(SILKS, index + count),
        index % 2 ? "tall" : "round",
      );
    }
  }
}

import { blob, curve, disc, fill, glow, taper } from "../../kit/brush.ts";
import { palette, shade, tint, veil } from "../../kit/colour.ts";
import { along, corners, points, ring, scatter, steps, times, within } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, motif, outwards, place } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { blossoms } from "../../motifs/foliage.ts";
import { cloud } from "../../motifs/sky.ts";
import { carpLantern, firework, garland, lantern, lotusLamp, SILKS, skyLantern } from "./lights.ts";
import { bridge, pagoda, sampan, teahouse } from "./town.ts";

const CHERRY = palette("#58206c #a83888 #f070a0 #ffc0c0");

const pines = motif((colour: string) => {
  const tree = "l7-11h-4l6-10h-3l5-13 5 13h-3l6 10h-4l7 11z";
  fill(`M-30 6${tree}M-10 0${tree}M8 9${tree}`, colour);
});

const cherry = motif(() => {
  for (const limb of [
    "0,60 6,-100 -30,-200",
    "4,-70 50,-150 110,-190",
    "2,-110 -60,-150 -110,-160",
  ])
    taper(limb, "#281030", 22, 12, 4);
  for (const [x, y] of points(
    "0,-262 -66,-232 64,-236 124,-196 -116,-184 10,-206 150,-140 -50,-170 80,-164",
  ))
    blossoms(x, y, about(1, 0.12), 0, CHERRY);
});

function night(): void {
  wash([0, 0, 1600, 740], palette("#101048 #282078 #68309c #d85890"), 190, [-6, 3]);
  dots(
    times(260, () => within([0, 0, 1600, 520])),
    ["#fff8e0", "#b8b0f8"],
    2.6,
  );
  glow(860, 330, 380, "#ffd8c0", 0.6);
  disc(860, 330, 138, outwards("#fffbe8", "#fff4d0", "#ffe0a8"));
  for (const [x, y] of points("850,262 890,280 920,310 872,300 900,350 812,300"))
    blob(ring(x, y, between(24, 44), between(20, 34), 9, 0.14), "#e8b88824");
  const tones = palette("#c880c0 #8848a8 #583090");
  cloud(1030, 440, 340, 60, tones);
  cloud(250, 370, 340, 60, tones);
  firework(520, 320, 0.9, 0, "#58e0d8");
  firework(1140, 320, 1, 8, "#ff78a8");
  firework(1370, 360, 0.75, 0, "#ffc848");
  for (const [ridge, colour] of [
    [
      "-20,520 90,400 200,470 380,470 470,420 580,540 720,500 860,570 1010,480 1110,450 1240,520 1440,390 1620,480",
      "#402484",
    ],
    ["-20,600 300,540 560,590 700,570 900,620 1120,560 1620,600", "#241860"],
  ] as const) {
    fill(`${smooth(ridge, false)}V790H-20z`, downwards(colour, "#78388c"));
    for (const { x, y, index } of along(ridge, 110)) {
      pines(
        x,
        y + 12 + (index % 4) * 26,
        about(1, 0.25),
        0,
        index % 3 ? shade(colour, 0.55) : tint(colour, 0.1),
      );
    }
    dots(
      along(ridge, 90).map(({ x, y }) => [x, y + between(16, 90)] as const),
      ["#ffc860", "#ff8868"],
      3.4,
    );
  }
  teahouse(1450, 440, 0.26, 0, 1);
  teahouse(1540, 490, 0.22, 0, 1);
  place(720, 610, 0.86, 0, pagoda);
  for (const [x, y] of scatter(
    "650,190 680,30 1060,20 1080,200 1040,420 990,580 900,580 1000,300 900,170",
    58,
  )) {
    skyLantern(x, y, about(0.95 - y / 900, 0.18), about(0, 10));
  }
}

function river(): void {
  wash([0, 720, 1600, 480], palette("#883888 #382078 #141858 #0c1040"), 110, [0, 1]);
  glow(800, 780, 300, "#ff9860", 0.5);
  for (const x of steps(0, 1600, 64)) {
    const top = 780 + (Math.abs(x - 800) > 490 ? 175 : Math.abs(x - 800) > 130 ? 55 : 0);
    const light =
      Math.abs(x - 830) < 70 ? "#ffe8b0" : pick(palette("#ffa030 #f84848 #ffc050 #f86890"));
    const spots = times(34, () => [about(x - 28, 12), top + between(0, 1) ** 2 * 300] as const);
    flecks(spots, [veil(light, 0.85), veil(light, 0.4)], 58, 0.11, [0, 2]);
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

  cherry(370, 700, 1.05, 0);
  cherry(1200, 720, -0.95, 0);
  place(800, 770, 1, 0, bridge);
  teahouse(400, 812, -0.68, 0, 2);
  teahouse(1215, 816, 0.74, 0, 1);
  teahouse(140, 900, -1.14, 0, 3);
  teahouse(1480, 910, 1.24, 0, 2);
  garland("300,470 380,560 480,600", 7, 0.9);
  garland("1300,590 1200,640 1090,650", 7, 0.9);
  place(780, 1040, 0.98, 0, sampan);
  for (const [x, y] of points(
    "500,900 1080,880 660,850 1190,990 330,1020 1420,1060 140,1110 1080,1140 440,1150 1290,1170",
  ))
    lotusLamp(x, y, (y - 680) / 380, 0, pick(["#f85888", "#ff9030"]));
  for (const [cord, count] of [
    ["-20,110 300,100 740,-20", 5],
    ["1620,150 1340,100 980,-20", 4],
  ] as const) {
    curve(cord, "#e8a830", 2.4);
    for (const { x, y, index, t } of along(cord, count + 1).slice(0, -1)) {
      glow(x, y + 90, 170, "#ff8038", 0.4);
      if (index === 2) place(x, y, x < 800 ? 0.95 : -0.95, 0, carpLantern);
      else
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

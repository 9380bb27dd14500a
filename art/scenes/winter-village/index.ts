import { blob, curve, disc, glow, line, outlined, oval } from "../../kit/brush.ts";
import { palette, veil } from "../../kit/colour.ts";
import {
  along,
  corners,
  inOval,
  type Point,
  points,
  scatter,
  times,
  within,
} from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, motif, PAGE, place, rosette, stretch } from "../../kit/sheet.ts";
import { dots, flecks, wash } from "../../kit/texture.ts";
import { walker } from "../../motifs/people.ts";
import { mountain } from "../../motifs/sky.ts";
import { chalet, church, festiveTree, fir, railway, SNOW, streetLamp } from "./buildings.ts";
import { berries, pineBough, robin, skater, sledge, snowman } from "./figures.ts";

const WALLS = palette("#c8403c #f8e4c0 #e8a848 #4888a0 #f8e4c0 #986044 #d88078");
const COATS = palette("#d83038 #f8b030 #28786c #6848a8 #2858b0");

const ribbon = motif((colour: string) => {
  oval(0, -60, 9, 100, downwards(...[0, 0.1, 0.3, 0.5, 0].map((opacity) => veil(colour, opacity))));
});

const snowflake = motif(() =>
  rosette(6, () => line("M0 0h20M11 0l6-6m-6 6 6 6", "#ffffffdd", 1.8)),
);

function sky(): void {
  wash([0, 0, 1600, 560], palette("#0c2858 #145078 #3898a0 #b8e8d0"), 190, [-8, 3]);
  for (const [curtain, colour] of [
    ["-20,250 260,170 520,220 820,120 1100,150 1400,70 1620,110", "#70f8b8"],
    ["-20,90 300,40 620,100 900,40 1200,50", "#9878f0"],
  ] as const) {
    for (const { x, y } of along(curtain, 150)) ribbon(x, about(y, 5), about(1.1, 0.35), 8, colour);
  }
  dots(
    times(200, () => within([0, 0, 1600, 380])),
    ["#fff8e0"],
    2.6,
  );
  glow(400, 110, 150, "#f0fff0");
  disc(400, 110, 44, "#fffce8");
}

function slope(crest: string): void {
  const edge = points(crest);
  blob(
    [...edge, [1800, 1300, true], [-200, 1300, true]],
    downwards("#d0e4f8", "#88acdc", "#b0ccec", "#d0e4f8"),
  );
  const drifts = along(crest, 150).map(({ x, y }): Point => [x - 30, about(y + 80, 66)]);
  flecks(drifts, ["#7898d066", "#ffffff99"], 80, 0.07, [0, 7]);
}

function pond(): void {
  const shore =
    "400,1030 470,975 600,930 860,905 1060,950 1200,990 1180,1080 1020,1110 900,1165 660,1160 540,1110";
  outlined(smooth(shore), downwards("#a8e0e8", "#68b8d8", "#4890c4"), SNOW, 12);
  flecks(
    times(70, () => inOval(780, 950, 200, 36)),
    ["#ffe09888", "#ffffff66"],
    56,
    0.06,
    [0, 1],
  );
  for (const [x, y] of times(20, () => inOval(790, 1040, 240, 66))) {
    curve(
      `${x - 90},${y} ${x},${y + about(14, 12)} ${x + 80},${y - 4} ${x + 40},${y - 20}`,
      "#ffffff88",
      1.5,
    );
  }
  points("640,965 980,970 730,1010 1090,1050 580,1060 880,1075 945,1082 730,1135").forEach(
    ([x, y], index) => {
      skater(
        x,
        y,
        ((index % 3 ? 1 : -1) * (y - 560)) / 480,
        0,
        nth(COATS, index),
        nth(COATS, index + 1),
        index % 2 === 0,
      );
    },
  );
}

export function winterVillage(): void {
  sky();
  for (const [x, top] of points("1500,270 110,280 540,240 1080,180")) {
    mountain(x, top, 660, downwards(SNOW, "#c8e4f4", "#90b8dc"), downwards("#7898d8", "#5078b8"));
  }
  for (const [x, y] of scatter("0,570 450,570 450,640 0,650", 36, 30))
    fir(x, y, about(0.34, 0.06), 0, "#386888");
  place(0, 470, 1, 0, railway);
  for (const [x, y] of scatter("440,500 700,540 1100,520 1610,440 1610,600 420,620", 38, 28))
    fir(x, y, about(0.36, 0.08), 0, "#386888");
  slope("-100,640 300,610 800,580 1300,590 1700,540");
  let built = 0;
  const row = (spots: string, size: number) => {
    for (const [x, y] of points(spots)) {
      if (Math.abs(x - 800) > 280)
        fir(x + (x < 800 ? 92 : -92) * size, y - 24, about(size * 0.8, 0.1), 0, "#1c5858");
      stretch(x, y + 12, size, size * 0.26, () => glow(0, 0, 170, "#ffd880", 0.95));
      chalet(
        x,
        y,
        x < 800 ? -size : size,
        0,
        nth(WALLS, built),
        [1, 2, 4].includes(built++ % WALLS.length),
      );
    }
  };
  row("420,650 580,630 1080,630 1240,640 1400,615 1540,620", 0.62);
  place(830, 690, 1, 0, church);
  slope("-100,730 300,720 800,690 1300,720 1700,690");
  row("130,760 370,770 590,745 1010,745 1230,770 1460,750", 0.88);
  slope("-100,880 300,860 800,850 1300,860 1700,850");
  place(750, 880, 1, 0, festiveTree);
  row("200,930 470,890 1070,885 1360,930", 1.15);
  for (const [x, y] of points("625,878 650,886 868,866 895,876 925,862"))
    walker(x, y, pick([-0.62, 0.62]), 0, pick(COATS), 2);
  flecks(
    scatter(corners([-40, 980, 1640, 230]), 90, 20),
    ["#98b8e088", "#ffffffcc"],
    80,
    0.08,
    [0, 8],
  );
  pond();
  for (const [x, y] of points("400,1000 1190,975 500,1165")) streetLamp(x, y, (y - 500) / 500, 0);
  place(1290, 1150, 0.95, 0, snowman);
  fir(1580, 1130, 1.6, 0, "#14504c");
  fir(1480, 1210, 1.25, 0, "#14504c");
  place(250, 1020, 1, 0, sledge);
  walker(310, 1022, 1, 0, "#d83038", 2);
  pineBough("-20,1190 180,1150 400,1180");
  pineBough("-20,1060 80,1110 150,1200");
  for (const [x, y] of points("60,1130 320,1185 130,1180")) berries(x, y, 1.1, x);
  robin(220, 1088, 1.15, 0);
  dots(
    times(420, () => within(PAGE)),
    ["#ffffffdd"],
    4.5,
  );
  times(18, () => snowflake(about(800, 780), about(170, 150), about(0.6, 0.25), about(0, 30)));
}

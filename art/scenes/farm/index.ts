import { dashed, line, oval, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import {
  corners,
  inOval,
  type Points,
  points,
  ring,
  scatter,
  times,
  traced,
} from "../../kit/geometry.ts";
import { scalloped } from "../../kit/path.ts";
import { hatching } from "../../kit/pen.ts";
import { about, nth } from "../../kit/random.ts";
import { downwards, place } from "../../kit/sheet.ts";
import { dabs, florets, whole } from "../../kit/texture.ts";
import { bold, smilingSun } from "../../motifs/storybook.ts";
import { chick, cow, duck, hen, horse, pig, sheep } from "./animals.ts";
import { appleTree, barn, bee, bigFlower, fence, tractor } from "./yard.ts";

/** Little curls of wind. */
function breeze(area: Points, paint: string): void {
  line(
    scatter(area, 78, 44)
      .map(([x, y]) => `M${whole(x - 16, y)}q14 6 30 2a9 9 0 1 0-9-11`)
      .join(""),
    paint,
    3.5,
  );
}

function sky(): void {
  rect(0, 0, 1600, 600, downwards("#58b8f4", "#a8e0fc", "#e0f8fc"));
  breeze(corners([-40, 10, 1680, 560]), "#ffffff99");
  for (const [index, colour] of palette(
    "#f85858 #ff9c38 #ffe048 #68cc58 #48a0f0 #a070e0",
  ).entries())
    bold.disc(1130, 520, 410 - index * 28, colour);
  bold.disc(1130, 520, 242, "#c8ecfc");
  breeze(ring(1110, 520, 205, 205, 16), "#88c8f0");
  place(380, 150, 1, -8, () => smilingSun(84));
  for (const [x, y, size] of [
    [720, 80, 0.8],
    [1440, 130, 1],
    [110, 90, 0.7],
  ] as const)
    bold.path(
      scalloped(ring(x, y, 110 * size, 38 * size, 9, 0.05)),
      downwards("#fff", "#fff", "#d8e8fc"),
    );
}

function fields(): void {
  for (const [outline, colour, furrows, lean] of [
    ["700,620! 900,470 1250,400 1640,450! 1640,700!", "#ffd858", "#e8a030", 60],
    ["-40,420! 300,400 700,470 1100,620! -40,700!", "#68c060", "#40a050", -30],
  ] as const) {
    bold.blob(outline, colour);
    dashed(hatching(traced(outline), lean, 26), furrows, 7, 20, 10);
  }
  bold.blob(
    "-40,620! 400,570 900,580 1300,560 1640,590! 1640,1240! -40,1240!",
    downwards("#b0e468", "#80cc54", "#58b450"),
  );
  const tufts = scatter(corners([0, 630, 1600, 580]), 44).map(
    ([x, y]) => `M${whole(x, y)}l-7-12m11 12v-17m4 17 7-12`,
  );
  line(tufts.join(""), "#3c9c48", 3.5);
  florets(scatter(corners([0, 650, 1600, 560]), 105), palette("#fff #ffe048 #ffc0d8"), 11);
}

function pond(): void {
  const shore = "900,1080 1000,990 1230,965 1450,1000 1520,1090 1400,1170 1050,1170";
  bold.blob(shore, downwards("#78d4f8", "#3898e8"));
  line(
    scatter("950,1060 1200,990 1470,1050 1380,1150 1050,1150", 66, 34)
      .map(([x, y]) => `M${whole(x - 16, y)}q9 9 18 0 9 9 18 0`)
      .join(""),
    "#c8f0ff",
    4,
  );
  duck(1080, 1090, 1.15, 0, "#fffcf4");
  duck(1250, 1110, 0.66, 0, "#ffe048");
  duck(1380, 1086, 0.66, 0, "#ffe048");
}

export function farm(): void {
  sky();
  fields();
  fence(-20, 520, 640);
  place(130, 660, 1, 0, appleTree);
  place(690, 620, 1.05, 0, barn);
  place(1290, 570, 0.95, -2, tractor);
  bold.blob("130,1090 230,1030 440,1030 540,1090 440,1150 220,1150", "#b88058");
  dabs(
    times(26, () => inOval(335, 1095, 170, 40)),
    ["#8c5840"],
    16,
    6,
    [0, 4],
  );
  pond();
  for (const [x, y, reach] of [
    [320, 876, 135],
    [850, 946, 175],
    [1280, 876, 110],
    [1496, 928, 62],
    [636, 1152, 60],
  ] as const)
    oval(x, y, reach, reach * 0.14, "#28784855");
  place(330, 880, -0.95, 0, horse);
  place(1270, 880, 1.15, 0, sheep);
  place(1490, 930, 0.62, 0, sheep);
  place(830, 950, 1.12, 0, cow);
  place(330, 1115, -1.05, 0, pig);
  place(640, 1150, -0.95, 0, hen);
  chick(770, 1160, 0.9, 0);
  chick(850, 1120, 0.8, 0);
  for (const [index, [x, y]] of points(
    "50,1010 96,1130 40,850 1556,980 1552,1120 1550,690",
  ).entries())
    bigFlower(x, y, 1, about(0, 8), nth(palette("#f85878 #ffe048 #a070e0 #fff"), index));
  bee(1090, 660, 1, -10);
  bee(100, 740, -0.9, 10);
}

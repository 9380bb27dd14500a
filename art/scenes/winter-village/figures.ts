import {
  blob,
  curve,
  dashed,
  disc,
  eye,
  line,
  oval,
  poly,
  rect,
  rule,
  taper,
} from "../../kit/brush.ts";
import { shade } from "../../kit/colour.ts";
import { along, inOval, points, times } from "../../kit/geometry.ts";
import { about } from "../../kit/random.ts";
import { downwards, motif, place, sideways } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { SNOW, SNOW_SHADE } from "./buildings.ts";

const COAL = "#282038";

export const skater = motif((coat: string, scarf: string, gliding: boolean) => {
  oval(0, 3, 30, 4, "#28588844");
  rule("2,-44 8,-24 2,-5", COAL, 8);
  rule(gliding ? "-2,-44 -22,-38 -42,-42" : "-2,-44 -12,-26 -28,-12", COAL, 8);
  line(`M-6 1h18l2-3${gliding ? "M-48-50v18" : "M-37-14l12 12"}`, SNOW, 2.4);
  place(0, -42, 1, gliding ? 28 : 12, () => {
    curve("-2,-30 -18,-24 -32,-28", shade(coat), 7);
    blob("-9,-36 9,-36 15,6! -16,6!", coat);
    line("M-16 6h31", SNOW, 4);
    curve("3,-30 16,-20 30,-22", shade(coat, 0.12), 7);
    dots(points("33,-22 -35,-29"), [scarf], 7);
    disc(1, -46, 8.5, "#f3c39c");
    disc(5, -46, 1.2, COAL);
    blob("-9,-47! -5,-59 6,-59 10,-50!", scarf);
    disc(-2, -63, 4, SNOW);
    curve("7,-37 -6,-37 -16,-42 -28,-38", scarf, 5);
  });
});

export function snowman(): void {
  oval(14, 0, 84, 13, "#7898c866");
  line("M-34-116-86-150m14 10-20 2m22-2-4-20M34-116l52-26m-14 8 18 6m-18-6 6-20", "#58342c", 4.5);
  for (const [y, radius] of [
    [-48, 56],
    [-116, 41],
    [-172, 30],
  ] as const)
    disc(0, y, radius, sideways(SNOW, "#f0f4fc", "#a0bce0"));
  line("M-26-148q26 14 52 0M16-144q12 24 8 48", "#d83038", 14);
  dashed("M-26-148q26 14 52 0M16-144q12 24 8 48", "#fff0dc", 14, 4, 9);
  dots(points("-14,-180 6,-181 -4,-122 -5,-102 -5,-62"), [COAL], 7);
  dots(points("-16,-163 -9,-159 -1,-158 7,-160 13,-165"), [COAL], 3.4);
  poly("-3,-176 -36,-168 -3,-166", "#f87828");
  rect(-22, -236, 44, 42, COAL, 4);
  rect(-22, -207, 44, 8, "#38a078");
  line("M-34-196h68", COAL, 7);
}

export const robin = motif(() => {
  line("M-2 30-4 54M14 30l2 24", "#58342c", 3);
  blob("-30,-4! -84,-22! -80,-4! -30,22!", "#684438");
  blob(
    "-44,4 -14,-30 12,-52 40,-44 48,-14 38,22 6,38 -26,28",
    downwards("#98704c", "#98704c", "#fff4e4", "#e8dcd0"),
  );
  blob("26,-42 42,-40 49,-12 38,16 16,8 12,-18", downwards("#f86828", "#f89040"));
  blob("4,-14 -4,12 -52,16! -24,-14", "#785038");
  line("M-8-2-38 10M-8 6l-24 8", "#b89068", 1.6);
  poly("43,-38 60,-32 45,-28", COAL);
  eye(31, -34, 4.4, COAL);
});

export function pineBough(spine: string): void {
  for (const { x, y, angle } of along(spine, 16)) {
    flecks(
      times(20, () => inOval(x, y, 10, 8)),
      ["#0c3838", "#185848", "#2c7858"],
      54,
      0.05,
      [angle, 80],
    );
  }
  taper(spine, "#48282c", 12, 4);
  place(0, -12, 1, 0, () =>
    taper(spine, downwards(SNOW, SNOW, SNOW_SHADE), 10, 24, 12, 22, 14, 18, 2),
  );
}

export const berries = motif(() => {
  for (const [x, y] of times(9, () => inOval(0, 0, 20, 18))) {
    disc(x, y, about(8, 1), downwards("#f84840", "#b01830"));
    disc(x - 2, y - 3, 2, "#ffd8d0");
  }
});

export function sledge(): void {
  oval(20, 4, 90, 6, "#7898c866");
  line("M-50 0H10q14 0 12-14M-40 0v-12M0 0v-12M-48-13H10M20-12 74-52", "#a83830", 3.5);
  rect(-42, -42, 28, 28, "#38a078");
  rect(-13, -33, 21, 19, "#ffc848");
  line("M-28-42v28M-42-28h28M-3-33v19", "#fff0dc", 3);
}

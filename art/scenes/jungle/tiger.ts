import { blob, curve, disc, line, oval, taper } from "../../kit/brush.ts";
import { along, inOval, points, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { about } from "../../kit/random.ts";
import { clip, downwards, mirrored, place } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";

const INK = "#201420";
const FUR = "#fff4e0";

const MASK = [
  ["0,-112 22,-116 48,-108", 9],
  ["0,-92 24,-98 60,-90", 10],
  ["0,-70 16,-78 36,-76", 8],
  ["42,-50 56,-60 76,-54", 8],
  ["72,-104 98,-80 108,-52", 11],
  ["86,-34 106,-16 104,18 84,44", 12],
  ["118,-58 134,-10 126,40 96,78", 15],
  ["146,0 150,44 124,86", 10],
  ["56,8 74,10 88,-4", 6],
] as const;

function head(): void {
  mirrored(() => {
    blob("66,-104 84,-148 124,-158 144,-120 124,-68", INK);
    blob("78,-100 92,-136 120,-142 131,-116 116,-76", "#e87820");
    flecks(
      times(16, () => inOval(102, -98, 12, 10)),
      [FUR],
      30,
      0.14,
      [-62, 22],
    );
    blob(
      "-2,-100! 110,-80 150,-14 172,38! 154,44! 160,82! 132,82! 124,116! 92,110! 52,134 -2,140!",
      FUR,
    );
    flecks(
      times(16, () => inOval(104, 76, 26, 22)),
      ["#d8bca0"],
      26,
      0.08,
      [52, 14],
    );
  });
  blob(
    "0,-128 70,-118 122,-72 138,-8 112,44 70,72 0,60 -70,72 -112,44 -138,-8 -122,-72 -70,-118",
    downwards("#e87018", "#f89428", "#fcb048"),
  );
  oval(0, 120, 44, 30, "#e8d4bc");
  oval(0, 108, 26, 12, INK);
  blob("-22,-40 22,-40 34,44 -34,44", downwards("#e8701800", "#d86418"));
  mirrored(() => {
    blob("30,-30 42,-64 78,-66 98,-38 86,0 54,2", FUR);
    blob("-1,64! 30,44 66,60 72,94 38,112 -1,98!", FUR);
    for (const [stripe, width] of MASK)
      taper(stripe, INK, stripe.startsWith("0,") ? width : 1, width, 1);
    blob("32,0! 40,-26 60,-39 92,-38! 78,-16 48,-10", INK);
    blob("44,-17! 58,-34 82,-34! 70,-17", "#e8d048");
    disc(62, -26, 7, INK);
    disc(64, -29, 2.2, "#fff");
    curve("32,0 33,22 38,44", "#a8481888", 4);
    curve("0,72 0,92 20,106 44,108", INK, 3.5);
    dots(points("26,78 38,74 50,72 30,90 42,87 54,84"), [INK], 3.6);
    line("M52 76q60-10 116 12M54 86q56 0 100 34M48 94q44 10 72 44", "#fff", 1.6);
  });
  blob("-30,44 0,42 30,44 18,62 0,75! -18,62", "#e07870");
  line("M-24 52q10 0 16 12M24 52q-10 0-16 12", INK, 4);
}

function foreleg(spine: string, x: number, y: number): void {
  taper(spine, downwards("#f08420", "#fcb048"), 124, 100, 84, 84);
  for (const { x: at, y: level } of along(spine, 7).slice(1, -1))
    taper(
      `${at - 44},${level - 8} ${at - 16},${level + 4} ${at + about(16, 10)},${level}`,
      INK,
      12,
      10,
      1,
    );
  blob(
    `${x - 54},${y + 14} ${x - 36},${y - 28} ${x + 36},${y - 28} ${x + 54},${y + 14} ${x},${y + 28}`,
    downwards("#fcb048", FUR, FUR),
  );
  line(`M${x - 24} ${y}q-6 12-2 24M${x} ${y + 2}v24M${x + 24} ${y}q6 12 2 24`, "#78503c", 3);
}

export function tiger(): void {
  const tail = "440,110 540,130 590,50 560,-40 600,-100";
  taper(tail, "#f08420", 44, 36, 32, 28);
  for (const { x, y, angle } of along(tail, 10))
    place(x, y, 1, angle, () => taper("0,-18 4,0 0,18", INK, 8, 15, 8));
  const body = "-110,40 60,-30 220,10 380,0 480,80 490,230 430,330 250,320 -60,320 -130,180";
  blob(body, downwards("#d86418", "#f89428", "#fcc068"));
  clip(smooth(body), () => {
    flecks(
      times(140, () => inOval(300, 140, 200, 140)),
      ["#ffb85888", "#c8581866"],
      26,
      0.08,
      [50, 14],
    );
    times(9, (index) => {
      const x = 140 + index * 40;
      taper(
        `${x - 20},-30 ${x + about(16, 8)},60 ${x + about(16, 10)},130 ${x + 10},${index % 2 ? 180 : 250}`,
        INK,
        22,
        18,
        11,
        1,
      );
      if (index % 2) taper(`${x},330 ${x + 16},270 ${x + 20},200`, INK, 16, 12, 1);
    });
    oval(0, 120, 150, 80, "#68281844");
  });
  blob("-70,100 70,100 56,230 0,310! -56,230", downwards("#c8b098", FUR, FUR));
  foreleg("-80,150 -84,260 -76,380", -76, 384);
  foreleg("96,150 92,270 78,390", 78, 396);
  mirrored(() => {
    for (const y of [166, 204]) taper(`56,${y - 10} 30,${y + 10} 4,${y + 16}`, INK, 10, 9, 1);
  });
  place(0, 0, 1, -4, head);
}

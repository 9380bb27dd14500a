import { blob, dashed, disc, eye, fill, line, outlined, taper } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import {
  along,
  lerp,
  type Points,
  polar,
  profile,
  ring,
  sin,
  steps,
  times,
  xy,
} from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { pen } from "../../kit/pen.ts";
import { nth } from "../../kit/random.ts";
import { clip, motif, spreading } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { bloom, comma, FIRE, HONEY, LACQUER, LEAF, ROSE, SKY } from "./brushwork.ts";

function sickle(spine: Points, tones: string[], width: number): void {
  pen(LACQUER, 3).taper(spine, nth(tones, 0), 14, width * 0.7, width, width, width * 0.75, 2);
  const stations = along(spine, 30).slice(2, -2);
  for (const side of [-1, 1])
    fill(
      stations
        .map(({ x, y, angle, t }) =>
          comma(
            x,
            y,
            width * 0.74 * profile([0.3, 0.7, 1, 1, 0.75, 0.2], t),
            angle + side * 34,
            side * 0.1,
            0.13,
          ),
        )
        .join(""),
      nth(tones, side < 0 ? 2 : 1),
    );
  taper(spine, nth(tones, 3), 2, 6, 5, 0);
  dots(
    stations.filter(({ index }) => index % 3 === 0).map(({ x, y }) => [x, y]),
    ["#fff8e0"],
    9,
  );
}

/** A row of feathers that hang from a curve. */
function hackles(
  roots: Points,
  count: number,
  length: number,
  from: number,
  to: number,
  tones: string[],
): void {
  for (const { x, y, t } of along(roots, count)) {
    const angle = lerp(from, to, t);
    outlined(comma(x, y, length, angle, -0.08, 0.13), nth(tones, 1), nth(tones, 0), 2.4);
    fill(comma(x, y, length * 0.9, angle, -0.08, 0.06), nth(tones, 2));
    fill(comma(x, y, length * 0.72, angle, -0.07, 0.022), nth(tones, 3));
  }
}

const scale = motif((tones: string[]) => {
  outlined("M-21-22V0a21 23 0 0 0 42 0v-22", nth(tones, 0), LACQUER, 2);
  line("M-15 0a15 17 0 0 0 30 0", nth(tones, 2), 3.5);
  disc(0, 3, 5, nth(tones, 3));
});

function head(): void {
  const edged = pen(LACQUER, 3);
  times(6, (index, t) => {
    const [x, y, length] = [452 + t * 50, 380, 92 + 34 * sin(t * 170)];
    edged.path(comma(x, y, length, t * 112 - 142, 0.14, 0.2), nth(FIRE, 1));
    fill(comma(x, y, length * 0.88, t * 112 - 142, 0.14, 0.06), nth(FIRE, 2 + (index % 2)));
  });
  edged.blob("430,378! 390,384 358,408! 428,410!", nth(HONEY, 2));
  edged.blob("428,410! 372,424! 434,432!", nth(HONEY, 1));
  edged.blob(
    "420,390 456,352 510,360 536,410 516,456 450,456",
    spreading(0.3, 0.4, palette("#fff8e0 #fcd038 #f49c14")),
  );
  for (const lean of [84, 104]) {
    edged.path(comma(438, 424, 104, lean, 0, 0.22), nth(FIRE, 1));
    fill(comma(438, 434, 80, lean, 0, 0.06), nth(FIRE, 2));
  }
  disc(466, 398, 25, nth(FIRE, 1));
  dots(ring(466, 398, 31, 31, 14), [nth(FIRE, 0)], 4);
  eye(466, 398, 16);
}

export function cockerel(): void {
  const tail = [
    ["760,820 880,850 960,930 960,1040", ROSE],
    ["760,800 920,780 1040,860 1070,990", SKY],
    ["760,790 920,700 1070,730 1150,880", HONEY],
    ["750,780 890,620 1070,590 1180,720", LEAF],
    ["740,770 850,540 1030,460 1170,560", FIRE],
    ["730,770 790,500 940,350 1110,400", SKY],
    ["720,760 720,520 810,320 980,270", ROSE],
  ] as const;
  for (const [spine, tones] of tail) sickle(spine, tones, 84);
  for (const [x, lean] of [
    [590, -18],
    [690, 14],
  ] as const) {
    const shin = `${x},960 ${x + lean},1110`;
    pen(LACQUER, 3).tube(shin, nth(HONEY, 1), 18);
    dashed(straight(shin, false), nth(HONEY, 3), 14, 4, 8);
    fill(
      [184, 158, 8]
        .map((angle) => comma(...xy(polar(x + lean, 1110, 62, angle)), 70, angle + 180, 0, 0.12))
        .join(""),
      nth(HONEY, 2),
    );
    hackles(`${x - 34},890 ${x + 34},890`, 4, 120, 76, 100, FIRE);
  }
  const body =
    "450,450 530,440 590,600 700,690 800,700 830,800 750,920 620,950 480,880 404,740 410,580";
  pen(LACQUER, 4).blob(body, nth(SKY, 0));
  clip(smooth(body), () => {
    for (const [row, y] of steps(600, 970, 27).reverse().entries())
      for (const x of steps(390 + (row % 2) * 21, 840, 42))
        scale(x, y, 1, 0, row % 4 < 2 ? SKY : [nth(SKY, 1), ...SKY.slice(1)]);
  });
  taper("480,440 490,520 500,610", nth(FIRE, 0), 90, 150, 190);
  hackles("700,690 770,690", 5, 170, 58, 22, LEAF);
  blob("560,700 700,690 830,760 800,860 660,870 560,810", nth(FIRE, 0));
  hackles("570,810 620,760 630,700", 7, 250, 26, 12, FIRE);
  hackles("540,800 590,760 600,690", 6, 160, 34, 10, HONEY);
  bloom(570, 750, 0.74, 0, ROSE, HONEY);
  hackles("424,560 490,570 560,540", 8, 140, 106, 50, FIRE);
  hackles("436,490 490,500 544,476", 7, 125, 106, 58, [nth(FIRE, 0), ...HONEY.slice(1)]);
  hackles("452,430 490,436 524,410", 5, 105, 104, 62, [
    nth(HONEY, 0),
    nth(HONEY, 2),
    nth(HONEY, 3),
    "#fff",
  ]);
  head();
}

import { ellipse, line, rect } from "../../kit/brush.ts";
import { cells } from "../../kit/cells.ts";
import { palette, ramp } from "../../kit/colour.ts";
import {
  along,
  corners,
  points,
  polar,
  ring,
  scatter,
  steps,
  times,
  within,
} from "../../kit/geometry.ts";
import { smooth, straight, swollen } from "../../kit/path.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { mirrored, motif, PAGE, place, rosette } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { glassLeaf, jewel, LEAD, pane } from "./glass.ts";
import { peacock } from "./peacock.ts";

const LEAVES = palette("#38a038 #88c028 #108858");
const RUBY = "#d81838";

const bloom = motif((colour: string) => {
  rosette(5, () => pane(smooth("0,0! 34,-34 62,-20 58,0! 62,20 34,34"), colour));
  rosette(5, () => pane(smooth("0,0! 22,-18 38,0 22,18"), "#ffb8c8", 3), 36);
  jewel(0, 0, 0.65, 0, "#f8c018");
});

const iris = motif((colour: string) => {
  mirrored(() => {
    pane(smooth("0,0! 10,-44 34,-62 42,-34 24,-8"), colour);
    pane(smooth("0,0! 36,-10 68,12 66,50! 34,34"), "#5828c0");
  });
  pane(smooth("0,0! -22,-40 0,-82! 22,-40"), "#d8b8ff");
  pane(smooth("0,0! 27,36 0,76! -27,36"), colour);
  pane(smooth("0,0! 9,20 0,42! -9,20"), "#f8d028", 3);
});

const petal = motif((colour: string) => pane(smooth("0,-22! 17,2 0,19 -17,2"), colour, 3.5));

const lily = motif(() => {
  for (const turn of [-172, -8, -146, -34, -118, -62, -90]) {
    place(0, 0, 1, turn, () =>
      pane("M0 0C20-26 60-22 84 0 60 22 20 26 0 0", turn % 4 ? "#ffe8e0" : "#ff88b0"),
    );
  }
});

function wisteria(x: number, y: number, rows: number, colours: string[]): void {
  for (const row of steps(0, rows, 1).reverse()) {
    const count = Math.ceil(3.6 * (1 - row / (rows + 1)));
    times(count, (index) =>
      petal(
        about(x + (index - (count - 1) / 2) * 27, 4),
        y + row * 25,
        1.1 - row * 0.03,
        about(0, 25),
        pick(colours),
      ),
    );
  }
}

function ground(): void {
  const sky = corners([0, 0, 1600, 900]);
  for (const { site, edge } of cells(scatter(sky, 70), sky)) {
    pane(
      straight(edge),
      ramp(palette("#182898 #2058d0 #38a8e0 #f8d878"), Math.round(about(site[1], 130) / 130) / 7),
    );
  }
  const radii = [300, 520, 590, 650];
  radii.slice(1).forEach((outer, band) => {
    for (const angle of steps(-204, 18, 6)) {
      const arc = (radius: number) => [
        polar(800, 720, radius, angle),
        polar(800, 720, radius, angle + 6),
      ];
      const colours = nth(["#f8d848 #fff0a0", "#f8b820 #f8d848 #f89018", "#f05818 #d81838"], band);
      pane(
        straight([...arc(nth(radii, band)), ...arc(outer).reverse()]),
        nth(palette(colours), angle / 6),
      );
    }
  });
  line(ellipse(800, 720, 652), LEAD, 9);
  for (const angle of steps(-198, 18, 12))
    jewel(...(polar(800, 720, 652, angle) as [number, number]), 0.7, 0, "#fff0c8");
  const lawn = corners([0, 800, 1600, 260]);
  for (const { edge } of cells(scatter(lawn, 96, 44), lawn))
    pane(straight(edge), pick(palette("#701878 #a01860 #48208c #c82858")));
  for (const y of steps(1030, 1150, 30)) {
    for (const x of steps((y % 60) * 3 - 240, 1600, 240)) {
      pane(
        `M${x} ${y}q60-26 120 0t120 0l60 70h-240z`,
        pick(palette("#1878d8 #18b0d8 #68d8e0 #2050c0")),
      );
    }
  }
  const knoll = ring(800, 1044, 200, 56, 20);
  for (const { edge } of cells(scatter(knoll, 70, 34), knoll)) pane(straight(edge), pick(LEAVES));
}

function garden(irises: string, roses: string, clusters: string[]): void {
  for (const [x, y] of points("690,700 590,800 700,880 480,900")) {
    pane(straight(swollen(`${x - 20},1160 ${x - 6},${y + 140} ${x},${y}`, [14, 11])), "#88c028");
  }
  times(12, (index, t) => {
    const [root, height] = [430 + t * 300, 200 + t * 170 + (index % 3) * 50];
    const lean = about(0, 70);
    pane(
      smooth(
        swollen(
          `${root},1170 ${root + lean * 0.3},${1170 - height * 0.6} ${root + lean},${1170 - height}`,
          [24, 34, 26, 1],
        ),
      ),
      nth(LEAVES, index),
    );
  });
  for (const [x, y] of points("690,700 590,800 700,880 480,900"))
    iris(x, y, 0.95, about(0, 14), irises);
  for (const [x, y] of points("330,1112 130,1126")) {
    pane(ellipse(x, y, 88, 24), "#38a038");
    lily(x, y - 4, 0.85, 0);
  }
  for (const [x, y] of points("370,1000 270,980 560,1060 670,1070")) {
    times(3, () => glassLeaf(x, y, 0.85, between(0, 360), pick(LEAVES)));
  }
  for (const [x, y] of points("370,1000 262,972 560,1070 680,1060"))
    bloom(x, y, 0.8, about(0, 40), roses);
  const vine = "760,520 716,330 690,160 560,84 380,70";
  pane(smooth(swollen(vine, [30, 26, 18, 8])), "#98501c");
  for (const [x, y, rows] of [
    [690, 250, 11],
    [590, 150, 9],
    [480, 100, 6],
  ] as const)
    wisteria(x, y, rows, clusters);
  for (const { x, y, angle, index } of along(vine, 20))
    glassLeaf(x, y, about(0.75, 0.12), angle + (index % 2 ? 50 : -60), pick(LEAVES));
  for (const [x, y] of points("690,130 570,80")) bloom(x, y, 0.8, about(0, 40), "#f84880");
}

const borderTile = motif((colour: string) => {
  pane("M-50-25H50V25H-50z", colour);
  pane("M-36 0 0-25 36 0 0 25z", "#f8c018");
  line("M0-25V25", LEAD, 3);
});

function border(): void {
  const colours = [RUBY, "#2038b8"];
  times(16, (index) =>
    [25, 1175].map((y) => borderTile(50 + index * 100, y, 1, 0, nth(colours, index))),
  );
  times(11, (index) =>
    [25, 1575].map((x) => borderTile(x, 100 + index * 100, 1, 90, nth(colours, index))),
  );
  line("M50 50H1550V1150H50z", LEAD, 9);
  for (const [x, y] of points("40,40 1560,40 40,1160 1560,1160")) bloom(x, y, 0.75, 0, RUBY);
}

export function stainedGlass(): void {
  rect(...PAGE, LEAD);
  ground();
  place(800, 720, 1, 0, peacock);
  // The two sides differ, so that no piece has a twin.
  place(800, 0, 1, 0, () => garden("#9058f0", RUBY, palette("#f870b0 #ffb0d8 #d03898")));
  place(800, 0, -1, 0, () => garden("#58a0ff", "#f87818", palette("#8848e0 #b888f8 #e0c8ff")));
  border();
  // Streaks and seeds, as in hand-made glass.
  flecks(
    times(260, () => within(PAGE)),
    ["#ffffff16"],
    90,
    0.08,
    [-50, 14],
  );
  dots(
    times(300, () => within(PAGE)),
    ["#ffffff44"],
    2.5,
  );
}

import { dashed, ellipse, eye, line } from "../../kit/brush.ts";
import { cells } from "../../kit/cells.ts";
import { palette, ramp } from "../../kit/colour.ts";
import { corners, polar, scatter, steps, times } from "../../kit/geometry.ts";
import { smooth, straight, swollen } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, mirrored, motif, place } from "../../kit/sheet.ts";
import { glassLeaf, jewel, LEAD, pane } from "./glass.ts";

const feather = motif((colour: string) => {
  mirrored(() => {
    pane("M0 190C14 120 58 60 58 0 58-44 22-62 0-84z", colour, 3.5);
    line("M0 150 26 106M0 116 44 58M0 80 56 18M40-16l14-8M22-42l10-14", LEAD, 2.5);
  });
  pane(smooth("0,-54! 34,-20 36,22 0,52 -36,22 -34,-20"), "#f8a818", 3.5);
  pane(ellipse(0, 9, 25, 29), "#10c8c8", 3.5);
  pane("M0 4C14-12 26 22 0 30-26 22-14-12 0 4", "#2018a8", 3);
});

const scale = motif((colour: string) =>
  pane("M-20 30V0C-20-18-8-26 0-32 8-26 20-18 20 0V30z", colour, 3),
);

function fan(): void {
  const rows = [
    [500, 17, 1, "#0c9060 #18a858"],
    [400, 18, 0.84, "#68b828 #38a840"],
    [315, 17, 0.7, "#089898 #0c8078"],
    [244, 18, 0.56, "#88c830 #48b048"],
  ] as const;
  for (const [radius, count, size, colours] of rows) {
    times(count, (index) => {
      const angle = -90 + (index - (count - 1) / 2) * 13.6;
      const [x, y] = polar(0, 0, radius, angle);
      feather(x, y, size, angle + 90, nth(palette(colours), index));
    });
  }
  for (const [radius, colour] of [
    [178, "#f8d028"],
    [148, "#f8a818"],
    [118, "#f8d028"],
    [88, "#f8a818"],
  ] as const) {
    for (const angle of steps(-214, 34.1, 248 / Math.round(radius / 8.5))) {
      const [x, y] = polar(0, 0, radius, angle);
      scale(x, y, 0.95, angle + 90, colour);
    }
  }
}

function bird(): void {
  mirrored(() => {
    pane(straight(swollen("26,170 34,230 30,290", [22, 13, 12])), "#e8a848");
    for (const toe of ["30,286 0,304", "30,286 34,314", "30,286 64,302"])
      pane(smooth(swollen(toe, [12, 11, 4])), "#e8a848", 3);
    times(5, (index, t) =>
      glassLeaf(
        48 + t * 10,
        70 - t * 84,
        1.45 - t * 0.35,
        72 - t * 16,
        nth(palette("#d85818 #f09828"), index),
      ),
    );
  });
  const body = smooth(
    "0,206! -62,150 -80,66 -54,-10 -30,-80 -34,-150 -22,-200 12,-216 42,-196 46,-168 24,-146 26,-90 56,-16 80,66 62,150",
  );
  pane(body, "#1850e0");
  clip(body, () => {
    const area = corners([-100, -140, 200, 120]);
    for (const { edge } of cells(scatter(area, 36), area)) pane(straight(edge), "#1868f0", 3);
    for (const y of steps(-20, 200, 25).reverse()) {
      for (const x of steps(-90 + (y % 2) * 18, 100, 36))
        scale(
          x,
          y,
          0.9,
          180,
          ramp(palette("#18a0f0 #1850e0 #4020b8"), Math.round(about(y + 20, 30) / 55) / 4),
        );
    }
  });
  line(body, LEAD, 7);
  for (const angle of steps(-140, -68, 18)) {
    const [x, y] = polar(6, -214, 58, angle);
    line(
      straight(
        [
          [6, -214],
          [x, y],
        ],
        false,
      ),
      LEAD,
      4,
    );
    jewel(x, y, 0.5, 0, "#1868f0");
  }
  pane("M40-194Q68-190 82-168L42-170z", "#f8d028");
  pane(smooth("-8,-180! 14,-200 40,-186! 18,-166"), "#ffffff", 3);
  eye(18, -184, 8, "#1868f0");
}

export function peacock(): void {
  fan();
  for (const angle of steps(0, 340, 20)) {
    const ray = [
      [16, -222] as const,
      polar(16, -222, 104, angle),
      polar(16, -222, 104, angle + 20),
    ];
    pane(straight(ray), angle % 40 ? "#fff0a0" : "#ffe060", 2);
  }
  line(ellipse(16, -222, 106), LEAD, 17);
  dashed(ellipse(16, -222, 106), "#e83838", 10, 33, 4);
  place(0, -10, 1.1, 0, bird);
}

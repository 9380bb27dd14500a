import { curve, disc, ellipse, fill, line, oval } from "../../kit/brush.ts";
import { moved, type Point, points, polar, ring, steps, times } from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { nth } from "../../kit/random.ts";
import { clip, downwards, mirrored, place, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { bold, CRAYON, eyes, happyFace } from "../../motifs/storybook.ts";

/** A bear's head in the middle of a round pane. */
function pilot(radius: number, fur: string): void {
  bold.disc(0, 0, radius, downwards("#b8f0fc", "#58b8f0"));
  clip(ellipse(0, 0, radius - 2), () =>
    place(0, 0, radius / 80, 0, () => {
      bold.oval(0, 86, 54, 40, "#ff9428");
      mirrored(() => {
        bold.disc(38, -36, 19, fur);
        disc(38, -36, 8, "#ffc0b8");
      });
      bold.oval(0, 6, 56, 50, fur);
      eyes(0, -4, 23, 7);
      oval(0, 24, 23, 19, "#fff0d8");
      oval(0, 15, 9, 6, CRAYON);
      line("M0 18v8m-10 2q10 10 20 0", CRAYON, 3.5);
    }),
  );
  curve(
    times(3, (index) => polar(0, 0, radius * 0.84, 165 + index * 20)),
    "#ffffffcc",
    6,
  );
}

export function spaceship(): void {
  for (const [size, colour] of [
    [1, "#ff6030"],
    [0.74, "#ffb030"],
    [0.46, "#fff490"],
  ] as const)
    bold.blob(
      moved(
        "-70,0! -104,90 -84,190! -56,150! -40,230 0,310! 40,230 56,150! 84,190! 104,90 70,0!",
        0,
        270,
        size,
      ),
      colour,
    );
  bold.poly("-76,220 76,220 94,284 -94,284", "#8898c0");
  mirrored(() => {
    bold.blob("120,30! 214,110 244,220 226,320! 180,240 90,206!", "#f03c48");
    dots(points("178,124 206,188 160,182 218,250"), ["#fff0d8"], 20);
  });
  const hull = smooth(
    "0,-400! 104,-270 152,-70 140,110 96,236! -96,236! -140,110 -152,-70 -104,-270",
  );
  fill(hull, sideways("#fff", "#fffcf4", "#c8d0f0"));
  clip(hull, () => {
    bold.path("M-160-420h320v170Q0-200-160-250z", sideways("#ff6860", "#f03c48", "#c82848"));
    bold.path("M-170 90Q0 140 170 90v60Q0 200-170 150z", "#28b8c0");
    fill(
      [-104, -52, 52, 104].map((x) => straight(star(x, 146 - (x * x) / 1100, 19))).join(""),
      "#ffe048",
    );
    dots(
      steps(-90, 90, 30).map((x): Point => [x, -206 - (x * x) / 1000]),
      ["#98a4cc"],
      9,
    );
  });
  bold.line(hull);
  line("M-26-340q-30 36-44 72", "#ffffffaa", 11);
  bold.blob("0,70! 18,180 0,320! -18,180", "#f03c48");
  place(0, -60, 1, 0, () => {
    bold.disc(0, 0, 114, "#ffc830");
    dots(ring(0, 0, 102, 102, 14), ["#d88018"], 9);
    pilot(90, "#d89050");
  });
}

export function spacewalker(): void {
  for (const limb of [
    "-24,110 -52,160 -40,200",
    "26,110 62,146 100,160",
    "-40,56 -92,50 -118,6",
    "40,56 88,72 122,50",
  ]) {
    bold.tube(limb, "#fffcf4", 36);
    const [x, y] = nth(points(limb), -1);
    bold.disc(x, y, 23, "#ff9428");
  }
  bold.oval(0, 84, 56, 60, "#fffcf4");
  bold.rect(-28, 76, 56, 34, "#58b8f0");
  dots(points("-12,93"), ["#f03c48"], 14);
  dots(points("12,93"), ["#ffe048"], 14);
  bold.disc(0, -20, 82, "#fffcf4");
  place(0, -20, 1, 0, () => pilot(66, "#c0b8d0"));
}

export function saucer(): void {
  bold.path("M-78 0a78 96 0 0 1 156 0z", "#c8f4f8");
  bold.line("M-16-54l-12-18m44 18 12-18");
  for (const x of [-29, 29]) bold.disc(x, -72, 6, "#ff78b0");
  bold.path("M-46 0a46 60 0 0 1 92 0z", "#88e058");
  happyFace(0, -32, 6.5);
  bold.oval(0, 44, 60, 24, "#ffc830");
  bold.blob("-150,24! -80,-6 80,-6 150,24! 80,50 -80,50", downwards("#ff98c8", "#e050a0"));
  for (const x of [-96, -48, 0, 48, 96]) bold.disc(x, 26 - Math.abs(x) / 24, 11, "#fff490");
}

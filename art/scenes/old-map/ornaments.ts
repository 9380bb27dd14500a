import { curve, dashed, disc, ellipse, eye, line, poly } from "../../kit/brush.ts";
import { along, beside, moved, points, polar, ring, times, traced } from "../../kit/geometry.ts";
import { lettering, scribble } from "../../kit/letters.ts";
import { scalloped, smooth } from "../../kit/path.ts";
import { hatching, star } from "../../kit/pen.ts";
import { about } from "../../kit/random.ts";
import { downwards, mirrored, motif, outwards, rosette, sideways } from "../../kit/sheet.ts";
import { dots, whole } from "../../kit/texture.ts";
import { BLUE, GOLD, GREEN, INK, PARCHMENT, quill, RED } from "./ink.ts";

export function compassRose(): void {
  quill.disc(0, 0, 128, PARCHMENT);
  dashed(ellipse(0, 0, 121), RED, 12, 11.88);
  quill.disc(0, 0, 114, PARCHMENT);
  quill.disc(0, 0, 84, "#b8d0c0");
  for (const [count, reach, width, start, colour] of [
    [16, 106, 9, 11.25, GREEN],
    [8, 112, 13, 22.5, GOLD],
    [4, 134, 19, 45, RED],
    [4, 166, 23, 0, BLUE],
  ] as const)
    rosette(
      count,
      () => {
        quill.poly(`0,0 ${width * 1.6},${-width} ${reach},0`, colour);
        quill.poly(`0,0 ${width * 1.6},${width} ${reach},0`, "#fcf4dc");
      },
      start,
    );
  quill.disc(0, 0, 19, GOLD);
  quill.poly(star(0, 0, 15, 8), RED);
  mirrored(() => quill.blob("2,-168! 10,-190 26,-192 26,-176! 16,-180", GOLD));
  quill.blob("0,-164! 9,-194 0,-218! -9,-194", RED);
}

const ripples = (x: number, y: number, count: number) =>
  `M${whole(x, y)}q8 8 16-3${"q8 11 16 0".repeat(count)}`;

function wake(left: number, width: number): void {
  times(3, (row) => {
    const crests = ripples(left + row * 14, row * 8, Math.round(width / 16) - row * 2);
    line(crests, "#9cc0b4", 9);
    line(crests, INK, 1.1);
  });
}

export const galleon = motif((cross: string) => {
  line(
    "M-48-30v-92M0-20v-150M46-24v-112M64-30l50-34M0-168-86-52M0-168 46-134l66 70M-48-120l-40 66M0-110l-24 86m24-86-16 86M46-90l18 60",
    INK,
    1.2,
  );
  for (const [x, y, width, height] of [
    [0, -108, 34, 62],
    [0, -154, 23, 40],
    [48, -90, 25, 48],
    [47, -126, 17, 30],
  ] as const) {
    const sail = `${x - width},${y}! ${x + width},${y - 3}! ${x + width + 9},${y + height / 2} ${x + width},${y + height}! ${x + 4},${y + height - 9} ${x - width},${y + height}! ${x - width + 8},${y + height / 2}`;
    quill.blob(sail, sideways("#d8bc88", "#fcf4dc", "#fffcec"));
    line(
      [-0.6, -0.3]
        .map((side) => `M${x + side * width} ${y}q10 ${height / 2} 2 ${height - 7}`)
        .join(""),
      INK,
      0.6,
    );
    if (height > 45)
      dashed(`M${x + 8} ${y + 10}v${height - 26}M${x - 5} ${y + height * 0.4}h26`, cross, 6, 99);
  }
  quill.blob("-30,-124! -56,-84 -88,-58! -40,-54!", "#fcf4dc");
  for (const [x, y] of points("0,-170 46,-136 -48,-122"))
    quill.path(`M${x} ${y}q12-8 20-3t18-3q-8 12-18 10t-20 4z`, cross);
  quill.blob(
    "-90,-54! -52,-48! -48,-34! 0,-27 40,-32! 44,-42! 76,-44! 66,-14 46,6! -64,6! -80,-20",
    downwards("#b87c40", "#6c4024"),
  );
  line("M-82-26q70 20 150 2M-74-10q60 12 132 0", GOLD, 2.6);
  dots(points("-76,-40 -64,-38 -40,-13 -20,-11 0,-10 20,-11 40,-13"), [INK], 5);
  wake(-104, 190);
});

export function serpent(): void {
  for (const coil of [
    "-170,6 -190,-30 -226,-44 -236,-80",
    "-140,8 -120,-50 -76,-52 -58,8",
    "-24,8 -4,-66 48,-68 68,8",
    "108,8 128,-40 110,-100 134,-146 172,-140",
  ]) {
    const width = coil.startsWith("-170") ? 18 : 32;
    quill.poly(
      [
        ...along(coil, 23).map((at) => beside(at, -(width / 2) - (at.index % 2 ? 16 : -4))),
        ...traced(coil, 12, false).reverse(),
      ],
      RED,
    );
    quill.taper(coil, "#6c9c64", width, width, width * 0.9);
    dashed(
      smooth(
        along(coil, 8).map((at) => beside(at, width * 0.3)),
        false,
      ),
      "#f0d078",
      width * 0.3,
      5,
      1.5,
    );
    line(
      along(coil, 20)
        .flatMap((at) =>
          [0.05, 0.3].map(
            (side) =>
              `M${whole(beside(at, -width * side)[0] - 3, beside(at, -width * side)[1])}q3 5 6 0`,
          ),
        )
        .join(""),
      INK,
      0.7,
    );
  }
  quill.poly("-236,-74 -262,-104 -240,-96 -234,-122 -226,-96 -208,-104", RED);
  quill.poly("164,-152 136,-190 166,-170 166,-196 182,-158", GOLD);
  line("M200-128q26 14 46 4m-10 3 10 8", RED, 3);
  quill.blob(
    "154,-150 184,-164 206,-156 236,-152 234,-140! 194,-132! 222,-112! 190,-110 160,-124",
    "#6c9c64",
  );
  poly("204,-135 208,-126 213,-137 218,-129 222,-139", "#fffcec");
  eye(188, -149, 6, GOLD);
  wake(-200, 340);
}

export function spoutingWhale(): void {
  for (const side of [-1, 1])
    times(4, (index) =>
      curve(
        moved(
          `0,0 ${4 + index * 3},${index * 8 - 50} ${22 + index * 6},${index * 12 - 66} ${40 + index * 3},${index * 12 - 48}`,
          50,
          -62,
          side,
        ),
        BLUE,
        1.6,
      ),
    );
  const hide =
    "104,4! 102,-40 56,-64 -10,-50 -58,-30 -80,-44 -82,-62! -60,-74 -52,-98! -78,-90 -92,-76! -108,-88 -136,-90! -122,-68 -100,-60! -98,-26 -64,6!";
  quill.blob(hide, downwards("#54788c", "#94b0b4"));
  line(hatching(traced(hide), 70, 5), "#3e2a1a77", 0.7);
  quill.blob("104,-22! 70,-14 44,-24! 54,2! 103,4!", "#f4e8c8");
  eye(46, -38, 5);
  wake(-110, 220);
}

/** The wind as a face in a cloud, blowing to the right. */
export const zephyr = motif(() => {
  times(6, (_, t) => curve(`40,14 90,${6 + t * 18} ${about(150, 20)},${t * 70 - 20}`, INK, 1));
  quill.path(scalloped(ring(-10, 0, 66, 54, 11, 0.08)), outwards("#a8c0c0", "#a8c0c0", "#fcf8e8"));
  quill.path(scalloped(ring(-2, -8, 36, 34, 12)), GOLD);
  quill.blob("0,-26 28,-20 36,4 40,14 28,34 0,38 -22,20 -20,-12", "#f8dcb4");
  disc(6, 16, 12, "#e0785c77");
  quill.line("M-2-4q6 5 12 0m10-1q5 4 9-1M18 0q8 8 0 9M16 12q6 10-2 18");
  quill.oval(33, 17, 4, 5, RED);
});

export function cartouche(): void {
  mirrored(() => {
    quill.blob(
      "0,-84! 30,-104 50,-84! 120,-88 176,-70! 170,-30 196,0! 170,30 176,70! 120,88 50,84! 30,100 0,112! -1,0!",
      RED,
    );
    for (const y of [-70, 70]) {
      quill.disc(170, y, 22, GOLD);
      quill.curve(times(14, (index) => polar(170, y, 1 + index * 1.4, index * 55 * Math.sign(y))));
    }
    for (const y of [-1, 1])
      times(4, (index) =>
        quill.blob(moved("0,0! 14,-8 34,0! 14,8", 30 + index * 27, y * 79, 1, y * 14), GOLD),
      );
  });
  quill.poly(star(0, -88, 22, 8, 0.55), GOLD);
  quill.path("M-140-66h280q0 16 18 16V50q-18 0-18 16h-280q0-16-18-16V-50q18 0 18-16", "#fcf2d4");
  lettering("INSULAE", "-110,-32 110,-32", 30, INK);
  lettering("FORTUNATAE", "-136,10 136,10", 25, RED);
  scribble([-110, 32, 220, 30], 4, INK);
}

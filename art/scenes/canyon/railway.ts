import { curve, dashed, disc, ellipse, fill, glow, line, outlined, rect } from "../../kit/brush.ts";
import { along, lerp, moved, type Point, type Points, sin, times } from "../../kit/geometry.ts";
import { arch, scalloped, smooth, straight, whorl } from "../../kit/path.ts";
import { about, between, nth } from "../../kit/random.ts";
import { downwards, motif, sideways } from "../../kit/sheet.ts";

const IRON = "#241838";
const GOLD = "#fcc850";

export function viaduct(left: number, right: number, deck: number): void {
  const [middle, half] = [(left + right) / 2, (right - left) / 2];
  const rib = (drop: number, sag: number) =>
    times(
      21,
      (_, t): Point => [
        lerp(left, right, t),
        deck + drop + sag * ((lerp(left, right, t) - middle) / half) ** 2,
      ],
    );
  const [upper, lower] = [rib(30, 190), rib(58, 226)];
  const posts = upper.map(([x, y], index) => {
    const [nextX, nextY] = nth(upper, Math.min(20, index + 1));
    return straight(
      [[x, deck], nth(lower, index), [nextX, nextY], [x, deck], [nextX, deck], [x, y]],
      false,
    );
  });
  line(posts.join(""), IRON, 3);
  line(smooth(upper, false) + smooth(lower, false), IRON, 9);
  curve(moved(upper, 0, -3), "#e8784c", 2);
  rect(0, deck, 2000, 13, IRON);
  dashed(`M0 ${deck + 6}h2000`, "#e8784c", 4, 9, 9);
}

const wheel = motif(() => {
  outlined(ellipse(0, 0, 28), "#c82c34", IRON, 5);
  line(whorl(12, "0,0! 25,0!"), IRON, 2);
  disc(0, 0, 6, GOLD);
});

export const carriage = motif((colour: string) => {
  rect(-8, -26, 210, 8, IRON);
  rect(0, -90, 190, 68, colour, 4);
  rect(0, -80, 190, 32, "#fcecc8");
  fill("M-8-88q4-14 26-14h8v-8h138v8h8q22 0 26 14z", IRON);
  fill(
    times(7, (index) => arch(11 + index * 25, -76, 17, 25)).join(""),
    downwards("#2c4c7c", "#58a0b0"),
  );
  line("M8-40h174M8-32h174", GOLD, 1.6);
  for (const x of [24, 52, 138, 166]) wheel(x, -13, 0.42, 0);
});

/** It faces left, with its rails at y = 0. */
export function locomotive(): void {
  fill("M34-96v-28l-14-24 6-10h36l6 10-14 24v28z", IRON);
  rect(20, -151, 48, 5, GOLD);
  for (const x of [92, 140]) fill(arch(x, -126, 26, 34), sideways("#fff0a8", GOLD, "#c07828"));
  rect(10, -102, 190, 54, downwards("#58b0b0", "#1c6474", "#14384c"), 16);
  rect(8, -102, 50, 54, IRON, 14);
  dashed("M60-75h130", GOLD, 54, 3, 38);
  rect(186, -128, 76, 88, "#c82c34");
  fill("M174-126q50-20 100 0v6H174z", IRON);
  fill(arch(196, -114, 24, 32) + arch(228, -114, 24, 32), "#fce8a0");
  glow(0, -112, 50, "#fff4c0", 0.9);
  outlined("M2-124h24v22H2z", GOLD, IRON, 3);
  rect(0, -50, 280, 14, IRON);
  outlined("M8-40-34-3h52z", "#c82c34", IRON, 2.5);
  line("M8-40-20-3M10-40-6-3M12-40 6-3", IRON, 2);
  fill(`${scalloped("284,-84 306,-100 336,-104 366,-86", false)}z`, IRON);
  rect(276, -86, 104, 64, "#1c6474", 3);
  line("M286-76h84v42h-84z", GOLD, 2);
  for (const x of [36, 70, 298, 328, 358]) wheel(x, -13, 0.44, 0);
  for (const x of [136, 206]) wheel(x, -33, 1.08, 0);
  rect(26, -46, 46, 20, GOLD, 4);
  line("M72-36l64 16h70", "#e0e8f0", 5);
}

export function steam(trail: Points): void {
  const puffs = along(trail, 44).map(({ x, y, t }) => {
    const size = 12 + 34 * sin(t * 160);
    return [about(x, size * 0.5), about(y, size * 0.8), size * between(0.7, 1.2)] as const;
  });
  for (const [paint, lift, share] of [
    ["#d890a4", 0, 1],
    ["#f8c8b4", 0.16, 0.88],
    ["#fff6e0", 0.42, 0.62],
  ] as const)
    fill(
      puffs
        .map(([x, y, radius]) =>
          ellipse(x - radius * lift * 0.6, y - radius * lift, radius * share),
        )
        .join(""),
      paint,
    );
}

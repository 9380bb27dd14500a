import { curve, dashed, line, poly, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { along, times } from "../../kit/geometry.ts";
import { about, pick } from "../../kit/random.ts";
import { sideways } from "../../kit/sheet.ts";
import { floret } from "../../motifs/flowers.ts";
import { frond, leaf } from "../../motifs/foliage.ts";
export const GREENS = palette("#38884c #68ac50 #206848 #98c060");

export function flowerpot(colour: string): void {
  poly("-28,-44 28,-44 21,0 -21,0", sideways(colour, colour, "#58303c"));
  rect(-31, -48, 62, 11, colour, 2);
  line("M-22-22l7-7 7 7 8-7 7 7 7-7 7 7", "#fff0d0", 2);
}

export function cactus(): void {
  line("M0-44v-62M0-66h-20v-22M0-58h21v-24", "#489860", 17);
  dashed("M0-48v-60M-20-68v-22M21-60v-24", "#e8f0b8", 7, 1, 6);
  floret(2, -116, 0.22, 0, "#f86890", 6);
  flowerpot("#d87848");
}

export function fern(): void {
  times(9, (_, t) => {
    const reach = (t - 0.5) * 170;
    frond(
      `0,-44 ${reach * 0.4},${-100 + Math.abs(reach) * 0.2} ${reach},${-136 + Math.abs(reach) * 0.8}`,
      11,
      18,
      pick(GREENS),
      0.3,
    );
  });
  flowerpot("#e8d4a8");
}

export function ivy(): void {
  flowerpot("#3890a0");
  for (const stem of [
    "0,-48 -36,-60 -50,20 -40,150",
    "0,-48 30,-64 48,0 38,100",
    "0,-48 -10,-80 -30,-96",
    "0,-48 14,-84 34,-92",
    "0,-48 -14,-20 -8,70 -16,210",
  ]) {
    curve(stem, "#58904c", 2);
    for (const { x, y, angle, index } of along(stem, stem.length / 2))
      leaf(x, y, about(0.3, 0.05), angle + (index % 2 ? 50 : -50), pick(GREENS));
  }
}

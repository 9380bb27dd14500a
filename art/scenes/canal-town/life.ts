import { dashed, disc, ellipse, fill, line, outlined, oval, poly, taper } from "../../kit/brush.ts";
import { palette, shade } from "../../kit/colour.ts";
import { cos, inOval, moved, type Point, ring, sin, times } from "../../kit/geometry.ts";
import { scalloped } from "../../kit/path.ts";
import { star } from "../../kit/pen.ts";
import { nth } from "../../kit/random.ts";
import { motif, place } from "../../kit/sheet.ts";
import { dots, whole } from "../../kit/texture.ts";
import { walker } from "../../motifs/people.ts";
import { block, fine, onGround, seen } from "./view.ts";

export const COATS = palette("#e03840 #2c68c0 #f8c030 #fffcf0 #9848a8 #289878");

/** It travels along `u`. Mirrored, it travels along `v`. */
export const gondola = motif((hull: string, cushions: string) => {
  onGround(-4, () => line("M-110-18Q-40-22 56 0-40 22-110 18M-130-6h50m-40 14h44", "#e8fcf4aa", 2));
  for (const [z, paint] of [
    [-3, "#0c587066"],
    [3, shade(hull, 0.4)],
    [8, hull],
  ] as const)
    onGround(z, () => fill("M-62 0Q0-28 62 0 0 28-62 0", paint));
  onGround(8, () => outlined("M-30-7h56v14h-56z", cushions, "#f8c030", 1.2));
  for (const end of [-1, 1])
    taper(
      [seen(end * 52, 0, 6), seen(end * 63, 0, 11), seen(end * 67, 0, 24)],
      end > 0 ? "#f8d060" : hull,
      6,
      4,
      3,
    );
  for (const [u, coat] of [
    [-8, "#fffcf0"],
    [10, "#58b0e8"],
  ] as const) {
    const [x, y] = seen(u, 0, 14);
    oval(x, y, 5, 7, coat);
    disc(x, y - 10, 4, u < 0 ? "#b9784f" : "#f3c39c");
  }
  walker(-34, -27, 0.32, 0, "#fffcf0", 0);
  line("M-26-48-52-2", "#7c4828", 1.8);
});

export const parasol = motif((colour: string) => {
  oval(8, 2, 18, 9, "#4a2c5833");
  line("M0 0v-28M-14 2v-7m28 7v-7", "#4a2c38", 2);
  fine.oval(0, -9, 9, 5, "#fffcf0");
  times(6, (index) =>
    fine.poly(
      [
        [0, -42],
        ...[index, index + 1].map(
          (at): Point => [23 * cos(at * 36 - 18), -30 + 11 * sin(at * 36 - 18)],
        ),
      ],
      index % 2 ? "#fffcf0" : colour,
    ),
  );
});

export const shadeTree = motif((tones: string[]) => {
  oval(12, 2, 26, 13, "#1c384844");
  line("M0 0v-26", "#6c4030", 5);
  fill(scalloped(ring(0, -42, 25, 23, 9)), nth(tones, 0));
  fill(scalloped(ring(-4, -47, 18, 16, 8)), nth(tones, 1));
  dots(
    times(20, () => inOval(-3, -45, 22, 20)),
    [nth(tones, 2)],
    4.5,
  );
});

export const mooringPost = motif((colour: string) => {
  line(ellipse(0, 0, 8, 4), "#e8fcf488", 1.2);
  line("M0 0v-36", "#fffcf0", 5);
  dashed("M0 0v-36", colour, 5, 5);
  disc(0, -39, 3.4, "#f8c030");
});

export const fountain = motif(() => {
  fine.path("M-36-8v8a36 20 0 0 0 72 0v-8z", "#d8c4b0");
  outlined(ellipse(0, -8, 34, 19), "#58c8d0", "#fcf0d8", 5);
  line("M0-8v-30", "#d8c4b0", 6);
  fine.oval(0, -28, 13, 6, "#fcf0d8");
  line("M0-36q-14-30-24 26M0-36q14-30 24 26M0-36q-6-30-11 34M0-36q6-30 11 34", "#f0fcfc", 1.5);
});

export const sailingBoat = motif((colour: string) => {
  onGround(-4, () => line("M-90-24Q-20-30 54 0-20 30-90 24", "#e8fcf4aa", 2));
  for (const [z, paint] of [
    [-3, "#0c587066"],
    [2, "#fffcf0"],
    [7, colour],
    [12, "#fffcf0"],
  ] as const)
    onGround(z, () => fill("M-42-14Q16-26 54 0 16 26-42 14z", paint));
  onGround(12, () => fill("M-38-10Q14-20 46 0 14 20-38 10z", "#d8a060"));
  line("M6-9v-112", "#7c4828", 3);
  fine.blob("4,-116! -26,-86 -44,-48! 4,-22!", colour);
  poly(star(-13, -58, 12, 8, 0.6), "#fcd060");
  fine.blob("9,-108! 34,-64 46,8! 9,-24!", "#fffcf0");
});

/** A greengrocer's barge, which travels as a gondola does. */
export const barge = motif((hull: string) => {
  for (const [z, paint] of [
    [-3, "#0c587066"],
    [2, shade(hull, 0.4)],
    [6, hull],
    [9, "#fffcf0"],
  ] as const)
    onGround(z, () => fill("M-50-13Q24-24 58 0 24 24-50 13z", paint));
  palette("#f89020 #e03840 #78c048 #f8d030").forEach((fruit, index) => {
    const [x, y] = seen(index * 19 - 24, 0, 9);
    place(x, y, 1, 0, () => block(9, 0, 6, "#b87840"));
    dots(
      moved("0,-5 -6,-2 6,-2 -9,1 -3,1 3,1 9,1 0,4", x, y - 8),
      [fruit, shade(fruit, 0.15)],
      5.5,
    );
  });
  walker(-37, -30, 0.3, 0, "#2c68c0", 0);
});

export function carousel(): void {
  fine.path("M-70-8v8a70 38 0 0 0 140 0v-8z", "#2c68c0");
  fine.oval(0, -8, 70, 38, "#fcd060");
  fine.rect(-14, -70, 28, 62, "#f4a8b8");
  times(6, (index) => {
    const [x, y] = [58 * cos(index * 32 + 10), 30 * sin(index * 32 + 10) - 8];
    line(`M${whole(x, y)}v-64`, "#c88818", 2);
    fine.poly(
      moved("-11,0 -9,-14 3,-14 7,-24 15,-18 10,-15 9,0 6,-7 -6,-7", x, y - 6),
      nth(COATS, index * 2 + 3),
    );
  });
  times(12, (index) => {
    const eave = (at: number): Point => [78 * cos(at * 17 - 12), 30 * sin(at * 17 - 12) - 84];
    const [a, b] = [eave(index), eave(index + 1)];
    fine.poly([[0, -140], a, ...moved([a, b], 0, 9), b], index % 2 ? "#fffcf0" : "#e03840");
  });
  fine.path("M0-140v-22l18 6-18 6", "#f8c030");
}

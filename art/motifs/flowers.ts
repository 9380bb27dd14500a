import { blob, curve, disc, fill, line, outlined, oval } from "../kit/brush.ts";
import { mix, shade, tint } from "../kit/colour.ts";
import { inOval, polar, ring, times } from "../kit/geometry.ts";
import { smooth } from "../kit/path.ts";
import { about, pick } from "../kit/random.ts";
import { downwards, motif, place, rosette } from "../kit/sheet.ts";
import { dots } from "../kit/texture.ts";

// Flower heads have a radius of about 50.

export const sunflower = motif(() => {
  rosette(15, () => fill("M16 0Q34-13 53 0 34 13 16 0", "#e58a14"), 12);
  rosette(15, () => {
    fill("M16 0Q32-12 49 0 32 12 16 0", "#fdc926");
    line("M20 0h17", "#ee9f18", 1.4);
  });
  disc(0, 0, 21, "#47251c");
  const seeds = times(70, (index) => polar(0, 0, 2.3 * Math.sqrt(index), index * 137.5));
  dots(seeds.slice(22), ["#a8622a"], 2.4);
  dots(seeds.slice(0, 22), ["#76602a"], 2.2);
});

export const daisy = motif((colour: string) => {
  rosette(11, () => oval(28, 0, 21, 6.5, shade(colour, 0.18)), 16);
  rosette(11, () => oval(27, 0, 21, 6, colour));
  disc(0, 0, 13, "#dd8a1c");
  disc(-2, -2, 10, "#fbc934");
});

export const rose = motif((colour: string) => {
  const deep = mix(colour, "#8c1238", 0.45);
  [1, 0.76, 0.54, 0.34].forEach((size, whorl) => {
    place(0, -whorl * 2, size, whorl * 43, () => {
      disc(0, 0, 44, deep);
      const petal = downwards(tint(colour, 0.3), colour, deep);
      rosette(whorl < 2 ? 5 : 3, () =>
        outlined("M-34-22C-36-56 34-58 38-20 20-4-16-4-34-22", petal, deep, 1),
      );
    });
  });
  line("M-4-6a5 5 0 1 1 5 5", tint(colour), 2);
});

export const tulip = motif((colour: string) => {
  blob("0,-44! 20,-14 0,30 -20,-14", shade(colour, 0.3));
  blob("26,-40! 31,4 14,34 -10,30 -6,-6", mix(colour, "#8c1238", 0.2));
  blob("-26,-42! 4,-14 14,18 0,36 -22,26 -31,-4", downwards(tint(colour, 0.3), colour));
  curve("-20,-22 -20,4 -10,22", tint(colour, 0.55), 2.5);
});

export const poppy = motif((colour: string) => {
  rosette(3, () => blob("0,0! 24,-32 46,-18 48,12 28,32", shade(colour, 0.2)), 60);
  rosette(3, () => {
    blob("0,0! 20,-28 40,-18 44,8 24,28", colour);
    line("M14-4l18-8M15 2h20M13 7l14 9", tint(colour, 0.3), 1.5);
  });
  disc(0, 0, 13, "#2b1c38");
  dots(ring(0, 0, 15, 15, 12, 0.1), ["#2b1c38"], 4);
  disc(0, 0, 6, "#b5c878");
});

export const floret = motif((colour: string, petals: number) => {
  rosette(petals, () => outlined(smooth("0,0! 24,-21 48,0 24,21"), colour, shade(colour, 0.2), 3));
  disc(0, 0, 9, "#fbe58a");
});

export const hydrangea = motif((colour: string) => {
  disc(0, 0, 44, shade(colour, 0.4));
  times(30, (index) => {
    const [x, y] = polar(0, 0, 7.6 * Math.sqrt(29 - index), index * 137.5);
    const light = x + y + about(0, 20);
    floret(
      x,
      y,
      0.25,
      about(0, 45),
      light < -14 ? tint(colour, 0.4) : light < 20 ? colour : shade(colour, 0.18),
      4,
    );
  });
});

/** A lupin or delphinium, 140 tall above its origin. */
export const spire = motif((colour: string) => {
  line("M0 40V-136", "#3f7a48", 3);
  times(34, (_, t) => {
    const [x, y] = inOval(0, -136 * (1 - t), 2 + t * 15, 4);
    floret(
      x,
      y,
      0.08 + t * 0.14,
      about(0, 40),
      pick([colour, colour, tint(colour, 0.35), shade(colour, 0.2)]),
      5,
    );
  });
});

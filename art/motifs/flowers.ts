import { disc, ellipse, fill, line, outlined, oval } from "../kit/brush.ts";
import { mix, shade, tint } from "../kit/colour.ts";
import { inOval, polar, ring, times } from "../kit/geometry.ts";
import { whorl } from "../kit/path.ts";
import { downwards, motif, outwards } from "../kit/sheet.ts";
import { dots, florets } from "../kit/texture.ts";

// Flower heads have a radius of about 50.

export const sunflower = motif(() => {
  fill(whorl(15, "16,0! 34,-7 53,0! 34,7", 12), "#e07c10");
  fill(whorl(15, "16,0! 32,-6 49,0! 32,6"), outwards("#e88810", "#e88810", "#fdc020", "#ffe048"));
  disc(0, 0, 21, "#47251c");
  dots(
    times(48, (index) => polar(0, 0, 2.3 * Math.sqrt(index + 22), index * 137.5)),
    ["#b06c2c"],
    2.4,
  );
});

export const daisy = motif((colour: string) => {
  fill(whorl(11, "6,0! 38,-6 49,0 38,6", 16), shade(colour, 0.2));
  fill(whorl(11, "6,0! 37,-6 48,0 37,6"), colour);
  disc(0, 0, 13, downwards("#fdd840", "#dd8a1c"));
});

export const rose = motif((colour: string) => {
  const deep = mix(colour, "#80103c", 0.5);
  const petal = (path: string) =>
    outlined(path, downwards(tint(colour, 0.32), colour, mix(colour, deep, 0.6)), deep, 1);
  outlined(
    whorl(5, "0,0! 30,-32 50,-14 49,16 28,33", 18),
    outwards(deep, deep, colour, tint(colour, 0.15)),
    deep,
    1,
  );
  petal("M-32-14C-34-46 30-48 33-14L0 10z");
  oval(0, -14, 23, 15, deep);
  line("M-2-14q8-2 4-6-12-4-14 5 6 10 22 3 10-8 0-14", tint(colour, 0.2), 3);
  petal("M25-20C34 6 14 22-10 18-4-2 12-6 25-20");
  petal("M-25-20C-14-4 6-2 18 4 14 26-34 22-25-20");
  petal("M38-10C44 22 16 40-10 32 4 12 26 12 38-10");
  petal("M-38-8C-26 14-4 16 14 26 0 46-44 30-38-8");
});

export const tulip = motif((colour: string) => {
  fill("M0-44Q24-30 20 10H-20Q-24-30 0-44", mix(colour, "#8c1238", 0.45));
  fill("M25-40C40 0 30 36 0 36-16 10-4-26 25-40", mix(colour, "#8c1238", 0.18));
  fill("M-25-42C6-30 22 8 6 36-30 38-40 0-25-42", downwards(tint(colour, 0.4), colour, colour));
});

export const poppy = motif((colour: string) => {
  fill(whorl(3, "0,0! 24,-32 46,-18 48,12 28,32", 60), shade(colour, 0.2));
  fill(
    whorl(3, "0,0! 20,-28 40,-18 44,8 24,28"),
    outwards(shade(colour, 0.4), colour, tint(colour, 0.15)),
  );
  dots(ring(0, 0, 15, 15, 12, 0.1), ["#2b1c38"], 4);
  outlined(ellipse(0, 0, 9), "#b5c878", "#2b1c38", 7);
});

export const floret = motif((colour: string, petals: number) => {
  outlined(whorl(petals, "0,0! 24,-21 48,0 24,21"), colour, shade(colour, 0.2), 3);
  disc(0, 0, 9, "#fbe58a");
});

export const hydrangea = motif((colour: string) => {
  disc(0, 0, 45, shade(colour, 0.45));
  const spots = times(26, (index) => polar(0, 0, 8 * Math.sqrt(index), index * 137.5));
  florets(
    spots.filter(([x, y]) => x + y > 8),
    [shade(colour, 0.18)],
    11,
  );
  florets(
    spots.filter(([x, y]) => x + y <= 8),
    [colour, tint(colour, 0.4)],
    11,
  );
});

/** A lupin or delphinium, 140 tall above its origin. */
export const spire = motif((colour: string) => {
  line("M0 40V-136", "#3f7a48", 3);
  dots(
    times(14, (_, t) => inOval(0, -136 + t * 44, 2 + t * 6, 2)),
    [tint(colour, 0.3)],
    7,
  );
  florets(
    times(17, (index, t) => [((index % 3) - 1) * (6 + t * 7), t * 88 - 88] as const),
    [colour, tint(colour, 0.35)],
    9.5,
  );
});

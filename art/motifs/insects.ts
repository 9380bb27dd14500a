import { blob, disc, line, outlined, oval, taper } from "../kit/brush.ts";
import { shade, tint } from "../kit/colour.ts";
import { points } from "../kit/geometry.ts";
import { smooth } from "../kit/path.ts";
import { mirrored, motif, sideways } from "../kit/sheet.ts";
import { dots } from "../kit/texture.ts";

const INK = "#221a34";

export const butterfly = motif((colour: string) => {
  mirrored(() => {
    const paint = sideways(tint(colour, 0.5), colour, shade(colour, 0.15));
    outlined(smooth("2,0! 34,4 38,24 20,38 6,24"), paint, INK, 4);
    outlined(smooth("2,-4! 20,-30 50,-38 48,-16 36,2"), paint, INK, 5);
    line("M3-4 40-30M3-3l39-12M3 2l28 20M3 3l14 29M1-14q3-14 11-20", INK, 1);
    dots(points("50,-36 51,-28 48,-18 43,-38 38,22 31,32 22,38"), ["#fff"], 2.4);
  });
  oval(0, 3, 3.5, 19, INK);
});

export const dragonfly = motif((colour: string) => {
  mirrored(() => {
    outlined(smooth("3,-12! 40,-30 74,-28 46,-12"), "#e2f6fabb", "#ffffff", 1);
    outlined(smooth("3,-6! 40,-6 68,6 36,12"), "#e2f6fabb", "#ffffff", 1);
    line("M4-12 68-26M4-6 62 5M30-25l3 12m12-17 2 16M28-6l-2 14m16-13-2 16", "#4a7c9088", 0.8);
    disc(4, -25, 5, shade(colour, 0.4));
  });
  taper("0,0 0,40 2,76", colour, 7, 5, 4);
  blob("0,-22 7,-10 0,8 -7,-10", colour);
  line("M-2 16h4m-4 11h4m-4 11h4m-3 11h3m-2 11h3", INK, 2);
});

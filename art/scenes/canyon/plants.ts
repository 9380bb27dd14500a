import { blob, dashed, fill, line, oval } from "../../kit/brush.ts";
import { shade } from "../../kit/colour.ts";
import { moved, points } from "../../kit/geometry.ts";
import { scalloped } from "../../kit/path.ts";
import { motif, place } from "../../kit/sheet.ts";
import { dabs, dots, florets } from "../../kit/texture.ts";

export const saguaro = motif(() => {
  const limbs = "M0-120h-34q-26 0-26-30v-84M0-160h36q24 0 24-28v-92M0 0v-340";
  line(limbs, "#12383c", 42);
  place(-5, 0, 1, 0, () => line(limbs, "#2c7058", 28));
  place(-14, 0, 1, 0, () => line("M-44-150v-86M60-190v-92M0 0v-342", "#a8c068", 6));
  line("M-2 0v-354M9 0v-350M-62-150v-98M-51-150v-94M58-190v-104M69-190v-100", "#0c2830", 1.8);
  dashed("M-21 0v-340M-81-150v-84M39-196v-84", "#fce0a0", 6, 1.2, 11);
  florets(points("-8,-360 10,-358 60,-300 -60,-254"), ["#fff4e0"], 10);
});

export const agave = motif((colour: string) => {
  for (const angle of [-172, -8, -152, -28, -132, -48, -112, -68, -90]) {
    blob(moved("0,-7! 50,-13 120,0! 50,13 0,7!", 0, 0, 1, angle), colour);
    blob(moved("0,0! 120,0! 50,13 0,7!", 0, 0, 1, angle), shade(colour, 0.45));
  }
});

export const pricklyPear = motif(() => {
  for (const [x, y, turn] of [
    [-44, -76, -36],
    [20, -92, 8],
    [62, -58, 48],
    [-22, -26, -18],
    [24, -30, 20],
  ] as const)
    place(x, y, 1, turn, () => {
      oval(0, 0, 27, 36, "#1c5048");
      oval(-4, -2, 22, 32, "#58945c");
      dots(points("-12,-12 0,-20 8,-6 -6,2 -14,14 4,16"), ["#fce0a0"], 3);
      if (y < -50)
        dabs(points("-14,-33 0,-38 14,-33"), ["#f0407c"], 7, 11, ([across]) => across * 2 - 90);
    });
});

export const scrub = motif((colour: string) => {
  oval(14, 1, 26, 4, "#48204c55");
  fill(`${scalloped("-18,0 -12,-12 2,-17 14,-10 19,0", false)}z`, shade(colour, 0.35));
  fill(`${scalloped("-17,-3 -11,-12 2,-17 7,-8", false)}z`, colour);
});

import {
  blob,
  curve,
  dashed,
  disc,
  eye,
  fill,
  line,
  outlined,
  oval,
  poly,
  taper,
} from "../../kit/brush.ts";
import { steps } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { clip, type Drawing, downwards, motif } from "../../kit/sheet.ts";
import { fin } from "../../motifs/fin.ts";

// Fish are about 120 long and face right.
const INK = "#1a1c40";

function body(outline: string, colour: string, markings: Drawing): void {
  blob(outline, colour);
  clip(smooth(outline), markings);
  blob(outline, downwards("#ffffff44", "#ffffff00", "#10206044"));
}

export const clownfish = motif(() => {
  for (const edge of [
    "-40,0 -60,-18 -70,0 -60,18",
    "-34,-10 -26,-30 -8,-24 8,-35 26,-22",
    "-32,10 -24,29 -8,18",
    "2,18 4,38 20,22",
  ]) {
    outlined(smooth(edge), "#ff8a24", INK, 2.4);
  }
  body("52,4 36,-19 4,-26 -26,-15 -46,-7 -46,7 -24,16 8,25 38,19", "#ff7417", () => {
    for (const band of [
      "18,-30 30,-30 24,0 32,28 20,28 13,2",
      "-14,-30 -2,-30 3,0 -2,28 -14,28 -10,0",
      "-44,-20 -37,-20 -37,20 -44,20",
    ]) {
      outlined(smooth(band), "#fffdf4", INK, 2);
    }
  });
  outlined(smooth("14,6! -2,4 -4,16 6,17"), "#ff9a34", INK, 1.6);
  eye(38, -4, 5, "#ffc060");
  curve("51,7 47,9 43,8", INK, 1);
});

export const angelfish = motif(() => {
  fin(-38, 0, "-68,-20! -74,0 -68,20!", "#ffc928", "#e8901c");
  body(
    "56,6! 40,-16 12,-36 -26,-44 -58,-36! -48,-14 -46,0 -48,16 -52,34 -22,42 14,34 42,18",
    "#2142b4",
    () => {
      for (const y of steps(-44, 50, 7))
        curve(`22,${y * 0.7 + 6} -14,${y} -62,${y * 0.9 - 8}`, "#ffdf4a", 2.6);
      blob("26,-34! 18,0 22,36! 60,30! 60,-30!", "#d8f0f0");
      outlined(smooth("22,-14 12,6 16,28 28,24 27,4"), INK, "#4cc4ff", 1.5);
      outlined(smooth("40,-20 28,-8 34,12 40,0 50,-6"), INK, "#4cc4ff", 1.5);
    },
  );
  fin(16, 10, "-4,6 -6,16 2,24", "#1a1c40", "#4cc4ff");
  fin(16, 30, "0,52! 4,38 2,34", "#ff9a24", "#d86a14");
  eye(37, -7, 4, "#ffdf4a");
});

export const tang = motif(() => {
  fin(-38, 0, "-72,-22! -64,0 -72,22!", "#ffd92c", "#e8a01c");
  line("M-44-6-72-22M-44 6-72 22", INK, 3.5);
  outlined(smooth("30,-20 0,-36 -36,-26 -36,0 -36,25 0,34 26,20"), "#2a6cf0", INK, 2.5);
  body("54,4! 38,-18 4,-28 -28,-18 -46,0 -28,18 6,27 38,18", "#1f56e8", () => {
    blob("38,-12! 6,-23 -28,-15 -48,0 -26,10 -2,6 8,-4 20,-10", INK);
    oval(-8, -8, 13, 6, "#2a6cf0");
    poly("-48,-6 -22,0 -48,6", "#ffd92c");
  });
  fin(24, 6, "4,6 4,14 12,19", "#ffd92c", "#2a6cf0");
  eye(38, -7, 4.5, "#9cd0ff");
});

export const butterflyfish = motif(() => {
  fin(-34, 0, "-60,-13! -62,0 -60,13!", "#ffe9a0", "#e8a01c");
  body("62,8! 42,-4 24,-28 -6,-42 -36,-34 -42,0 -34,32 -4,38 26,26 42,14", "#fffdf0", () => {
    blob("6,-48 -14,-6 -10,46 -60,40 -60,-48", "#ffcf24");
    for (const x of steps(-22, 20, 8))
      curve(`${x + 8},-34 ${x - 4},-2 ${x + 4},32`, "#e8801c", 1.5);
    taper("26,-32 33,-4 28,30", INK, 8, 11, 6);
    disc(-26, -20, 8, "#fffdf0");
    disc(-26, -20, 6, INK);
  });
  fin(12, 30, "-2,50! 0,40 0,35", "#ffcf24", "#e8801c");
  eye(33, -2, 4);
});

export const idol = motif(() => {
  taper("10,-34 -6,-68 -44,-90 -88,-78", "#fffdf0", 20, 9, 4, 1);
  fin(-26, 0, "-56,-17! -52,0 -56,17!", INK, "#56608c");
  body("58,12! 36,-2 24,-30 4,-48 -18,-30 -34,0 -26,30 -20,54! 10,38 34,20", "#fffdf0", () => {
    taper("-2,-50 -8,0 -2,50", "#ffdf4a", 8, 18, 10);
    taper("16,-46 20,0 14,46", INK, 12, 24, 18);
    taper("-12,-44 -22,0 -18,56", INK, 8, 13, 16);
    poly("38,0 50,6 42,11", "#ff8a24");
  });
  eye(27, -4, 4);
});

export const anthias = motif((back: string, belly: string) => {
  fill("M-34 0Q-50-20-72-22-54 0-72 22-50 20-34 0M26-14Q0-34-28-12zM-4 14-26 26-24 8z", back);
  blob("52,2! 28,-16 -6,-18 -42,0 -6,17 30,14", downwards(back, back, belly));
  line("M26-8q-6 9 0 18M16 5 2 10", belly, 2.4);
  eye(37, -3, 5);
});

export const seahorse = motif(() => {
  fin(-8, 10, "-34,-2 -38,12 -30,26", "#ffe9a0", "#e8801c");
  const spine = "4,-52 -8,-34 2,-4 -2,28 -8,56 4,78 22,72 20,57 10,61";
  taper(spine, "#ffb428", 16, 30, 32, 15, 10, 7, 5, 3);
  dashed(smooth("-7,-34 2,-4 -2,28 -8,56 4,78", false), "#d8701c", 11, 1.5, 5);
  blob("-10,-56 -8,-72! 0,-66 6,-74! 12,-62 20,-52 40,-44! 37,-35! 14,-40 0,-40", "#ffb428");
  eye(9, -53, 4);
});

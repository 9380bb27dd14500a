import { blob, curve, dashed, disc, line, outlined, oval, taper } from "../../kit/brush.ts";
import { inOval, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { clip, downwards, mirrored, place, sideways } from "../../kit/sheet.ts";
import { flecks } from "../../kit/texture.ts";
import { GILT } from "./books.ts";

const STRIPE = "#b8501c";

const BIB = "#fff4e0";

function catHead(): void {
  mirrored(() => {
    blob("16,-44! 44,-74 62,-84! 68,-50 62,-16!", "#e88830");
    blob("32,-44! 56,-70! 57,-32!", "#f8b8a8");
  });
  blob("0,-52 48,-40 70,4 52,42 0,56 -52,42 -70,4 -48,-40", downwards("#e88830", "#f8a848"));
  blob("0,-8! 14,14 36,30 26,50 0,57 -26,50 -36,30 -14,14", BIB);
  taper("0,-52 0,-20", STRIPE, 9, 1);
  mirrored(() => {
    for (const stripe of ["18,-50 14,-26", "70,2 48,8", "64,24 46,22"]) taper(stripe, STRIPE, 8, 1);
    outlined(smooth("15,4! 28,-13 47,-9! 35,7"), "#b8d858", "#48241c", 2.4);
    oval(31, -3, 4.5, 9, "#201420");
    disc(33, -7, 2, "#fff");
    line("M0 27q2 13 17 8", "#78402c", 2);
    line("M24 28q36-10 66-4M25 33q32 0 60 12", "#fff", 1.3);
  });
  blob("-8,19 8,19 0,29", "#e87078");
}

export function cat(): void {
  const body = "-44,-176 36,-176 62,-124 104,-76 104,-16 70,2 -56,2 -66,-90";
  blob(body, sideways("#f8a848", "#e88830", "#c86824"));
  clip(smooth(body), () => {
    flecks(
      times(110, () => inOval(30, -80, 90, 90)),
      ["#ffc87888", "#c8682466"],
      14,
      0.1,
      [76, 14],
    );
    times(6, (index) =>
      taper(
        `${62 + index * 14},${-160 + index * 27} ${46 + index * 10},${-140 + index * 24} ${26 + index * 6},${-134 + index * 24}`,
        STRIPE,
        14,
        10,
        1,
      ),
    );
  });
  for (const x of [-36, 6]) {
    taper(`${x},-100 ${x},-10`, "#f8a848", 40, 28);
    line(`M${x - 12}-58q12 6 24 0M${x - 11}-42q11 6 22 0`, STRIPE, 4);
    oval(x, -4, 20, 13, BIB);
    line(`M${x - 6}-2v9m12-9v9`, "#c8a080", 1.6);
  }
  blob("-50,-164 24,-164 18,-110 -15,-62! -48,-110", BIB);
  flecks(
    times(18, () => inOval(-15, -116, 26, 24)),
    ["#e8d0b0", BIB],
    20,
    0.12,
    [90, 14],
  );
  const tail = "88,-14 116,16 104,70 110,112 136,122";
  curve(tail, "#e88830", 24);
  dashed(smooth(tail, false), STRIPE, 24, 8, 14);
  curve("-46,-152 -12,-138 26,-152", "#c02c38", 7);
  disc(-12, -130, 8, GILT);
  place(-12, -200, 1, -6, catHead);
}

export function wool(): void {
  curve("0,26 -70,34 -110,14 -170,36 -230,26", "#f07888", 3);
  disc(0, 0, 30, "#e85870");
  line(
    "M-26-12Q0-8 18 22M-18-22Q10-14 26 12M-4-28Q20-20 29-2M-28 4q10-4 16-8M-22 18q12-6 20-16M-8 28q10-6 16-16",
    "#f8a8b0",
    2.4,
  );
}

import {
  blob,
  curve,
  dashed,
  disc,
  ellipse,
  fill,
  glow,
  line,
  outlined,
  oval,
  poly,
  rect,
  taper,
} from "../../kit/brush.ts";
import { along, inOval, points, scatter, steps, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { clip, downwards, mirrored, place, rosette, sideways, stretch } from "../../kit/sheet.ts";
import { flecks } from "../../kit/texture.ts";
import { floret } from "../../motifs/flowers.ts";
import { GILT, pile } from "./books.ts";

const WOOD = "#884828";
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
  const tail = "92,-20 118,16 104,70 110,112 136,122";
  curve(tail, "#e88830", 24);
  dashed(smooth(tail, false), STRIPE, 24, 8, 14);
  curve("-46,-152 -12,-138 26,-152", "#c02c38", 7);
  disc(-12, -130, 8, GILT);
  place(-12, -200, 1, -6, catHead);
}

export function armchair(): void {
  oval(0, 0, 260, 30, "#20101c77");
  mirrored(() => taper("160,-70 172,-30 166,4", WOOD, 36, 22, 16));
  blob(
    "0,-500 130,-484 190,-430 176,-310 170,-150! -170,-150! -176,-310 -190,-430 -130,-484",
    "#104c4c",
  );
  blob(
    "0,-484 110,-468 142,-410 130,-170! -130,-170! -142,-410 -110,-468",
    downwards("#309488", "#1c7068", "#104c4c"),
  );
  for (const y of steps(-430, -230, 50)) {
    for (const x of steps(y % 100 === -30 ? -90 : -60, 90, 60)) {
      line(`M${x - 28} ${y - 46}L${x} ${y}l28-46`, "#0c404466", 2.4);
      disc(x, y, 5, "#0c383c");
    }
  }
  rect(-186, -130, 372, 76, downwards("#1c7068", "#104c4c"), 14);
  rect(-146, -190, 292, 74, downwards("#48ac98", "#288478", "#145858"), 30);
  mirrored(() => {
    blob(
      "134,-250 166,-290 216,-278 228,-232 200,-196 194,-60! 144,-60! 142,-190",
      sideways("#309488", "#145858"),
    );
    dashed(
      smooth("158,-70 156,-200 152,-250 182,-274 212,-250 186,-204 180,-70", false),
      GILT,
      4,
      4,
      6,
    );
  });
  dashed("M-140-68h280", GILT, 4, 4, 6);
  place(-78, -252, 1, -12, () => {
    blob("-62,-58! 0,-52 62,-58! 56,0 62,58! 0,54 -62,58! -56,0", "#b82c40");
    for (const [x, y] of scatter("-46,-44 50,-44 50,50 -46,50", 26))
      floret(x, y, 0.2, x, "#f8c880", 6);
  });
  const throwEdge = "138,-270 176,-298 226,-282 240,-220 244,-90! 168,-78! 164,-200";
  blob(throwEdge, "#e8b040");
  clip(smooth(throwEdge), () => {
    dashed("M200-300V-70", "#b82c4099", 140, 12, 20);
    dashed("M140-190H250", "#fff4e077", 240, 5, 17);
  });
  dashed("M168-70l76-12", "#e8b040", 18, 3, 4);
}

export function lamp(): void {
  glow(0, -470, 400, "#ffc058", 0.62);
  fill("M-52 0q46-10 47-44V-470H5V-44Q6-10 52 0z", sideways("#f8d888", "#a86c28"));
  for (const y of [-60, -250, -270]) oval(0, y, 12, 8, GILT);
  fill("M-52-590H52L104-462Q0-440-104-462z", downwards("#f89838", "#ffd870", "#fff4b8"));
  times(9, (_, t) => line(`M${(t - 0.5) * 96}-588L${(t - 0.5) * 196}-458`, "#d8782866", 2));
  dashed("M-104-452Q0-430 104-452", "#c84838", 20, 2.5, 3);
  line("M-104-462Q0-440 104-462M-52-590H52", "#a83030", 5);
}

export function teaTable(): void {
  oval(0, 0, 100, 14, "#20101c66");
  mirrored(() => curve("0,-70 36,-44 50,-10 72,-2", WOOD, 13));
  taper("0,-200 0,-60", WOOD, 16, 30, 14, 26, 18);
  oval(0, -200, 122, 24, "#58301f");
  oval(0, -208, 122, 23, downwards("#d89050", "#a86034"));
  line("M-74-262c-30-6-28 36 0 34M-12-232q20-4 24-32", "#f0f0f8", 7);
  oval(-42, -240, 36, 31, sideways("#ffffff", "#b8c4dc"));
  line("M-58-268h32m-16 0v-8", "#2c50a0", 6);
  floret(-42, -238, 0.34, 0, "#2c50a0", 6);
  oval(60, -206, 32, 7, "#f0f0f8");
  fill("M38-236h44q0 28-22 28t-22-28", "#ffffff");
  line("M40-231h40M82-230c16 0 10 16-6 16", "#2c50a0", 3);
  taper("58,-242 50,-264 66,-286 56,-312", "#ffffff88", 2, 8, 6, 1);
}

export function ladder(): void {
  for (const { x, y } of along("14,-900 -76,-70", 10)) rect(x, y, 100, 13, "#b87840");
  for (const x of [0, 100]) {
    poly(`${x + 14},-990 ${x + 28},-990 ${x - 74},0 ${x - 92},0`, sideways("#e8a860", "#b87840"));
    outlined(ellipse(x - 83, 0, 12), "#48302c", GILT, 4);
  }
}

export function rug(): void {
  stretch(0, 0, 1, 0.24, () => {
    for (const [radius, colour] of [
      [640, "#e8c890"],
      [622, "#243860"],
      [540, "#e8b040"],
      [528, "#a02838"],
      [330, "#e8c890"],
      [318, "#243860"],
    ] as const)
      disc(0, 0, radius, colour);
    rosette(40, () => {
      poly("548,0 580,-30 612,0 580,30", "#e8c890");
      disc(580, 0, 13, "#c84838");
    });
    rosette(20, () => {
      blob("350,0! 420,-40 510,0! 420,40", "#e89048");
      blob("384,0! 424,-18 470,0! 424,18", "#1c6860");
    });
  });
  for (const [x, y] of points("-520,70 430,70")) pile(x, y, x < 0 ? 4 : 2, 1.5);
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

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
import { along, scatter, steps, times } from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { clip, downwards, mirrored, place, rosette, sideways, stretch } from "../../kit/sheet.ts";
import { floret } from "../../motifs/flowers.ts";
import { GILT, pile } from "./books.ts";

const WOOD = "#884828";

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
  dashed("M0-482Q150-478 144-400L134-280M0-482Q-150-478-144-400L-134-280", GILT, 4, 4, 6);
  for (const x of steps(-120, 120, 30)) floret(x, -94, 0.18, 0, "#48ac98", 4);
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
    rosette(12, () => blob("40,0! 170,-40 300,0! 170,40", "#c84838"));
    rosette(12, () => disc(270, 0, 22, "#e8c890"), 15);
    rosette(20, () => {
      blob("350,0! 420,-40 510,0! 420,40", "#e89048");
      blob("384,0! 424,-18 470,0! 424,18", "#1c6860");
    });
  });
  pile(-530, 40, 4, 1.5);
}

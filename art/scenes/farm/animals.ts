import { blob, ellipse, eye, fill, line, oval } from "../../kit/brush.ts";
import { shade } from "../../kit/colour.ts";
import { moved, points, ring, scatter } from "../../kit/geometry.ts";
import { scalloped, smooth } from "../../kit/path.ts";
import { clip, downwards, mirrored, motif, place } from "../../kit/sheet.ts";
import { dabs, dots, whole } from "../../kit/texture.ts";
import { bold, CRAYON, eyes } from "../../motifs/storybook.ts";

// Each animal stands on its origin, with its head to the left.

const PINK = "#ffb0bc";

function legs(xs: number[], top: number, width: number, coat: string, hoof: string): void {
  xs.forEach((x, index) => {
    const foot = index % 2 ? -10 : 0;
    bold.path(`M${x} ${top}V${foot}h${width}V${top}`, index % 2 ? shade(coat, 0.12) : coat);
    bold.path(`M${x} ${foot - 18}v18h${width}v-18z`, hoof);
  });
}

export function cow(): void {
  bold.tube("170,-210 212,-180 216,-120", "#fff", 8);
  bold.blob("216,-130! 234,-96 218,-70! 200,-96", "#5c4458");
  bold.oval(62, -72, 36, 26, PINK);
  legs([-92, -46, 128, 86], -110, 40, "#fffcf4", "#5c4458");
  const body = smooth("-110,-200 -40,-250 120,-246 184,-180 160,-92 30,-74 -96,-96");
  fill(body, downwards("#fff", "#fffcf4", "#ecdcd8"));
  clip(body, () =>
    fill(
      [
        "60,-260 150,-250 150,-190 110,-196 80,-170 50,-200",
        "-20,-150 20,-160 56,-124 30,-90 -10,-104",
        "150,-150 200,-160 190,-80 130,-100",
        "-90,-120 -56,-120 -50,-70 -110,-80",
      ]
        .map((patch) => smooth(patch))
        .join(""),
      "#5c4458",
    ),
  );
  bold.line(body);
  place(-92, -240, 1, -6, () => {
    bold.disc(0, 122, 19, "#ffc830");
    bold.line("M0 128v12");
    mirrored(() => {
      bold.blob("30,-66! 52,-92 54,-118! 72,-90 58,-54!", "#ffe0a0");
      bold.blob("60,-40! 96,-62 136,-44! 104,-12", "#5c4458");
      blob("80,-38! 100,-49 120,-42! 102,-25", PINK);
    });
    const head = smooth("0,-80 62,-58 76,20 50,80 -50,80 -76,20 -62,-58");
    fill(head, "#fffcf4");
    clip(head, () => oval(52, -30, 44, 52, "#d8b8a8"));
    bold.line(head);
    bold.path(scalloped(ring(0, -76, 24, 11, 6)), "#5c4458");
    eyes(0, -14, 32, 12);
    bold.oval(0, 58, 76, 48, PINK);
    dabs(points("-26,38 26,38"), ["#b85470"], 6, 13, [90, 0]);
    bold.line("M-28 72q28 22 56 0");
  });
}

export function pig(): void {
  bold.tube("104,-104 134,-112 142,-134 126,-138 128,-118 156,-112", PINK, 6);
  legs([-56, -20, 66, 34], -60, 28, PINK, "#d87088");
  bold.oval(14, -96, 102, 70, downwards("#ffc8cc", PINK, "#f890a8"));
  fill(ellipse(60, -118, 17, 12) + ellipse(84, -88, 9) + ellipse(38, -66, 12, 8), "#b8785899");
  place(-62, -126, 1, 6, () => {
    mirrored(() => bold.blob("18,-52! 50,-84 80,-78! 78,-50 58,-24!", "#f890a8"));
    bold.oval(0, 0, 72, 64, "#ffc4c8");
    eyes(0, -14, 32, 9);
    bold.oval(0, 12, 28, 20, "#f890a8");
    dabs(points("-10,9 10,9"), ["#a84060"], 6, 8, [90, 0]);
    bold.line("M-16 42q16 12 32 0");
  });
}

export function sheep(): void {
  legs([-48, -18, 60, 32], -70, 19, "#7c6480", CRAYON);
  bold.disc(112, -124, 19, "#fffcf4");
  bold.path(scalloped(ring(14, -112, 96, 64, 14)), downwards("#fff", "#fffcf4", "#e0d8ec"));
  line(
    scatter("0,-160 90,-150 96,-80 -40,-64", 32)
      .map(([x, y]) => `M${whole(x, y)}a8 8 0 1 1 12 4`)
      .join(""),
    "#c0b0d0",
    3.5,
  );
  place(-68, -146, 1, -8, () => {
    mirrored(() => bold.blob("34,-22! 64,-24 88,4! 56,8", "#f4ccb0"));
    bold.blob("0,-48 44,-20 38,36 0,60 -38,36 -44,-20", "#fce0c8");
    bold.path(scalloped(ring(0, -44, 38, 18, 8)), "#fff");
    eyes(0, 2, 19, 7.5);
    bold.line("M-6 24l6 6 6-6M0 30v6m-11 2q11 10 22 0");
  });
}

export function horse(): void {
  const [coat, mane] = ["#d88848", "#7c4030"];
  bold.blob("120,-210! 180,-206 206,-130 196,-66! 160,-110 150,-170", mane);
  legs([-76, -38, 104, 68], -140, 32, coat, "#5c4458");
  bold.path(scalloped("-110,-390 -50,-380 -20,-330 0,-280 10,-220 -60,-220"), mane);
  bold.blob(
    "-120,-300 -56,-320 -16,-232 100,-230 148,-180 124,-110 20,-96 -76,-116 -104,-200",
    coat,
  );
  bold.blob("0,-232! 84,-234! 86,-170 44,-150 2,-170", "#3c8ce0");
  dots(points("22,-208 62,-210 42,-180"), ["#fff"], 13);
  place(-106, -330, 1, 10, () => {
    mirrored(() => bold.blob("18,-52! 28,-88 50,-104! 58,-72 46,-40!", coat));
    bold.blob("0,-66 52,-40 54,30 44,84 -44,84 -54,30 -52,-40", coat);
    blob("0,-50 12,-10 16,50 -16,50 -12,-10", "#fff4e4");
    bold.blob("-32,-56! 0,-80 32,-58 20,-28! 6,-44! -12,-28!", mane);
    eyes(0, -2, 28, 10);
    bold.oval(0, 72, 52, 38, "#fcd8b0");
    dots(points("-18,60 18,60"), [mane], 10);
    bold.line("M-20 84q20 16 40 0");
  });
}

export const duck = motif((coat: string) => {
  bold.blob("-44,-40 10,-48 44,-50 70,-70! 66,-22 30,4 -34,2", coat);
  bold.blob("-58,-88! -96,-80 -86,-66 -56,-66!", "#ff9428");
  bold.disc(-32, -82, 34, coat);
  bold.line("M-4-30q10 24 40 0");
  eye(-42, -88, 7, CRAYON);
  oval(-28, -70, 9, 6, "#ff6c8477");
  line("M-58 8q16 10 32 0 16 10 32 0 16 10 32 0 12 8 24 0", "#e4f8ff", 6);
});

export function hen(): void {
  line("M-10-30V0l-16 4m16-4 12 6M22-30V0L8 6m14-6 14 4", "#e87818", 7);
  for (const turn of [-74, -48, -22])
    bold.blob(
      moved("0,0! 50,-17 76,0 50,17", 40, -80, 1, turn),
      turn === -48 ? "#ffc830" : "#28a088",
    );
  bold.path(scalloped("-62,-150 -58,-176 -36,-184 -16,-170 -16,-146"), "#f03c3c");
  bold.oval(-64, -104, 9, 15, "#f03c3c");
  bold.poly("-66,-138 -96,-124 -66,-114", "#ffc830");
  bold.blob("-40,-160 -8,-140 10,-104 66,-94 60,-44 0,-22 -56,-54 -70,-124", "#e88040");
  bold.blob("-16,-74 10,-86 50,-84! 38,-70! 44,-64! 28,-56! 28,-48! -4,-50", "#fcb868");
  eye(-46, -132, 7, CRAYON);
  dots(points("-44,-88 -32,-66 -28,-100 -46,-70"), ["#fff0d0"], 6);
}

export const chick = motif(() => {
  line("M-8-12V0h-8M10-12V0H2", "#e87818", 5);
  bold.poly("-26,-48 -46,-40 -26,-32", "#ff9428");
  bold.blob("-6,-68 20,-52 40,-46! 26,-16 -6,-10 -30,-36", "#ffe048");
  bold.line("M2-34q8 12 18 0M-6-68l-4-9m6 9 6-8");
  eye(-14, -46, 5, CRAYON);
});

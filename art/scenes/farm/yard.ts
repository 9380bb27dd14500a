import { dashed, disc, ellipse, line } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { moved, points, ring, scatter, steps } from "../../kit/geometry.ts";
import { arch, scalloped, straight } from "../../kit/path.ts";
import { hatching } from "../../kit/pen.ts";
import { downwards, motif, sideways } from "../../kit/sheet.ts";
import { flecks } from "../../kit/texture.ts";
import { bold, CRAYON, eyes } from "../../motifs/storybook.ts";

export function barn(): void {
  bold.rect(150, -330, 110, 330, sideways("#d8ecf4", "#98b8d4"));
  line("M152-270h106m-106 60h106m-106 60h106m-106 60h106", "#6c8cb4", 4);
  bold.path("M142-330a63 66 0 0 1 126 0z", "#3c8ce0");
  const front = "-180,0 -180,-210 -120,-320 0,-380 120,-320 180,-210 180,0";
  bold.poly(front, "#ec4840");
  line(hatching(front, 90, 26), "#b82c38", 3.5);
  const eaves = straight("-200,-190 -128,-326 0,-390 128,-326 200,-190", false);
  line(eaves, CRAYON, 34);
  line(eaves, "#fff4e4", 24);
  bold.rect(-106, -170, 212, 170, "#fff4e4");
  for (const x of [-92, 6]) {
    bold.rect(x, -156, 86, 156, "#d83838");
    line(`M${x + 8} -148l70 140m0-140-70 140`, "#fff4e4", 11);
  }
  bold.path(arch(-54, -322, 108, 120), "#fff4e4");
  bold.path(arch(-42, -310, 84, 98), "#8cd0f0");
  bold.blob("-32,-214! -34,-256 -30,-286! -10,-270 10,-270 30,-286! 34,-256 32,-214!", "#ffb050");
  line("M-7-268v9m7-9v12m7-12v9M-24-232l-16-3m16 9-15 3M24-232l16-3m-16 9 15 3", "#a85018", 2.5);
  eyes(0, -246, 13, 5);
  line("M-7-232q4 5 7-2 3 7 7 2", CRAYON, 2.5);
}

export function tractor(): void {
  bold.rect(-96, -196, 16, 70, "#98a8c0");
  bold.path("M10-120v-110h110v110z", "#c8f0fc");
  bold.disc(64, -166, 27, "#e5a97d");
  bold.path("M24-178h80l-18-8q-22-36-44 0z", "#ffd860");
  eyes(62, -166, 10, 3.6);
  line("M54-155q8 7 16 0", CRAYON, 3);
  bold.path("M-4-230q70-34 138 0z", "#f03c3c");
  bold.path("M-130-46v-66q0-24 24-24h236v90z", "#2c84e0");
  bold.line("M-96-112v36m20-36v36m20-36v36");
  bold.disc(-130, -104, 12, "#ffe048");
  for (const [x, radius] of [
    [-84, 40],
    [78, 66],
  ] as const) {
    bold.disc(x, -radius, radius, "#54486c");
    dashed(ellipse(x, -radius, radius - 6), CRAYON, 12, 9);
    bold.disc(x, -radius, radius * 0.55, "#ffc830");
    bold.disc(x, -radius, radius * 0.16, "#f03c3c");
  }
}

export function appleTree(): void {
  bold.blob("-44,0! -26,-70 -30,-220! 30,-220! 26,-70 48,0!", "#a86840");
  line("M-8-30v-50m16-20v-50", "#7c4030", 4);
  bold.path(scalloped(ring(0, -290, 165, 135, 13)), downwards("#78d058", "#38a050"));
  flecks(scatter(ring(0, -290, 150, 120, 12), 30), palette("#b0e870 #28884c"), 22, 0.5, [-60, 60]);
  for (const [x, y] of points("-104,-290 -50,-366 40,-376 110,-310 10,-290 -56,-214 70,-218")) {
    bold.blob(moved("0,-14! 18,-18 22,4 8,20 0,18 -8,20 -22,4 -18,-18", x, y), "#f03c3c");
    bold.line(`M${x} ${y - 14}l3-12`);
    disc(x - 10, y - 6, 4, "#ffd0c0");
  }
}

export function fence(left: number, right: number, y: number): void {
  for (const rail of [-62, -30]) bold.rect(left, y + rail, right - left, 14, "#f4dcb8");
  bold.path(
    steps(left + 14, right - 24, 58)
      .map((x) => `M${x} ${y}v-76l13-16 13 16v76z`)
      .join(""),
    "#fff8ec",
  );
}

export const bigFlower = motif((colour: string) => {
  bold.tube("0,0 4,40 0,80", "#38a050", 6);
  bold.blob("2,66! 20,40 46,38! 32,62", "#78d058");
  bold.path(scalloped(ring(0, 0, 26, 26, 6)), colour);
  bold.disc(0, 0, 12, colour === "#ffe048" ? "#f87828" : "#ffe048");
});

export const bee = motif(() => {
  bold.oval(-4, -24, 10, 16, "#fff");
  bold.oval(12, -22, 9, 14, "#fff");
  bold.oval(0, 0, 28, 19, "#ffd030");
  line("M0-16v32m14-29v26", CRAYON, 7);
  disc(-15, -3, 3.5, CRAYON);
});

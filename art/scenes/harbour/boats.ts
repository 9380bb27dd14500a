import {
  blob,
  curve,
  dashed,
  disc,
  ellipse,
  fill,
  line,
  outlined,
  oval,
  poly,
  rect,
} from "../../kit/brush.ts";
import { palette, shade, veil } from "../../kit/colour.ts";
import { along, inOval, points, times } from "../../kit/geometry.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, downwards, motif, sideways } from "../../kit/sheet.ts";
import { dots, flecks } from "../../kit/texture.ts";
import { walker } from "../../motifs/people.ts";

function reflection(width: number, depth: number, colours: string[]): void {
  oval(0, depth * 0.15, width * 0.52, depth * 0.35, "#08405877");
  const spots = times(depth * 0.7, () =>
    inOval(-width * 0.16, depth * 0.4, width * 0.38, depth * 0.55),
  );
  flecks(
    spots,
    ["#08405899", ...colours.map((colour) => veil(colour, 0.6))],
    width * 0.3,
    0.06,
    [0, 1],
  );
}

export const dinghy = motif((hull: string, stripe: string) => {
  reflection(190, 50, [hull, stripe]);
  blob("-96,-40! -30,-56 50,-56 104,-54! 50,-24 -40,-20", "#fff3da");
  blob("-86,-39! -30,-51 50,-51 92,-51! 50,-26 -40,-22", "#8a543c");
  line("M-44-48l-10 24M8-51 0-22M54-50l-6 20", "#e5b070", 10);
  blob(
    "-96,-40! -30,-26 50,-32 104,-54! 92,-18 70,4! -10,9 -80,2!",
    downwards(hull, hull, shade(hull, 0.4)),
  );
  curve("-92,-31 -30,-18 50,-24 100,-45", stripe, 8);
  curve("-96,-40 -30,-26 50,-32 104,-54", "#fff3da", 4);
  line("M-86-16Q10 8 92-24M-82-6Q10 14 82-10M104-54l2-9", shade(hull, 0.35), 1.6);
  line("M-60-56 30-2", "#f0c888", 3.5);
  line("M28-3 48 9", "#f0c888", 8);
  flecks(
    times(7, (index) => [index * 24 - 100, about(7, 3)]),
    ["#e4fbf2"],
    40,
    0.06,
    [0, 3],
  );
});

export const yacht = motif((sail: string) => {
  reflection(130, 50, ["#fffaf0", sail]);
  fill("M2-200Q-30-110-66-30H2z", sideways("#cfd3e4", "#fffaf0"));
  fill("M8-186Q62-110 70-26L10-32Q24-110 8-186", sail);
  line("M-14-150H2M-30-110H2M-47-70H2", "#aab0cc", 1.2);
  line("M4-212V-16M-68-28H4", "#6a4038", 3);
  poly("4,-213 -20,-207 4,-201", "#d8403c");
  fill("M-72-18 78-22Q66-2 46 3H-58z", "#fffaf0");
  line("M-66-11 68-14", "#27457a", 4);
});

function bunting(cord: string, count: number): void {
  curve(cord, "#33304f", 1.4);
  for (const { x, y, index } of along(cord, count).slice(1, -1)) {
    poly(
      `${x - 7},${y - 4} ${x + 7},${y + 4} ${x - 3},${y + 21}`,
      nth(palette("#d8403c #fffaf0 #f6c453 #27457a"), index),
    );
  }
}

function wheelhouse(): void {
  rect(-128, -222, 24, 50, "#f6c453");
  rect(-128, -222, 24, 12, "#33304f");
  rect(-172, -178, 148, 120, sideways("#b9b4cc", "#fff3da", "#fffaf0"));
  dashed("M-172-92h148", "#8a80a055", 56, 1.5, 11);
  rect(-182, -187, 170, 13, "#27457a", 5);
  for (const x of [-160, -116, -72]) {
    rect(x - 3, -165, 40, 42, "#b4703c", 7);
    rect(x, -162, 34, 36, "#2f6584", 5);
    poly(`${x + 4},-128 ${x + 20},-161 ${x + 29},-161 ${x + 13},-128`, "#bfe8ea88");
  }
  line(ellipse(-96, -96, 16), "#fffaf0", 10);
  dashed(ellipse(-96, -96, 16), "#ee6a2c", 10, 12.6);
}

export function trawler(): void {
  reflection(520, 150, ["#d8403c", "#a82c3c", "#fffaf0"]);
  line("M70-70V-370M70-130-40-300M40-310h60", "#7a4630", 8);
  line("M70-366-40-300v70M70-310 20-70M70-310 130-80", "#33304f", 1.4);
  bunting("70,-368 150,-240 262,-142", 12);
  bunting("-244,-96 -120,-268 70,-368", 16);
  wheelhouse();
  walker(160, -50, 1.25, 0, "#f6c453", 0);
  blob(
    "-72,-186 -74,-208 -60,-222 -62,-244! -53,-237 -42,-244! -39,-226 -46,-214 -44,-186",
    "#f2994a",
  );
  curve("-70,-190 -86,-194 -88,-214", "#f2994a", 4.5);
  dots(points("-55,-229 -45,-229"), ["#2a2a40"], 3);
  for (const [x, y] of points("-14,-96 42,-100 12,-126")) {
    flecks(
      times(9, () => inOval(x + 24, y + 4, 20, 3)),
      ["#e8f4f8", "#88b0d0"],
      18,
      0.35,
      [-90, 50],
    );
    outlined(`M${x} ${y}h52v28h-52z`, "#e5b070", "#8a543c", 2);
    line(`M${x} ${y + 9}h52m0 10h-52`, "#8a543c", 1.5);
  }
  const hull = "M-250-92Q-20-38 264-136Q250-40 196 6Q0 24-214 6Q-246-30-250-92";
  clip(hull, () => {
    fill(hull, downwards("#ee5a44", "#d8403c", "#8f2440"));
    times(5, (row) =>
      line(`M-260 ${row * 15 - 62}Q-20 ${row * 12 - 10} 270 ${row * 21 - 106}`, "#7c1f3866", 2),
    );
    line("M-254-82Q-20-26 268-126", "#fffaf0", 24);
    line("M-254-68Q-20-12 268-111", "#27457a", 6);
    line("M-240 0Q0 24 230-4", "#222c4c", 20);
  });
  line("M-252-93Q-20-39 264-137l3-16", "#7a4630", 8);
  for (const { x, y } of along("-180,-80 -30,-70 130,-93", 4)) {
    line(`M${Math.round(x)} ${Math.round(y)}v34`, "#e9cf98", 2.5);
    line(ellipse(x, y + 46, 12), "#2a2a40", 9);
  }
  disc(208, -76, 6, "#33304f");
  line("M208-76v40m-14-12q14 24 28 0m-22-16h16", "#33304f", 4);
  flecks(
    times(26, (index) => [index * 18 - 260, about(14, 7)]),
    ["#e4fbf2", "#9fe2da"],
    64,
    0.06,
    [0, 4],
  );
}

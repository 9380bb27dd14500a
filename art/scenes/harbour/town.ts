import {
  blob,
  curve,
  dashed,
  disc,
  fill,
  line,
  outlined,
  poly,
  rect,
  rule,
  taper,
} from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import { along, corners, scatter, steps, times, within } from "../../kit/geometry.ts";
import { arch } from "../../kit/path.ts";
import { about, between, chance, nth, pick } from "../../kit/random.ts";
import { downwards, motif, place, sideways } from "../../kit/sheet.ts";
import { dabs, dots, flecks } from "../../kit/texture.ts";
import { blossoms, bush, cypress, frond } from "../../motifs/foliage.ts";
import { walker } from "../../motifs/people.ts";

export const WALLS = palette(
  "#f6c453 #e8705a #fbe8c4 #f2994a #ee9c9a #d4523f #f9d98a #8fc1c0 #f5b48a",
);
export const GREENS = palette("#1d4d48 #2f7450 #6a9f4c #b9cc62");
export const BLOSSOM = palette("#7c1f5c #c22f7a #ee5c9c #ffa6c4");
const SHUTTERS = palette("#226b5c #2c6596 #4d8a5a");
export const QUAY = 742;

const casement = motif((shutter: string, kind: number) => {
  rect(-8, -2, 16, 27, "#fff3da");
  rect(-6, 0, 12, 23, kind === 0 ? shutter : "#33304f");
  line("M0 0v23M-6 9h12", kind === 0 ? shade(shutter) : "#c9d4dc", 1);
  if (kind > 0) dashed("M-10 0v23M10 0v23", shutter, 7, 3.4, 0.6);
  rect(-11, 25, 20, 3, "#40204a44");
  if (kind === 2) line("M-14 17h28v11h-28zm5 0v11m6 0v-11m6 0v11m6 0v-11", "#33304f", 1.3);
  if (kind < 3) return;
  rect(-10, 22, 20, 6, "#a8482f");
  dots(
    times(8, () => within([-10, 18, 20, 5])),
    ["#3f8a4c"],
    6,
  );
  dots(
    times(7, () => within([-10, 16, 20, 6])),
    ["#ee3e4c", "#ffc0cf"],
    4,
  );
});

function washing(x: number, y: number, width: number): void {
  const cord = `${x},${y} ${x + width / 2},${y + 7} ${x + width},${y}`;
  curve(cord, "#4a3a50", 0.8);
  for (const peg of along(cord, 7).slice(1, -1)) {
    rect(peg.x - 4, peg.y, 9, between(9, 17), pick(palette("#ffffff #ffffff #5aa5d6 #d83c48")));
  }
}

function house(x: number, base: number, width: number, floors: number, wall: string): void {
  const top = base - floors * 42 - 12;
  const [right, foot] = [x + width, base + 40];
  rect(x - 20, top, 21, foot - top, shade(wall, 0.38));
  rect(x, top, width, foot - top, downwards(tint(wall, 0.12), wall, shade(wall, 0.28)));
  dabs(
    times(9, () => within([x + 4, top + 12, width - 18, base - top])),
    ["#fff6dc44", "#7a304022"],
    9,
    4,
    [0, 0],
  );
  rect(x, top, width, 8, "#40204a44");
  rect(right - 28, top - 29, 9, 20, tint(wall));
  rect(right - 30, top - 31, 13, 3, "#9a3f30");
  poly(
    `${x - 25},${top + 1} ${x - 2},${top - 19} ${x + 12},${top - 19} ${x},${top + 1}`,
    "#853a3c",
  );
  poly(
    `${x - 3},${top + 1} ${x + 8},${top - 19} ${right - 10},${top - 19} ${right + 6},${top + 1}`,
    pick(["#cf6340", "#dd7c4a"]),
  );
  dashed(
    `M${x + 3} ${top - 3}h${width - 2}M${x + 9} ${top - 13}h${width - 18}`,
    "#8f3a3099",
    8,
    1.6,
    4,
  );
  const [bays, shutter] = [Math.floor(width / 32), pick(SHUTTERS)];
  for (const y of steps(top + 16, base - 30, 42)) {
    rect(x - 13, y + 2, 6, 18, "#33304f");
    times(bays, (bay) =>
      casement(x + ((bay + 0.5) * width) / bays, y, 1, 0, shutter, pick([0, 1, 1, 2, 3])),
    );
  }
  if (chance(0.3)) washing(x + 4, top + 44, width - 8);
}

function church(): void {
  fill("M-150-50c0-50 40-56 46-72 6 16 46 22 46 72z", sideways("#2c6f78", "#4fa89c", "#9ad6b4"));
  line("M-104-120q-26 30-24 70m24-70q26 30 24 70m-24 0v-88m-6 7h12", "#f7dc94", 2);
  rect(-152, -52, 96, 110, sideways("#b99a9c", "#fbe8c4", "#fff3da"));
  for (const x of [-138, -111, -84]) fill(arch(x, -40, 14, 32), "#4a3a5c");
  rect(-44, -120, 16, 240, "#b48a84");
  rect(-28, -120, 58, 240, "#fbe3b4");
  poly("-48,-120 -6,-186 35,-120", "#dd7c4a");
  poly("-48,-120 -6,-186 -28,-120", "#853a3c");
  line("M-6-186v-18m-6 7h12", "#5a3a40", 2);
  line("M-46-119h79M-46-62h79M-46-6h79", "#fff8e6", 5);
  fill(arch(-13, -108, 28, 41), "#4a3a5c");
  blob("1,-98 7,-92 10,-79! -8,-79! -5,-92", "#f0b63c");
  disc(1, -34, 19, "#2c6596");
  disc(1, -34, 15, "#fffdf4");
  line("M1-45v11l8 4", "#33304f", 2);
  dashed("M26-116V120", "#dfb98a", 8, 7);
}

function shopfront(x: number, width: number): void {
  const colour = pick(palette("#d83c48 #2c6596 #226b5c #e88a2a"));
  for (const door of steps(x + 8, x + width - 26, 29))
    fill(arch(door, QUAY - 38, 21, 38), "#3d2c4a");
  rect(x + 2, QUAY - 46, width - 4, 18, "#fff8e6");
  dashed(`M${x + 2} ${QUAY - 37}h${width - 4}`, colour, 18, 7);
  rect(x + 2, QUAY - 32, width - 4, 7, "#40204a33");
}

export function masonry(x: number, y: number, width: number, height: number): void {
  rect(x, y, width, height, downwards("#d9b48c", "#a98878", "#4d5a5c"));
  const stones = scatter(corners([x, y + 6, width - 14, height - 8]), 23, 10);
  dabs(stones, ["#f3d9ac88", "#6d506055", "#c99a7888"], 11, 7, [0, 0]);
  rect(x, y - 3, width + 4, 8, "#fbe8c4");
}

function headland(): void {
  blob("-40,100! 150,120 380,200 640,300 850,410 940,500 960,740! -40,760!", "#2c6048");
  poly(
    "880,470 1000,462 1024,520 1046,560 1040,620 1074,680 1084,745 880,745",
    sideways("#8c6c74", "#d8a880", "#f0cc98"),
  );
  flecks(
    scatter("950,480 1010,480 1040,600 1070,735 950,735", 17),
    ["#7c587088", "#fbe8c499"],
    34,
    0.16,
    [82, 16],
  );
  poly("930,470 936,372 984,372 990,470", sideways("#a88484", "#f0cc98", "#fbe3b4"));
  rect(929, 358, 62, 16, "#fbe3b4");
  dashed("M929 353h64", "#fbe3b4", 12, 10, 7.4);
  dabs(scatter(corners([938, 380, 40, 84]), 15, 10), ["#8c6c7455"], 7, 4, [0, 0]);
  fill(arch(956, 390, 12, 24), "#4a3a5c");
  line("M962 348v-44", "#4a3a5c", 2);
  fill("M963 304q16-4 34 8-18 2-34 10z", "#d8403c");
  for (const [x, y] of scatter(
    "-20,90 150,105 400,190 660,296 860,400 1000,480 980,640 600,420 0,330",
    42,
  )) {
    bush(x, y, about(0.68, 0.12), about(0, 20), GREENS);
    if (x < 890 && chance(0.25)) cypress(x + 20, y + 10, about(0.95, 0.25), 0, "#2f6b4c");
  }
}

const palmTree = motif(() => {
  taper("0,0 6,-60 2,-120", "#8a5c44", 9, 6);
  for (const tip of [
    "-30,-132 -58,-104",
    "32,-132 60,-104",
    "-24,-148 -54,-144",
    "26,-148 56,-146",
    "0,-146 8,-170",
    "-18,-116 -30,-86",
    "22,-116 34,-86",
  ]) {
    frond(`2,-120 ${tip}`, 12, 15, "#28703c", 0.3);
  }
});

export function town(): void {
  headland();
  place(700, 270, 1.1, 0, church);
  let count = 0;
  [560, 760, 850, 930, 1000].forEach((end, row) => {
    let x = between(-30, 0);
    while (x < end - 50) {
      const width = Math.round(between(68, 112));
      const base = row === 4 ? QUAY : Math.round(about(290 + row * 108, 16) + (x * (4 - row)) / 36);
      const wall = mix(nth(WALLS, count++), "#f8e3c4", (4 - row) * 0.04);
      house(x, base, width, row === 4 ? pick([3, 3, 4]) : pick([2, 3]), wall);
      if (row === 4) shopfront(x, width);
      else if (chance(0.5)) blossoms(x - 10, base - 40, 0.7, 0, BLOSSOM);
      x += width + (row === 4 ? 19 : Math.round(between(18, 34)));
    }
  });
  masonry(0, QUAY, 1090, 58);
  palmTree(1058, QUAY, 1.05, 0);
  for (const x of steps(70, 1040, 152)) {
    outlined(arch(x, QUAY + 16, 52, 44), "#26364c", "#ecd0a4", 5);
    rule(`${x + 100},${QUAY - 8} ${x + 100},${QUAY + 58}`, "#54394a", 6);
  }
  times(22, (index) =>
    walker(
      about(30 + index * 48, 20),
      QUAY - 2,
      pick([0.36, -0.36]),
      0,
      pick([...SHUTTERS, "#ffffff", "#d83c48"]),
      index % 3,
    ),
  );
}

export function lighthouse(): void {
  const tower = "M-32 0-20-190h40L32 0z";
  fill(tower, "#fffaf0");
  fill("M-30-32-27.6-70h55.2L30-32zM-25-110-22.6-148h45.2L25-110z", "#d8403c");
  fill(tower, sideways("#2a144066", "#2a144011", "#2a144000"));
  for (const y of [-26, -100, -176]) fill(arch(-3, y, 12, y > -30 ? 26 : 18), "#33304f");
  rect(-15, -226, 30, 34, "#ffe488");
  line("M-15-226v34m10 0v-34m10 0v34m10 0v-34M-28-192v-14h56v14m-9 0v-14m-38 0v14", "#33304f", 2);
  rect(-30, -194, 60, 7, "#33304f");
  fill("M-21-225q4-18 19-22v-12h4v12q15 4 19 22z", "#d8403c");
  house(62, -40, 70, 0, "#fbe8c4");
  casement(80, -36, 0.9, 0, "#2c6596", 1);
  casement(114, -36, 0.9, 0, "#2c6596", 3);
}

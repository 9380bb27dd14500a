import {
  blob,
  curve,
  dashed,
  disc,
  ellipse,
  eye,
  fill,
  line,
  oval,
  taper,
} from "../../kit/brush.ts";
import { points, ring, scatter } from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { downwards, motif, place, sideways } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { daisy, rose } from "../../motifs/flowers.ts";
import { basket, bunch } from "./bouquets.ts";

const SKIN = "#d89468";
const HAIR = "#3c2028";

function face(): void {
  blob("-38,-22 0,-40 38,-26 42,30 30,58 -34,58 -44,26", HAIR);
  blob("-10,20! 10,20! 11,46 16,54! -4,68 -22,52! -12,44", downwards("#b06c48", SKIN));
  blob("0,-30 26,-14 25,16 2,37 -23,18 -26,-12", SKIN);
  blob("-30,4! -22,-28 10,-34 30,-4! 8,-18!", HAIR);
  line("M-16 3q5 5 10 0M8 3q5 5 10 0", HAIR, 2);
  line("M2 7l2 7h-3", "#b06c48", 1.5);
  fill("M-6 21h16q-8 11-16 0", "#b82c3c");
  dots(points("-15,15 18,14"), ["#e8686866"], 11);
  blob("-72,-10! -40,-32 30,-40 72,-26! 30,-18 -30,-14", "#f0cc80");
  blob("-32,-28! -26,-58 20,-64 32,-36!", "#f8dc98");
  curve("-31,-31 0,-33 31,-39", "#d83c58", 8);
  daisy(22, -40, 0.28, 0, "#ffffff");
}

export function florist(): void {
  oval(6, 0, 80, 11, "#2a144044");
  for (const x of [-18, 20]) {
    taper(`${x},-120 ${x},-60 ${x},-14`, SKIN, 24, 22, 14);
    blob(`${x - 12},-52! ${x + 12},-52! ${x + 11},-18 ${x + 28},0! ${x - 12},0!`, "#d83c48");
  }
  blob(
    "-38,-326 0,-336 38,-326 32,-250 62,-170 76,-96! 0,-84 -76,-96! -60,-170 -30,-250",
    sideways("#3c68b8", "#243c84"),
  );
  dots(scatter("-28,-240 28,-240 56,-170 68,-100 -68,-100 -54,-170", 14), ["#fff8e8"], 4);
  blob(
    "-20,-308! 20,-308! 26,-250 44,-130! 0,-120 -44,-130! -26,-250",
    sideways("#fff8e8", "#e0d4c8"),
  );
  line("M-18-306-22-330M18-306l4-24M-30-248h60M-20-200h40v26q-20 14-40 0z", "#d8a898", 3);
  place(0, -384, 1, -5, face);
  curve("-38,-310 -52,-268 -40,-250 0,-242", SKIN, 16);
  curve("38,-310 58,-262 30,-232", SKIN, 16);
  for (const side of [-1, 1]) taper(`${side * 32},-326 ${side * 50},-286`, "#3458a4", 26, 32);
  place(18, -236, 1, 30, () => {
    fill("M0 34-44-56H44z", "#e8c494");
    bunch(0, -24, 0.48, 0, "rose", "#f86888");
    fill("M0 34 42-46-8-26z", "#e8c494");
    fill("M0 34-40-40 18-22z", "#f8dcb0");
  });
  oval(8, -240, 13, 9, SKIN);
}

function wheel(x: number, radius: number, rim: string, spokes: number): void {
  place(x, -radius, 1, 0, () => {
    line(
      ring(0, 0, radius, radius, spokes)
        .map((end) => straight([[0, 0], end], false))
        .join(""),
      spokes > 14 ? "#585068" : rim,
      spokes > 14 ? 1.2 : 6,
    );
    line(ellipse(0, 0, radius - 7), "#fff8e8", 5);
    line(ellipse(0, 0, radius), rim, 10);
    disc(0, 0, 9, rim);
  });
}

export function barrow(): void {
  oval(0, 0, 190, 13, "#2a144044");
  for (const [x, kind, colour] of [
    [-90, "spire", "#6878e0"],
    [90, "spire", "#f888b8"],
    [0, "sunflower", "#fdc926"],
  ] as const)
    bunch(x, -210, 0.85, x / 9, kind, colour);
  for (const [x, kind, colour] of [
    [-120, "tulip", "#f04838"],
    [120, "daisy", "#ffffff"],
    [0, "hydrangea", "#b080e0"],
  ] as const)
    bunch(x, -146, 0.66, x / 7, kind, colour);
  line("M130-90V0M160-130l70-20", "#8a5838", 9);
  fill("M-170-164H170L156-76H-156z", downwards("#38988c", "#1c6868"));
  line("M-150-148H150L142-92H-142z", "#f8d888", 2.5);
  for (const x of [50, 84, 118]) rose(x, -120, 0.28, 0, "#f8a8b8");
  wheel(-80, 66, "#e8a828", 12);
}

export function bicycle(): void {
  oval(0, 4, 220, 12, "#2a144044");
  for (const x of [-125, 125]) wheel(x, 82, "#30283c", 22);
  const paint = "#e03c44";
  line("M-216-100a93 93 0 0 1 170-32M62-150a93 93 0 0 1 140 16", paint, 7);
  line("M-125-82-66-186-28-76zM-28-76Q40-100 84-186M-42-116Q30-130 78-208M125-82 74-222", paint, 9);
  line("M-66-186-74-210M74-222l-6-28q-14-14-44-2M-28-76l18 30h16", "#485068", 6);
  line("M38-257 18-250", "#6a3828", 10);
  blob("-106,-222 -76,-224 -42,-218! -80,-206", "#6a3828");
  disc(-28, -76, 17, "#c8d0d8");
  dashed(ellipse(-28, -76, 11), "#30283c", 4, 4);
  bunch(134, -222, 0.62, 8, "tulip", "#fcd040");
  basket(130, -176, 0.78, 0);
}

export function dachshund(): void {
  oval(0, 2, 90, 8, "#2a144044");
  taper("-62,-46 -86,-58 -96,-84", "#8c4420", 12, 8, 2);
  line("M-44-26v22h8M50-26l4 22h8", "#6c3018", 11);
  blob(
    "-70,-40 -50,-58 20,-56 46,-76 68,-70 62,-30 36,-14 -20,-22 -58,-20",
    downwards("#c06c30", "#8c4420"),
  );
  line("M-56-28l-4 24h8M36-26v22h8", "#a85828", 12);
  blob("44,-84 62,-102 84,-94 116,-80 108,-68 66,-64", "#c06c30");
  curve("42,-68 54,-60 66,-60", "#2c9cb0", 6);
  blob("58,-98 68,-80 58,-54 42,-72", "#6c3018");
  disc(115, -78, 5, HAIR);
  eye(80, -86, 3.6, HAIR);
}

export const pigeon = motif(() => {
  line("M-2-10V0h6M6-10V0h6", "#e06858", 2);
  blob(
    "-44,-20! -10,-34 8,-40 16,-56 28,-50 26,-28 8,-10 -18,-13",
    downwards("#58888c", "#a0a8c0"),
  );
  blob("10,-30 -6,-17 -36,-22! -8,-35", "#707898");
  fill("M27-52l9 4-9 3z", "#e8b048");
  eye(21, -50, 2.4, "#f89838");
});

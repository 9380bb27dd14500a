import { disc, ellipse, line } from "../../kit/brush.ts";
import { points } from "../../kit/geometry.ts";
import { mirrored, rosette } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import {
  applique,
  CREAM,
  cloth,
  INDIGO,
  MADDER,
  MUSTARD,
  PLUM,
  ROSE,
  RUST,
  SAGE,
  SKY,
  TEAL,
} from "./fabric.ts";
// Each picture fits a block 180 square, about its origin.

export function heart(): void {
  applique("M0-36C30-90 124-26 0 70-124-26-30-90 0-36", cloth(MADDER, "calico"));
  applique("M0-10C14-38 58-8 0 36-58-8-14-38 0-10", cloth(ROSE, "gingham"));
}

export function cottage(): void {
  applique("M26-70h18v40h-18z", cloth(RUST, "ticking"));
  applique("M-56-10H56V72H-56z", cloth(MUSTARD, "sprigs"));
  applique("M-74-8-40-56H40L74-8z", cloth(MADDER, "waves"));
  applique("M-40 18h30v54h-30z", cloth(INDIGO, "pins"));
  applique("M8 14h34v32H8z", cloth(TEAL, "gingham"));
}

export function songbird(colour = TEAL): void {
  line("M0 36v30m14-32v32M-50 68H60", "#7a4630", 3.5);
  applique("M54-36 76-28 54-20z", RUST);
  applique("-78,-34! -30,-8 8,-22 30,-52 56,-36 52,6 14,40 -36,26 -80,-8!", cloth(colour, "spots"));
  applique("22,0 -4,22 -46,0! -6,-12", cloth(MUSTARD, "waves"));
  disc(38, -32, 4.5, "#221a34");
}

export function tulips(): void {
  line("M0 70V-20", SAGE, 7);
  mirrored(() => applique("2,66! 24,22 70,6! 48,52", cloth(SAGE, "ticking")));
  applique("0,-78! 22,-40 0,0 -22,-40", cloth(MUSTARD, "spots"));
  mirrored(() => applique("0,10! 34,-10 46,-66! 10,-38", cloth(MADDER, "sprigs")));
}

export function sailboat(): void {
  applique("M-4-76V26H-66z", cloth(CREAM, "ticking"));
  applique("M6-60V26H60z", cloth(MUSTARD, "spots"));
  applique("M-72 34H72L48 64H-48z", cloth(MADDER, "gingham"));
  line("M-78 70q13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0 13 14 26 0", SKY, 4);
}

export function cat(): void {
  line("M30 66C84 70 80 20 60 6", RUST, 13);
  applique("-22,-14 16,-14 44,36 34,74! -40,74! -46,34", cloth(RUST, "ticking"));
  applique("-42,-78! -18,-60! 8,-60! 32,-78! 36,-32 -5,-6 -46,-32", cloth(RUST, "pins"));
  line("M-28-38q7 7 14 0M4-38q7 7 14 0M-8-27h6l-3 4zM-26-22l-30 4M16-22l30 4", "#221a34", 2.4);
  applique("M-5-2-26-12V10L16-12V10z", TEAL);
}

export function teapot(): void {
  line("M-44-10C-92-26-84 44-40 36", PLUM, 10);
  applique("40,8! 60,-4 66,-28! 82,-28! 70,18 40,42!", cloth(PLUM, "pins"));
  applique("-30,-30! 30,-30! 54,18 32,62! -32,62! -54,18", cloth(PLUM, "calico"));
  applique("M-32-30Q0-70 32-30z", cloth(ROSE, "gingham"));
  disc(0, -56, 8, MUSTARD);
}

export function moth(): void {
  mirrored(() => {
    applique("2,4! 52,12 52,56 20,58", cloth(ROSE, "spots"));
    applique("2,0! 26,-48 74,-58 66,-6", cloth(MUSTARD, "calico"));
    line("M2-30q4-30 20-38", CREAM, 2);
  });
  applique(ellipse(0, 6, 8, 40), PLUM);
}

export function pear(): void {
  line("M0-50q0-18-10-28", "#7a4630", 5);
  applique("0,-56! 26,-78 60,-70! 32,-50", cloth(SAGE, "ticking"));
  applique("0,-52 22,-30 32,0 52,36 30,70 -30,70 -52,36 -32,0 -22,-30", cloth(MUSTARD, "gingham"));
}

export function fish(): void {
  applique("M-36 0-76-34Q-64 0-76 34zM-14-28 0-58 34-28z", cloth(MUSTARD, "ticking"));
  applique("-46,0! 0,-36 48,-28 78,2! 48,32 0,36", cloth(ROSE, "waves"));
  applique("M40-30Q62-20 78 2 62 24 40 34 22 0 40-30", cloth(MADDER, "pins"));
  disc(54, -5, 5, CREAM);
}

export function sun(): void {
  rosette(12, () => applique("M44-12 80 0 44 12z", cloth(RUST, "pins")));
  applique(ellipse(0, 0, 46), cloth(MUSTARD, "spots"));
  line("M-26-8q8-9 16 0M10-8q8-9 16 0M-18 14q18 18 36 0", PLUM, 3);
}

export function toadstool(): void {
  applique("M-16-10H16L26 70H-26z", cloth(CREAM, "ticking"));
  applique("M-74 4C-66-92 66-92 74 4z", MADDER);
  dots(points("-44,-14 -20,-44 4,-16 26,-46 48,-14"), [CREAM], 17);
}

export function rabbit(): void {
  applique(ellipse(-58, 46, 15), ROSE);
  for (const ear of ["26,-22! -4,-50 -6,-80! 24,-56", "34,-22! 28,-56 42,-82! 50,-52"])
    applique(ear, cloth(CREAM, "gingham"));
  applique(
    "-50,50 -34,6 10,-2 22,-28 50,-28 72,-2 48,14 44,50 56,70! -36,70!",
    cloth(CREAM, "calico"),
  );
  disc(48, -12, 4, PLUM);
}

export function owl(): void {
  applique("-48,-72! 0,-56 48,-72! 58,10 32,68 -32,68 -58,10", cloth(PLUM, "sprigs"));
  applique(ellipse(0, 30, 30, 34), cloth(MUSTARD, "waves"));
  mirrored(() => {
    applique(ellipse(23, -26, 21), CREAM);
    disc(21, -25, 9, INDIGO);
  });
  applique("M-8-10H8L0 8z", RUST);
}

export function umbrella(): void {
  line("M0-74V56c0 22-28 22-28 0", CREAM, 5);
  applique("M-76 0C-70-86 70-86 76 0Q50-18 26 0 0-18-26 0-50-18-76 0", cloth(MADDER, "spots"));
  applique("M0-64Q26-40 26 0 0-18-26 0-26-40 0-64", cloth(MUSTARD, "ticking"));
  line("M-58 24v10M36 22v10M58 44v10M26 58v10M-56 58v10", SKY, 4);
}

export function strawberry(): void {
  applique("0,-44 48,-40 54,6 0,76! -54,6 -48,-40", cloth(MADDER, "spots"));
  applique("M-6-74H6V-54L48-56 24-38 32-16 0-32-32-16-24-38-48-56-6-54z", cloth(SAGE, "pins"));
}

import { blob, curve, eye, line, outlined, rule, taper } from "../../kit/brush.ts";
import {
  distance,
  heading,
  moved,
  points,
  scatter,
  times,
  towards,
  traced,
} from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { nth } from "../../kit/random.ts";
import { downwards } from "../../kit/sheet.ts";
import { whole } from "../../kit/texture.ts";
import { INK, key, PAPER, VERMILION } from "./inks.ts";

/** Rows of feathers from a wing's leading edge out to its tips. Those near the body are black. */
function wing(bone: string, tips: string, white: string): void {
  const count = 21;
  const [roots, ends] = [traced(bone, count, false), traced(tips, count, false)];
  for (const [reach, width] of [
    [1, 25],
    [0.64, 22],
    [0.42, 19],
    [0.24, 16],
  ] as const) {
    roots.forEach((root, index) => {
      const tip = towards(root, nth(ends, index), reach);
      const black = reach === 1 && index < 11;
      const half = width / 2;
      const length = distance(root, tip);
      const laid = (shape: string) => moved(shape, root[0], root[1], 1, heading(root, tip));
      const feather = laid(
        `0,${-half / 2}! ${length * 0.7},${-half} ${length},0${reach === 1 ? "!" : ""} ${length * 0.7},${half} 0,${half / 2}!`,
      );
      outlined(smooth(feather), black ? INK : white, black ? "#8b97ad" : "#4a5570", 1.3);
      if (reach > 0.5)
        rule(laid(`${length * 0.6},0 ${length * 0.92},0`), black ? "#66738f" : "#aab2bd", 1);
    });
  }
  taper(bone, white, 26, 26, 20, 8);
  curve(
    traced(bone, 8, false).map(([x, y]) => [x - 7, y - 3]),
    "#4a5570",
    1.4,
  );
}

/** A red-crowned crane that flies to the left, with its near wing up or down. */
export function crane(raised: boolean): void {
  if (raised)
    wing(
      "-30,-10 -80,-90 -112,-170 -150,-226",
      "60,-20 30,-130 -20,-250 -130,-360 -250,-370",
      "#e4e2d6",
    );
  else wing("-40,-10 -56,-90 -40,-170 0,-230", "90,-20 130,-110 160,-220 150,-330 80,-390", PAPER);
  for (const leg of ["100,26 220,52 340,62", "96,34 210,74 326,98"]) {
    key.taper(leg, "#56586a", 13, 6, 9, 5, 6);
    const [x, y] = nth(points(leg), -1);
    line(`M${x} ${y}l42 2m-42-2 38 13m-38-13 30-8`, INK, 3.5);
  }
  times(6, (_, t) =>
    key.blob(moved("0,-10 70,-12 104,0! 70,12 0,10", 84, 8, 1, t * 34 - 8), PAPER),
  );
  key.blob(
    "-170,-56! -110,-38 -40,-36 50,-28 130,6 90,44 0,52 -70,26 -120,-6 -170,-32!",
    downwards("#fffcf0", PAPER, "#d5d6cf"),
  );
  line(
    scatter("-60,0 100,10 70,36 -10,40", 17)
      .map(([x, y]) => `M${whole(x, y)}q8 5 15 1`)
      .join(""),
    "#9aa3b2",
    1,
  );
  key.blob(
    "-118,-40! -170,-60 -230,-70 -268,-82 -296,-68! -284,-54 -230,-47 -180,-34 -112,0! -140,-28!",
    INK,
  );
  blob("-206,-65! -240,-73 -268,-80! -276,-68 -250,-61", PAPER);
  key.poly("-292,-72 -366,-60 -287,-57", "#cfb268");
  line("M-290-64l-70 4", INK, 1);
  key.blob("-292,-72! -280,-84 -260,-82! -274,-75", VERMILION);
  eye(-278, -67, 3.6, "#e8c860");
  if (raised)
    wing("-30,-4 -10,-90 26,-170 70,-220", "104,0 170,-70 232,-170 256,-290 180,-390", "#fffcf0");
  else wing("-34,14 -50,90 -36,160 -6,214", "90,24 130,110 150,210 124,310 40,370", "#fffcf0");
}

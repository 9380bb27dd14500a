import { curve, line, outlined, taper } from "../../kit/brush.ts";
import { mix, palette } from "../../kit/colour.ts";
import {
  along,
  blended,
  inOval,
  moved,
  type Point,
  type Points,
  points,
  sin,
  times,
} from "../../kit/geometry.ts";
import { smooth } from "../../kit/path.ts";
import { pen } from "../../kit/pen.ts";
import { about, nth } from "../../kit/random.ts";
import { downwards, motif } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";
import { INK, key, PAPER } from "./inks.ts";

const BLUES = palette("#14305e #2a5c94 #14305e #6fa3bd #1f467c #b4d2cf");
const CLAW = "-8,9! -6,-9 12,-17 30,-11 36,3! 26,-4 18,-3! 25,6 24,17! 16,7 8,5! 11,14 6,23! 2,13";

/** Spray that reaches out from a crest like fingers. */
function foam(crest: Points, count: number, size: number, paint: string): void {
  const claws = along(crest, count).map(({ x, y, angle, t }) =>
    smooth(
      moved(
        CLAW,
        about(x, 5),
        about(y, 5),
        size * (0.55 + sin(t * 150) * 0.55),
        about(angle + 14, 22),
      ),
    ),
  );
  pen("#27497c", 1.4).mass(claws.join(""), paint);
}

/** A breaker that curls to the right. Its crest is about 300 above the origin. */
export const breaker = motif(() => {
  const back = "-520,160 -330,10 -190,-180 -40,-290 110,-290 210,-210";
  const face = "330,160 130,90 30,-30 30,-150 110,-215 210,-200";
  times(19, (index) => {
    const [outer, inner] = [blended(back, face, index / 19, 10), blended(back, face, 1, 10)];
    const sharp = (edge: Point[]) => edge.map(([x, y], at): Point => [x, y, at % 9 === 0]);
    outlined(
      smooth([...sharp(outer), ...sharp(inner).reverse(), [-100, 400, true]]),
      nth(BLUES, index),
      INK,
      1,
    );
  });
  foam("-230,-70 -140,-170 -30,-222 80,-226 160,-176 176,-120", 17, 1.25, "#b4d2cf");
  foam("-290,-20 -170,-170 -40,-252 90,-254 190,-196 214,-136", 21, 1.3, PAPER);
  taper("-400,70 -300,-22 -184,-176 -40,-280 110,-280 200,-210", PAPER, 0, 18, 44, 54, 50, 24);
  curve(back, INK, 1.8);
  foam("-130,-210 -30,-266 90,-272 190,-232 236,-170", 12, 1.15, PAPER);
  foam("0,-296 110,-298 200,-256 250,-200", 8, 0.9, PAPER);
  for (const size of [5, 9])
    dots(
      times(36, () => inOval(170, -130, 170, 150)),
      [PAPER],
      size,
    );
  dots(
    times(50, () => inOval(-110, -70, 120, 100)),
    [PAPER],
    5,
  );
});

/** A rolling wave of nested lines, 200 wide, whose crest leans to the right. */
export const swell = motif((deep: string) => {
  const [crest, trough] = [
    "-150,60 -80,22 -20,-24 30,-32 64,-12",
    "-60,90 -10,60 20,30 44,14 64,-12",
  ];
  key.blob(
    [...points(crest), [56, 22], [120, 64, true], [0, 110, true]],
    downwards(deep, mix(deep, "#8cc0c8", 0.3), mix(deep, "#8cc0c8", 0.8)),
  );
  line(
    times(5, (index) => smooth(blended(crest, trough, (index + 1) / 5, 5), false)).join(""),
    "#cfe2d488",
    1.8,
  );
  foam("-10,-26 30,-30 56,-14", 5, 0.46, PAPER);
});

export const junk = motif(() => {
  key.blob("-56,-14! -10,-6 44,-12! 34,6! -36,6!", "#b9824a");
  key.line("M0-8v-98M0-104-52-14M0-104 42-12");
  key.blob("-26,-96! 26,-96! 20,-56 28,-20! -28,-20! -36,-58", PAPER);
  line("M-13-96q-12 40-1 76M0-96q-10 40 0 76M13-96q-8 40 1 76", INK, 1);
});

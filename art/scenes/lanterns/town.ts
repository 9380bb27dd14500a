import { blob, curve, dashed, disc, fill, glow, line, oval, poly, rect } from "../../kit/brush.ts";
import { palette } from "../../kit/colour.ts";
import { along, steps, times } from "../../kit/geometry.ts";
import { numbers } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { downwards, mirrored, motif, place } from "../../kit/sheet.ts";
import { walker } from "../../motifs/people.ts";
import { bead, lantern, SILKS } from "./lights.ts";

const TIMBER = "#38142c";
const LACQUER = "#c82c38";
const ROBES = palette("#f04858 #38b8b0 #f8c048 #f8e8e0 #9868d8");

/** A tiled roof with swept-up eaves, about the middle of its lower edge. */
const roof = motif((half: number) => {
  const ridge = half - 62;
  fill(
    `M${-half} -22Q${-half + 20} 10 ${-ridge} 10H${ridge}Q${half - 20} 10 ${half} -22z`,
    "#e86830",
  );
  fill(
    `M${-half - 6}-28Q${-half + 14} 0 ${-ridge} 0H${ridge}Q${half - 14} 0 ${half + 6}-28Q${ridge + 14}-18 ${ridge}-58H${-ridge}Q${-ridge - 14}-18 ${-half - 6}-28`,
    downwards("#1c2458", "#2c5080"),
  );
  line(
    steps(-ridge, ridge, 10)
      .map((x) => `M${x} -56q2 34 ${Math.round((x / ridge) * 30)} 53`)
      .join(""),
    "#6890c088",
    2,
  );
  line(`M${-ridge - 10}-68q2 10 14 10H${ridge - 4}q12 0 14-10`, "#5878b0", 5);
});

const screen = motif((light: string) => {
  rect(-20, 0, 40, 62, downwards(light, "#fff0a8", light));
  line(
    "M-20 10h40M-20 52h40M-12 0v62M12 0v62M0 0v20m0 22v20M-12 31 0 20l12 11L0 42z",
    "#8c3424",
    1.6,
  );
});

export const teahouse = motif((storeys: number) => {
  rect(-150, 0, 300, 44, downwards("#785068", "#2c2050"));
  dashed("M-150 11h300M-136 23h286M-150 35h300", "#c8887855", 9, 24, 4);
  times(storeys, (storey) => {
    const [floor, half] = [-storey * 142, 125 - storey * 12];
    rect(-half, floor - 104, half * 2, 104, TIMBER);
    times(5, (bay) =>
      screen(
        ((bay - 2) * half * 2) / 5.1,
        floor - 80,
        1,
        0,
        pick(["#ffa030", "#f87830", "#ffc050"]),
      ),
    );
    times(2, () => walker(about(0, half - 24), floor - 2, pick([-0.62, 0.62]), 0, pick(ROBES), 2));
    line(`M${-half - 10} ${floor - 26}h${half * 2 + 20}m0 24H${-half - 10}`, LACQUER, 5);
    dashed(`M${-half - 10} ${floor - 14}h${half * 2 + 20}`, LACQUER, 22, 3, 9);
    roof(0, floor - 96, 1, 0, half + 40);
    for (const share of [-1.2, -0.6, 0, 0.6, 1.2]) bead(share * half, floor - 92, 1, 0, "#f02c30");
  });
});

export function pagoda(): void {
  line("M0-360v-80m-8 50h16m-13-12h10m-8-12h6", "#f8c048", 4);
  times(5, (tier) => {
    place(0, -tier * (82 - tier * 1.5), 0.8 - tier * 0.08, 0, () => {
      rect(-70, -70, 140, 74, "#782448");
      for (const x of [-44, 0, 44]) screen(x, -54, 0.75, 0, "#ffa030");
      roof(0, -66, 1, 0, 124);
      for (const x of [-122, 122]) bead(x, -84, 0.9, 0, "#f02c30");
    });
  });
}

export function bridge(): void {
  const deck = "-330,-30 -170,-112 0,-146 170,-112 330,-30";
  for (const { x, y, index } of along(deck, 15).slice(1, -1)) {
    const facing = pick([-1, 1]);
    walker(about(x, 8), y + 4, facing * about(0.68, 0.08), 0, nth(ROBES, index), index % 4);
    if (index % 2) bead(x + facing * 16, y - 58, 0.7, 0, nth(SILKS, index));
  }
  fill(
    "M-340 50V-26Q-170-140 0-146 170-140 340-26V50H262a44 62 0 0 0-88 0H130A130 150 0 0 0-130 50H-174a44 62 0 0 0-88 0z",
    downwards("#c87878", "#704878", "#382860"),
  );
  mirrored(() =>
    fill(
      "M130 50A130 150 0 0 0 0-100 112 136 0 0 1 112 50zM262 50a44 62 0 0 0-44-62 34 56 0 0 1 32 62z",
      "#281848",
    ),
  );
  dashed(
    "M-142 50A142 162 0 0 1 142 50M-270 50a52 70 0 0 1 104 0M166 50a52 70 0 0 1 104 0",
    "#f0b088",
    17,
    17,
    3,
  );
  for (const y of steps(-122, 40, 16)) {
    const [inner, outer] = [
      y < -100 ? 0 : 160 * Math.sqrt(1 - ((50 - y) / 180) ** 2),
      Math.min(330, 60 + (y + 130) * 2.3),
    ];
    const course =
      y < -30 ? `M${numbers(inner + (y % 32) / 4, y)}H${Math.round(outer)}` : `M282 ${y}h50`;
    mirrored(() => dashed(course, "#f8b89044", 12, 24, 4));
  }
  curve(deck, LACQUER, 11);
  for (const rise of [-14, -27]) place(0, rise, 1, 0, () => curve(deck, "#f04840", 4.5));
  for (const { x, y } of along(deck, 17)) {
    rect(x - 3, y - 34, 6, 34, LACQUER);
    disc(x, y - 36, 4.5, "#ffd860");
  }
}

export function sampan(): void {
  oval(0, 16, 250, 26, "#0c0c3488");
  line("M-228 56-150-190", "#e8a860", 5);
  walker(-200, -40, 1.5, 0, "#3868b8", 2);
  poly("-232,-178 -200,-202 -164,-178", "#f8d080");
  fill("M-110-20V-70Q-104-128-50-128H40V-20z", downwards("#d89048", "#784030"));
  dashed("M-100-92H20M-106-70H10M-108-48H4M-84-114H20", "#58283088", 14, 3, 9);
  fill("M-6-20V-76C-6-144 96-144 96-76V-20z", "#58283c");
  fill("M4-20V-74C4-132 86-132 86-74V-20z", downwards("#ff9838", "#fff0a8"));
  walker(34, 6, 1.05, 0, "#e83858", 3);
  walker(124, 2, -1.1, 0, "#20a8a0", 2);
  blob(
    "-262,-66! -140,-34 40,-28 170,-42 270,-84! 200,-6 60,20 -140,16 -220,-14",
    downwards("#a84838", "#481c38"),
  );
  curve("-262,-66 -140,-34 40,-28 170,-42 270,-84", "#f8b860", 6);
  curve("-236,-38 -140,-12 40,-6 170,-20 240,-48", "#38142c", 2);
  curve("206,-52 214,-170 262,-206", "#c88850", 4);
  glow(262, -170, 110, "#ff9838");
  lantern(262, -206, 0.5, 0, "#f02c30", "round");
}

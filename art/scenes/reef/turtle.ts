import { blob, curve, dashed, eye, line, outlined, taper } from "../../kit/brush.ts";
import { cells, shrunk } from "../../kit/cells.ts";
import { palette } from "../../kit/colour.ts";
import { bounds, corners, scatter, towards } from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { pick } from "../../kit/random.ts";
import { clip, downwards } from "../../kit/sheet.ts";

const SCALES = palette("#4a6a3c #5c7a40 #3c5c40 #76803c");

function scaly(outline: string, size: number, shadow: string): void {
  const [x, y, width, height] = bounds(outline);
  const area = corners([x - 15, y - 15, width + 30, height + 30]);
  blob(outline, "#e6e2a4");
  clip(smooth(outline), () => {
    for (const { edge } of cells(scatter(area, size), area, 5)) {
      const colour = pick(SCALES);
      outlined(straight(edge), colour, colour, 2);
    }
  });
  blob(outline, downwards("#fff8c022", shadow));
}

function shell(): void {
  const dome = "-240,34! -176,-56 -56,-116 66,-104 152,-30! 104,26 -20,62 -150,60";
  blob(dome, "#f0d088");
  const sites = "-176,-44 -104,-92 -20,-116 66,-96 -150,18 -76,-10 6,-26 90,-24 150,-50 -216,16";
  clip(smooth(dome), () => {
    for (const { site, edge } of cells(sites, corners([-250, -150, 420, 220]), 6)) {
      outlined(straight(edge), "#7a3c20", "#7a3c20", 1);
      outlined(straight(shrunk(edge, site, 0.74)), "#a85a24", "#a85a24", 6);
      for (const corner of edge) taper([site, towards(site, corner, 0.9)], "#e09a3c99", 0, 9, 1);
      outlined(straight(shrunk(edge, site, 0.26)), "#e8a844", "#e8a844", 8);
    }
  });
  blob(dome, downwards("#fff8c044", "#fff8c000", "#10304044"));
  const rim = smooth("-234,34 -150,58 -20,60 104,24 148,-26", false);
  line(rim, "#f0d088", 26);
  dashed(rim, "#8f4c24", 19, 33, 4);
}

export function turtle(): void {
  scaly("120,-30 166,-110 150,-200 92,-262! 96,-170 60,-80", 22, "#0c486888");
  scaly("-170,30 -240,40 -310,30! -270,74 -190,76", 17, "#0c486888");
  blob("-200,50 -90,108 50,100 160,30 140,-20", downwards("#c8b878", "#f4e8b0", "#9cb490"));
  line("M-110 76l8 26M-50 80l4 28M10 74l6 30", "#8a9060", 3);
  const head = "120,-36 190,-56 240,-82 292,-76 322,-46 322,-24! 290,-4 232,6 170,40 110,50";
  scaly(head, 18, "#10304022");
  blob(
    "323,-27! 292,-2 232,9 170,43 110,52! 160,8 226,-18 272,-30",
    downwards("#f8f0c0", "#c4cc98"),
  );
  line("M176 6q8 10 6 24M194-2q8 10 6 22M212-8q6 8 5 18", "#a0ac78", 2.5);
  curve("323,-28 298,-24 272,-29 262,-36", "#3c4c30", 3);
  blob("264,-56 280,-68 298,-54 282,-42", "#e6e2a4");
  eye(281, -55, 11, "#5a3c20");
  scaly("-130,70 -160,130 -240,166! -226,110 -186,66", 17, "#0c486844");
  shell();
  const flipper = "76,44 130,32 150,92 104,180 10,246 -70,262! 10,196 62,124";
  scaly(flipper, 25, "#0c486833");
  taper("72,70 58,128 8,198 -70,262", "#f4ecb8", 2, 11, 9, 2);
}

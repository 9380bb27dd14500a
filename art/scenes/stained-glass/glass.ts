import { disc, ellipse, outlined } from "../../kit/brush.ts";
import { shade, tint } from "../../kit/colour.ts";
import { motif, outwards } from "../../kit/sheet.ts";

export const LEAD = "#1c1424";

/** A piece of glass in its lead, brightest where the light comes through its middle. */
export function pane(path: string, colour: string, lead = 4): void {
  outlined(path, outwards(tint(colour, 0.42), tint(colour, 0.1), shade(colour, 0.12)), LEAD, lead);
}

export const jewel = motif((colour: string) => {
  pane(ellipse(0, 0, 20), colour);
  disc(-6, -7, 4, "#ffffffcc");
});

export const glassLeaf = motif((colour: string) => {
  pane("M0 0C18-36 66-32 104 0Q50-8 0 0", colour);
  pane("M0 0Q50-8 104 0C66 28 18 32 0 0", shade(colour, 0.25));
});

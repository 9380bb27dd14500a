import { blob, curve, disc, line, oval, rule } from "../kit/brush.ts";
import { palette, shade } from "../kit/colour.ts";
import { nth } from "../kit/random.ts";
import { motif } from "../kit/sheet.ts";

const SKINS = palette("#f3c39c #b9784f #e5a97d #7c4b33");
const HAIR = palette("#3a2530 #e9c170 #8a3f24");

/** A passer-by, 100 tall and facing right. Each `kind` differs in dress, skin and hair. */
export const walker = motif((coat: string, kind: number) => {
  const skin = nth(SKINS, kind);
  const skirted = kind % 2 === 1;
  rule("-3,-44 -5,-22 -12,-3", skirted ? skin : "#2b2f4d", skirted ? 5 : 8);
  rule("3,-44 8,-23 8,-3", skirted ? skin : "#3b4266", skirted ? 5 : 8);
  rule("-13,-2 -7,0", "#2a1c28", 4);
  rule("7,-1 14,-1", "#2a1c28", 4);
  blob(
    skirted ? "-8,-78 7,-78 7,-58 17,-26! -17,-26! -7,-58" : "-9,-78 8,-78 11,-42! -11,-42!",
    coat,
  );
  curve("-1,-73 1,-58 13,-51", shade(coat), 6);
  disc(15, -50, 3, skin);
  disc(-1, -90, 9, nth(HAIR, kind));
  oval(2, -87, 6.5, 7.5, skin);
  blob("-8,-92 0,-99 9,-93! 0,-91 -4,-84!", nth(HAIR, kind));
  line("M5.5-87h.1", "#2a1c28", 1.6);
  if (kind % 3 === 0) blob("-15,-92! -8,-96 -5,-103 6,-103 9,-96 16,-94!", "#f1d590");
});

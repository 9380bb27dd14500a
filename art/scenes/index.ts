import { balloons } from "./balloons/index.ts";
import { harbour } from "./harbour/index.ts";
import { koiPond } from "./koi-pond/index.ts";
import { reef } from "./reef/index.ts";

export const SCENES = {
  harbour,
  reef,
  balloons,
  "koi-pond": koiPond,
};

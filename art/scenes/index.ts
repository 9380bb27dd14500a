import { autumnWood } from "./autumn-wood/index.ts";
import { balloons } from "./balloons/index.ts";
import { bookshelves } from "./bookshelves/index.ts";
import { flowerMarket } from "./flower-market/index.ts";
import { harbour } from "./harbour/index.ts";
import { jungle } from "./jungle/index.ts";
import { koiPond } from "./koi-pond/index.ts";
import { lanterns } from "./lanterns/index.ts";
import { quilt } from "./quilt/index.ts";
import { reef } from "./reef/index.ts";
import { stainedGlass } from "./stained-glass/index.ts";
import { winterVillage } from "./winter-village/index.ts";

export const SCENES = {
  harbour,
  reef,
  "flower-market": flowerMarket,
  "stained-glass": stainedGlass,
  balloons,
  quilt,
  "autumn-wood": autumnWood,
  lanterns,
  bookshelves,
  "koi-pond": koiPond,
  "winter-village": winterVillage,
  jungle,
};

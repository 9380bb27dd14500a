import { PAGE, PANORAMA, type Scene, SQUARE, UPRIGHT } from "../kit/sheet.ts";
import { autumnWood } from "./autumn-wood/index.ts";
import { balloons } from "./balloons/index.ts";
import { bookshelves } from "./bookshelves/index.ts";
import { canalTown } from "./canal-town/index.ts";
import { canyon } from "./canyon/index.ts";
import { clockwork } from "./clockwork/index.ts";
import { cranes } from "./cranes/index.ts";
import { farm } from "./farm/index.ts";
import { flowerMarket } from "./flower-market/index.ts";
import { harbour } from "./harbour/index.ts";
import { herbarium } from "./herbarium/index.ts";
import { jungle } from "./jungle/index.ts";
import { koiPond } from "./koi-pond/index.ts";
import { lanterns } from "./lanterns/index.ts";
import { lighthouse } from "./lighthouse/index.ts";
import { octopus } from "./octopus/index.ts";
import { oldMap } from "./old-map/index.ts";
import { quilt } from "./quilt/index.ts";
import { reef } from "./reef/index.ts";
import { rocket } from "./rocket/index.ts";
import { rooster } from "./rooster/index.ts";
import { stainedGlass } from "./stained-glass/index.ts";
import { whale } from "./whale/index.ts";
import { winterVillage } from "./winter-village/index.ts";

export const SCENES = {
  harbour: [PAGE, harbour],
  reef: [PAGE, reef],
  "flower-market": [PAGE, flowerMarket],
  "stained-glass": [PAGE, stainedGlass],
  balloons: [PAGE, balloons],
  quilt: [PAGE, quilt],
  "autumn-wood": [PAGE, autumnWood],
  lanterns: [PAGE, lanterns],
  bookshelves: [PAGE, bookshelves],
  "koi-pond": [PAGE, koiPond],
  "winter-village": [PAGE, winterVillage],
  jungle: [PAGE, jungle],
  cranes: [UPRIGHT, cranes],
  lighthouse: [PANORAMA, lighthouse],
  clockwork: [SQUARE, clockwork],
  "old-map": [PAGE, oldMap],
  herbarium: [UPRIGHT, herbarium],
  canyon: [PANORAMA, canyon],
  octopus: [SQUARE, octopus],
  "canal-town": [PAGE, canalTown],
  whale: [UPRIGHT, whale],
  rooster: [SQUARE, rooster],
  farm: [PAGE, farm],
  rocket: [SQUARE, rocket],
} satisfies Record<string, Scene>;

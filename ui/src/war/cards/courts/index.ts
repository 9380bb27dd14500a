// The twelve double-headed figures: who wears what, and how the two halves are put together.
import type { Card } from "../../../bindings/war/Card";
import type { Suit } from "../../../bindings/war/Suit";
import { type Mark, turnedRound } from "../marks";
import type { Weave } from "./cloth";
import { EMBLEMS, fist } from "./emblems";
import { cap, coronet, crown, veil } from "./hats";
import { man, manInProfile, woman } from "./heads";
import { BLUE, flat, GOLD, GREEN, INK, line, placed, RED, WHITE } from "./pen";
import {
  baldric,
  doublet,
  girdle,
  gown,
  mantle,
  neckline,
  type Robe,
  rosette,
  ruff,
} from "./robes";

/** It leaves a corner free at each end, for the rank and the suit. */
const FRAME =
  "M-60-154Q-60-160-54-160H96Q102-160 102-154V64Q102 70 96 70H66Q60 70 60 76V154Q60 160 54 160" +
  "H-96Q-102 160-102 154V-64Q-102-70-96-70H-66Q-60-70-60-76Z";
const PAPER = "#fbf3dc";
const HEAD = { x: 1, y: -103, size: 1.08 };
const [FAIR, GREY, AUBURN, BROWN] = ["#f5cf62", "#eef0f4", "#e08a3c", "#b9793f"];

const weave = (
  ground: string,
  pattern: Weave["pattern"],
  thread: string,
  bead?: string,
): Weave => ({
  ground,
  pattern,
  thread,
  bead,
});

/** A suit's three figures wear its colours: one on the sleeves, and one, with its pattern, on the breast. */
const LIVERIES: Record<Suit, readonly [string, string, string]> = {
  hearts: [RED, BLUE, "#6f9ade"],
  diamonds: [RED, INK, BLUE],
  clubs: [GREEN, RED, "#8d0f22"],
  spades: [BLUE, RED, "#8d0f22"],
};

const PATTERNS: Record<Suit, readonly Weave["pattern"][]> = {
  hearts: ["leaves", "teeth", "stars"],
  diamonds: ["lozenges", "chevrons", "checks"],
  clubs: ["stars", "checks", "lozenges"],
  spades: ["chevrons", "teeth", "leaves"],
};

function robeOf(suit: Suit): Robe {
  const [first, second, damask] = LIVERIES[suit];
  const [sleeve, trim, breast] = PATTERNS[suit];
  return {
    sleeve: weave(first, sleeve, GOLD, sleeve === "lozenges" ? first : undefined),
    trim: weave(GOLD, trim, INK),
    breast: weave(second, breast, damask),
    sash: weave(suit === "diamonds" ? BLUE : second, "lozenges", WHITE, first),
  };
}

interface Sitter {
  head(): Mark[];
  /** Every head is drawn looking left, and -1 turns it to the right. */
  looks: 1 | -1;
  holds: keyof typeof EMBLEMS;
}

const jewels = (colour: string): Weave => weave(colour, "pearls", WHITE);
const pleated = (colour: string): Weave => weave(colour, "bars", GOLD);
const hem = (colour: string): Weave => weave(GOLD, "pearls", colour);

const KINGS: Record<Suit, Sitter> = {
  hearts: {
    head: () => [...man(FAIR, "round"), ...crown("fleuron", RED, jewels(BLUE))],
    looks: 1,
    holds: "sceptre",
  },
  diamonds: {
    head: () => [...manInProfile(AUBURN, "pointed"), ...crown("cross", BLUE, jewels(RED))],
    looks: 1,
    holds: "axe",
  },
  clubs: {
    head: () => [...man(BROWN, "pointed"), ...crown("trefoil", GREEN, jewels(RED))],
    looks: 1,
    holds: "orb",
  },
  spades: {
    head: () => [...man(GREY, "forked"), ...crown("spire", BLUE, jewels(RED))],
    looks: -1,
    holds: "sword",
  },
};

const QUEENS: Record<Suit, Sitter> = {
  hearts: {
    head: () => [
      ...veil({ ground: RED }, hem(RED)),
      ...woman(FAIR),
      ...coronet("fleuron", RED, jewels(BLUE)),
    ],
    looks: 1,
    holds: "rose",
  },
  diamonds: {
    head: () => [
      ...veil({ ground: BLUE }, hem(RED)),
      ...woman(AUBURN),
      ...coronet("cross", RED, jewels(RED)),
    ],
    looks: -1,
    holds: "marigold",
  },
  clubs: {
    head: () => [
      ...veil({ ground: GREEN }, hem(INK)),
      ...woman(BROWN),
      ...coronet("trefoil", RED, jewels(RED)),
    ],
    looks: 1,
    holds: "tulip",
  },
  spades: {
    head: () => [
      ...veil({ ground: INK }, hem(BLUE)),
      ...woman(FAIR),
      ...coronet("spire", BLUE, jewels(BLUE)),
    ],
    looks: -1,
    holds: "iris",
  },
};

const JACKS: Record<Suit, Sitter> = {
  hearts: {
    head: () => [
      ...manInProfile(FAIR, "moustache"),
      ...cap("soft", pleated(RED), jewels(BLUE), WHITE),
    ],
    looks: 1,
    holds: "laurel",
  },
  diamonds: {
    head: () => [...man(AUBURN), ...cap("tall", weave(RED, "teeth", GOLD), jewels(INK), WHITE)],
    looks: 1,
    holds: "halberd",
  },
  clubs: {
    head: () => [...man(FAIR, "moustache"), ...cap("soft", pleated(GREEN), jewels(RED), RED)],
    looks: 1,
    holds: "arrow",
  },
  spades: {
    head: () => [...manInProfile(BROWN), ...cap("tall", pleated(BLUE), jewels(RED), GOLD)],
    looks: 1,
    holds: "pennant",
  },
};

interface Court {
  sitters: Record<Suit, Sitter>;
  dress(robe: Robe): Mark[];
  /** Lies over the line where the two halves meet. */
  belt(robe: Robe): Mark[];
  collar(robe: Robe): Mark[];
}

const COURTS: Record<number, Court> = {
  11: { sitters: JACKS, dress: doublet, belt: baldric, collar: () => placed(ruff(), 2, 3) },
  12: {
    sitters: QUEENS,
    dress: gown,
    belt: (robe) => girdle(robe, 26),
    collar: (robe) => placed(neckline(robe), 0, 4),
  },
  13: { sitters: KINGS, dress: mantle, belt: (robe) => girdle(robe, -14), collar: () => [] },
};

/** Nothing for a card that is no court card. */
export function figure({ rank, suit }: Card): Mark[] | undefined {
  const court = COURTS[rank];
  if (!court) return undefined;
  const [sitter, robe] = [court.sitters[suit], robeOf(suit)];
  const both = (half: Mark[]): Mark[] => [...half, ...half.map(turnedRound)];
  return [
    flat(FRAME, PAPER),
    ...both(court.dress(robe)),
    ...court.belt(robe),
    ...rosette(robe.sleeve.ground, 1.2),
    ...both([
      ...placed(sitter.head(), HEAD.x, HEAD.y, sitter.looks * HEAD.size),
      ...court.collar(robe),
      ...placed([...EMBLEMS[sitter.holds](), ...fist(robe.breast.ground)], 76, -41),
    ]),
    line(FRAME, 1.4),
  ];
}

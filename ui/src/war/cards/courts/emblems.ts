// What each figure holds upright, with the origin in its fist.
import type { Mark } from "../marks";
import { circle } from "../shapes";
import {
  BLUE,
  flat,
  GOLD,
  GREEN,
  line,
  paired,
  petals,
  placed,
  RED,
  SKIN,
  STEEL,
  solid,
  WHITE,
} from "./pen";

const staff = (top: number, fill = GOLD): Mark => solid(`M-2.6 20V${top}H2.6V20Z`, fill, 1);
const knop = (y: number, fill = GOLD): Mark =>
  solid(`M-5 ${y}Q0 ${y - 7} 5 ${y}Q0 ${y + 7}-5 ${y}Z`, fill, 1);

function stem(): Mark[] {
  const leaf = [
    solid("M0 0C2-12 10-17 18-17C17-7 10-1 0 0Z", GREEN, 1),
    line("M2-2L13-13", 0.7, WHITE),
  ];
  return [
    solid("M-1.6 16C-4-20 2-40-1.6-70H1.6C5-40-1-20 1.6 16Z", GREEN, 0.9),
    ...placed(leaf, 0, -26),
    ...placed(leaf, 1, -42, -0.85),
  ];
}

function sword(hilt: string): Mark[] {
  return [
    solid("M-6.5-16V-98L0-115L6.5-98V-16Z", WHITE),
    flat("M0-17V-113L5.9-98V-17Z", "#aebdd4"),
    line("M0-16V-100", 0.8),
    staff(-14, hilt),
    solid("M-17-20Q0-14 17-20L18-14Q0-8-18-14Z", GOLD, 1),
    ...paired([solid(circle(18, -18, 3.6), GOLD, 1)]),
    solid(circle(0, -15, 4), hilt, 1),
    solid(circle(0, 19, 5), GOLD, 1),
  ];
}

export const EMBLEMS = {
  sword: () => sword(BLUE),
  sceptre: () => [
    staff(-80),
    ...[-22, -48, -72].map((y) => knop(y, RED)),
    ...paired([solid("M1-78C6-80 16-86 15-96C14-102 6-101 7-95C10-96 10-90 1-86Z", GOLD, 1)]),
    solid("M0-78C-10-92-5-104 0-115C5-104 10-92 0-78Z", GOLD, 1),
    flat("M0-102L3-94L0-86L-3-94Z", RED),
    knop(-78),
  ],
  orb: () => [
    staff(-72),
    ...[-22, -46, -68].map((y) => knop(y, GREEN)),
    solid(
      "M-2-95L-1.5-102L-7-100V-109L-1.5-107L-4-114H4L1.5-107L7-109V-100L1.5-102L2-95Z",
      GOLD,
      1,
    ),
    solid(circle(0, -84, 13), RED),
    solid("M-13-86Q-7-83.5-2.4-83.5V-97H2.4V-83.5Q7-83.5 13-86L12.6-81Q0-76-12.6-81Z", GOLD, 0.9),
  ],
  axe: () => [
    staff(-106, RED),
    solid("M2-96Q10-96 16-108C25-96 25-78 16-66Q10-79 2-79Z", STEEL),
    line("M15-100C20-92 20-82 15-74", 0.8),
    solid("M-2-94L-15-88L-2-81Z", STEEL),
    solid("M-4-99H4V-76H-4Z", GOLD, 1),
    solid("M-4-105L0-115L4-105L0-101Z", GOLD, 1),
    knop(-44),
  ],
  halberd: () => [
    staff(-90, BLUE),
    solid("M0-116C3-108 7-102 2.6-92H-2.6C-7-102-3-108 0-116Z", STEEL),
    solid("M2-86L12-88L20-98Q15-81 20-64L12-74L2-76Z", STEEL),
    solid("M-2-86Q-10-85-15-92Q-15-78-2-76Z", STEEL),
    solid("M-3-68L-7-50H7L3-68Z", RED, 1),
    line("M-1.4-66L-3-50M1.4-66L3-50", 0.7),
    knop(-70),
  ],
  pennant: () => [
    solid("M2-94C10-98 16-90 24-93L17-81L24-69C16-66 10-74 2-70Z", RED, 1),
    flat("M3-85C9-88 13-83 19-84L17-81L19-77C13-76 9-81 3-78Z", GOLD),
    staff(-96),
    solid("M0-116C3-109 8-103 2.6-96H-2.6C-8-103-3-109 0-116Z", STEEL),
    knop(-64, BLUE),
  ],
  arrow: () => [
    ...paired([solid("M2-56L10-46V-20L2-28Z", RED, 1), line("M2-47L10-38M2-38L10-29", 0.7, WHITE)]),
    staff(-94),
    solid("M0-115C4-104 9-96 12-84L0-92L-12-84C-9-96-4-104 0-115Z", STEEL),
    line("M0-112V-92", 0.8),
  ],
  laurel: () => {
    const leaf = solid("M0 0C0-10 6-17 14-19C15-9 9-2 0 0Z", GREEN, 1);
    const sprig = (y: number): Mark[] => paired(placed([leaf, flat(circle(9, 2, 2.2), RED)], 1, y));
    return [
      solid("M-1.4 16V-92H1.4V16Z", GOLD, 0.9),
      ...[-38, -58, -78].flatMap(sprig),
      solid("M0-90C-7-98-4-107 0-113C4-107 7-98 0-90Z", GREEN, 1),
    ];
  },
  rose: () => [
    ...stem(),
    ...placed(
      [
        solid(petals(5, 18, 0.72), RED),
        solid(petals(5, 10.5, 0.7), WHITE, 0.9),
        solid(circle(0, 0, 4), GOLD, 0.9),
      ],
      1,
      -82,
    ),
  ],
  marigold: () => [
    ...stem(),
    ...placed(
      [
        solid(petals(12, 17, 0.62), GOLD, 1),
        solid(circle(0, 0, 7), RED, 1),
        flat(petals(6, 3.6), GOLD),
      ],
      1,
      -82,
    ),
  ],
  tulip: () => [
    ...stem(),
    solid("M0-104C10-96 10-76 0-68C-10-76-10-96 0-104Z", GOLD, 1),
    ...paired([
      solid("M0-67C14-66 14-84 17-98C4-95-1-82 0-67Z", RED, 1),
      line("M4-72Q9-80 11-89", 0.8, GOLD),
    ]),
  ],
  iris: () => [
    ...stem(),
    ...paired([solid("M1-74C4-90 20-92 20-78C20-72 15-68 12-70C16-78 8-80 3-70Z", BLUE, 1)]),
    solid("M0-70C-11-84-7-98 0-108C7-98 11-84 0-70Z", BLUE, 1),
    flat("M0-76C-3.5-84-2-91 0-96C2-91 3.5-84 0-76Z", GOLD),
    knop(-70),
  ],
} satisfies Record<string, () => Mark[]>;

export function fist(sleeve: string): Mark[] {
  return [
    solid("M8-6Q20-8 25.5 4V30Q10 26 4 9Z", sleeve, 1.1),
    solid("M9-8Q17-9 20-3Q17 12 6 16Q2 13 1 9Z", WHITE, 1),
    line("M13-6L17-2M13 3L16 5M9 9L11 12M4 10L6 14", 0.6),
    line("M22-1Q19 14 8 18.5", 2.2, GOLD),
    solid(
      "M11-6C6-11 0-12-5-10Q-10-8-7.5-5Q-11-2-8 0.5Q-10.5 3.5-7 5.5Q-8 10-3 10.5C4 11 9 10 12 7Q14 0 11-6Z",
      SKIN,
      1.1,
    ),
    line("M-7.5-5Q-2-4 2-5.5M-8 0.5H1.5M-7 5.5H1.5", 0.8),
  ];
}

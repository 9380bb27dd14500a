import type { Card } from "../../bindings/war/Card";
import type { Deck } from "../../bindings/war/Deck";
import type { Suit } from "../../bindings/war/Suit";
import { rankSign } from "../words";
import { figure } from "./courts";
import { type Mark, turnedRound } from "./marks";
import * as shapes from "./shapes";

const RED = "#c4122b";
const BLACK = "#15161c";
const GOLD = "#c79a3b";
const DARK_GOLD = "#8a6418";
const PARCHMENT = "#fcf4dd";

const FOUR_COLOURS: Record<Suit, string> = {
  clubs: "#0a7433",
  diamonds: "#0b50c4",
  hearts: RED,
  spades: BLACK,
};

const COURTS: Record<number, shapes.Emblem> = {
  11: shapes.FLEUR,
  12: shapes.TIARA,
  13: shapes.CROWN,
};

/** For each number, the rows of its side columns and of its middle one. 1 is the lowest row. */
const PIP_ROWS: Record<number, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [-1, 1] },
  3: { sides: [], middle: [-1, 0, 1] },
  4: { sides: [-1, 1], middle: [] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1], middle: [] },
  7: { sides: [-1, 0, 1], middle: [-1 / 2] },
  8: { sides: [-1, 0, 1], middle: [-1 / 2, 1 / 2] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

function isRed(suit: Suit): boolean {
  return suit === "hearts" || suit === "diamonds";
}

const ink = (suit: Suit): string => (isRed(suit) ? RED : BLACK);

function pip(suit: Suit, x: number, y: number, size: number): Mark {
  return { shape: { path: shapes.SUITS[suit] }, fill: ink(suit), x, y, scale: [size, size] };
}

function line(path: string, width: number, colour = GOLD): Mark {
  return { shape: { path }, stroke: { colour, width } };
}

function corner({ rank, suit }: Card): Mark[] {
  const text = rankSign(rank);
  const squeeze = text.length > 1 ? 0.66 : rank > 11 ? 0.8 : 1;
  return [
    { shape: { text, size: 56 }, fill: ink(suit), x: -94, y: -118, scale: [squeeze, 1] },
    pip(suit, -95, -89, 0.33),
  ];
}

/** As on printed cards, the pips below the middle are upside down. */
function pips({ rank, suit }: Card): Mark[] {
  const { sides = [], middle = [] } = PIP_ROWS[rank] ?? {};
  const column = (x: number, rows: number[]): Mark[] =>
    rows.map((row) => pip(suit, x, row * 108, row > 0 ? -0.48 : 0.48));
  return [...column(-43, sides), ...column(0, middle), ...column(43, sides)];
}

function court({ rank, suit }: Card, emblem: shapes.Emblem): Mark[] {
  const mirrors = [1, -1].flatMap((across) => [1, -1].map((down) => [across, down] as const));
  const letter = { text: rankSign(rank), size: 102 };
  return [
    { ...line(shapes.cartouche(0), 2), fill: ink(suit) },
    { ...line(shapes.cartouche(7), 2.5), fill: PARCHMENT },
    line(shapes.cartouche(12), 1),
    ...mirrors.map((scale) => ({ ...line(shapes.SCROLL, 2.2), scale })),
    { shape: { path: shapes.circle(0, -59, 3) + shapes.circle(0, 59, 3) }, fill: GOLD },
    { ...line(emblem.gold, 1.2, DARK_GOLD), fill: "#e3b852", y: -97 },
    { shape: { path: emblem.jewels }, fill: ink(suit), y: -97 },
    { shape: letter, fill: GOLD, x: 2, y: 38, scale: [0.92, 1] },
    { shape: letter, fill: ink(suit), y: 36, scale: [0.92, 1] },
    pip(suit, 0, 100, 0.5),
  ];
}

function ace(suit: Suit): Mark[] {
  return [
    line(shapes.circle(0, 0, 84), 1.5),
    line(shapes.sunburst(72, 88, 99, 94), 1.5),
    pip(suit, 0, suit === "hearts" ? 6 : suit === "diamonds" ? 0 : -4, 1.3),
  ];
}

/** One rank and one suit, as large as the card allows, and a corner for whoever sits opposite. */
function largePrint(card: Card): Mark[] {
  const text = rankSign(card.rank);
  const squeeze = text.length > 1 ? 0.78 : 1;
  const rank: Mark = { shape: { text, size: 204 }, y: -2, scale: [squeeze, 1] };
  const marks = [rank, pip(card.suit, 0, 100, 1.15), ...corner(card).map(turnedRound)];
  return marks.map((mark) => ({ ...mark, fill: FOUR_COLOURS[card.suit] }));
}

export function faceMarks(card: Card, deck: Deck = "letters"): Mark[] {
  if (deck === "largePrint") return largePrint(card);
  const emblem = COURTS[card.rank];
  const plain = emblem ? court(card, emblem) : card.rank === 14 ? ace(card.suit) : pips(card);
  const middle = (deck === "figures" && figure(card)) || plain;
  return [...middle, ...corner(card), ...corner(card).map(turnedRound)];
}

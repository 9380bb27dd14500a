import { expect, test } from "vitest";
import { faceMarks } from "../face";
import { turnedRound } from "../marks";
import { figure } from ".";

const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const COURTS = [11, 12, 13].flatMap((rank) => SUITS.map((suit) => ({ rank, suit })));

test("the twelve figures differ, and each has two faces, one upside down", () => {
  const drawings = COURTS.map((card) => figure(card));
  expect(new Set(drawings.map((marks) => JSON.stringify(marks))).size).toBe(12);
  for (const marks of drawings) {
    expect(JSON.stringify(marks)).not.toMatch(/NaN|undefined/);
    const skin = marks.filter(({ fill }) => fill === "#fde6cd");
    const half = skin.length / 2;
    expect(skin.slice(half)).toEqual(skin.slice(0, half).map(turnedRound));
  }
});

test("the drawn deck changes only the court cards, and large print has a colour for each suit", () => {
  const seven = { rank: 7, suit: "clubs" };
  expect(faceMarks(seven, "figures")).toEqual(faceMarks(seven, "letters"));
  const inks = SUITS.flatMap((suit) => faceMarks({ rank: 7, suit }, "largePrint"));
  expect(new Set(inks.map(({ fill }) => fill)).size).toBe(4);
});

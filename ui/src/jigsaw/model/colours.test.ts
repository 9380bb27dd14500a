import { expect, test } from "vitest";
import { byColour, colourName, colourOf } from "./colours";

const colours = [
  colourOf(128, 130, 126),
  colourOf(20, 30, 110),
  colourOf(220, 30, 50),
  colourOf(180, 215, 250),
  colourOf(60, 170, 70),
  colourOf(120, 75, 30),
];

test("colours have everyday names", () => {
  const names = ["grey", "dark blue", "red", "pale blue", "green", "brown"];
  expect(colours.map(colourName)).toEqual(names);
});

test("sorting goes round the rainbow, light before dark, and ends with the greys", () => {
  expect(byColour(colours)).toEqual([2, 5, 4, 3, 1, 0]);
});

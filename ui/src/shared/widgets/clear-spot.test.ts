import { expect, test } from "vitest";
import { clearSpot } from "./clear-spot";

const box = (x, y, width, height) => ({ x, y, width, height });
const page = box(0, 0, 300, 600);
const message = box(50, 550, 200, 40);

test("a box that covers nothing stays where it is", () => {
  expect(clearSpot(message, [box(0, 0, 300, 550)], page)).toEqual({ x: 50, y: 550, covered: 0 });
});

test("it goes to the nearest gap that it fits, sideways too", () => {
  const rows = [box(0, 500, 300, 100), box(0, 200, 300, 270), box(220, 0, 80, 200)];
  expect(clearSpot(message, rows, page)).toEqual({ x: 20, y: 160, covered: 0 });
});

test("with no gap it covers the least, and stays in bounds", () => {
  expect(clearSpot(message, [box(0, 30, 300, 900)], page)).toEqual({ x: 50, y: 0, covered: 2000 });
});

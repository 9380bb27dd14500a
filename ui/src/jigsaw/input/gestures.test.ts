import { expect, test } from "vitest";
import { Gestures } from "./gestures";

const piece = { id: 0, at: { x: 100, y: 100 } };

/** A 400 × 300 surface with the tray below it, and one piece. Every call is noted. */
function table({ zoom = 1, saved = null } = {}) {
  const calls = [];
  const note =
    (name) =>
    (...args) =>
      calls.push([name, ...args]);
  const names = ["lift", "carry", "drop", "letGo", "tapPiece", "selectWithin"];
  const gestures = new Gestures({
    ...Object.fromEntries(names.map((name) => [name, note(name)])),
    viewport: {
      size: { width: 400, height: 300 },
      camera: { zoom },
      saved,
      toTable: (point) => point,
      pan: note("pan"),
      zoomAt: note("zoomAt"),
    },
    tapFelt: (point) => note("tapFelt")(point) && false,
    doubleTapFelt: note("doubleTapFelt"),
    traySide: () => "bottom",
    pieceAt: ({ x, y }) => (Math.hypot(x - 100, y - 100) < 30 ? piece : undefined),
  });
  return { gestures, done: () => calls.splice(0) };
}

const mouse = (x, y, more = {}) => ({
  id: 1,
  at: { x, y },
  isFinger: false,
  purpose: "play",
  ...more,
});
const finger = (x, y, more = {}) => mouse(x, y, { isFinger: true, ...more });

test("a piece is carried once a frame, by the point where it was taken", () => {
  const { gestures, done } = table();
  gestures.press(mouse(110, 100));
  expect(done()).toEqual([["letGo"], ["lift", piece, false]]);
  gestures.move(mouse(150, 120));
  gestures.move(mouse(200, 150));
  expect(done()).toEqual([]);
  expect(gestures.frame(0)).toBe(false);
  expect(done()).toEqual([["carry", { x: 190, y: 150 }, false]]);
  gestures.release(mouse(900, -50));
  expect(done()).toEqual([
    ["carry", { x: 390, y: 0 }, false],
    ["drop", false],
  ]);
  expect(gestures.kind).toBe("idle");
});

test("a finger may wander further than a mouse and still tap", () => {
  for (const [pointer, last] of [
    [finger, "tapPiece"],
    [mouse, "drop"],
  ]) {
    const { gestures, done } = table();
    gestures.press(pointer(100, 100));
    gestures.move(pointer(106, 100));
    gestures.release(pointer(100, 100));
    expect(done().at(-1)[0]).toBe(last);
  }
});

test("the felt is tapped, panned or banded, and the middle button only pans", () => {
  const { gestures, done } = table();
  const stroke = (purpose, from, to) => {
    gestures.press(mouse(...from, { purpose }));
    gestures.move(mouse(...to));
    gestures.release(mouse(...to));
    return done().slice(1);
  };
  expect(stroke("play", [300, 200], [301, 200])).toEqual([["tapFelt", { x: 301, y: 200 }]]);
  expect(stroke("play", [300, 200], [320, 190])).toEqual([["pan", { x: 20, y: -10 }]]);
  const area = { left: 50, top: 60, right: 300, bottom: 200 };
  expect(stroke("select", [300, 200], [50, 60])).toEqual([["selectWithin", area]]);
  expect(stroke("pan", [100, 100], [100, 100])).toEqual([]);
});

test("a second finger puts the piece back and pinches, until both have left", () => {
  const { gestures, done } = table();
  gestures.press(finger(100, 100));
  done();
  gestures.press(finger(200, 100, { id: 2 }));
  gestures.move(finger(300, 100, { id: 2 }));
  expect(done()).toEqual([["letGo"], ["pan", { x: 50, y: 0 }], ["zoomAt", { x: 200, y: 100 }, 2]]);
  gestures.release(finger(300, 100, { id: 2 }));
  expect(gestures.kind).toBe("pinch");
  gestures.release(finger(100, 100));
  expect([gestures.kind, done()]).toEqual(["idle", []]);
});

test("a finger scrolls along the tray, lifts across it, and can put the piece back", () => {
  const { gestures, done } = table();
  gestures.press(finger(50, 340, { fromTray: piece }));
  gestures.move(finger(90, 335));
  expect(gestures.kind).toBe("trayPress");
  gestures.move(finger(60, 250));
  expect(done().at(-1)).toEqual(["lift", piece, true]);
  gestures.release(finger(60, 330));
  expect(done().at(-1)).toEqual(["drop", true]);
});

test("a finger that leaves the tray at a shallow angle lifts its piece", () => {
  const { gestures } = table();
  gestures.press(finger(50, 340, { fromTray: piece }));
  gestures.move(finger(90, 310));
  expect(gestures.kind).toBe("trayPress");
  gestures.move(finger(130, 280));
  expect(gestures.kind).toBe("drag");
});

test("a small piece is carried above the finger", () => {
  const { gestures, done } = table({ zoom: 0.02 });
  gestures.press(finger(100, 100));
  gestures.move(finger(200, 200));
  gestures.frame(0);
  expect(done().at(-1)).toEqual(["carry", { x: 200, y: 200 - 44 / 0.02 }, false]);
});

test("a piece at the edge pulls a zoomed table along, after a moment", () => {
  const { gestures, done } = table({ saved: {} });
  const pans = () => done().filter(([name]) => name === "pan");
  gestures.press(mouse(100, 100));
  gestures.move(mouse(5, 100));
  expect([gestures.frame(0), gestures.frame(300), pans()]).toEqual([true, true, []]);
  gestures.frame(370);
  expect(pans()).toEqual([["pan", { x: 11, y: 0 }]]);
  gestures.move(mouse(200, 100));
  expect([gestures.frame(400), pans()]).toEqual([false, []]);
});

test("the piece stays under a still finger when the surface moves", () => {
  const { gestures, done } = table();
  gestures.press(finger(100, 100));
  gestures.move(finger(200, 200));
  gestures.cornerMoved({ x: 0, y: 50 });
  gestures.frame(0);
  expect(done().at(-1)).toEqual(["carry", { x: 200, y: 150 }, false]);
});

test("an abandoned drag makes no move", () => {
  const { gestures, done } = table();
  gestures.press(mouse(100, 100));
  gestures.move(mouse(200, 200));
  done();
  gestures.abandon();
  gestures.release(mouse(200, 200));
  expect(done()).toEqual([["letGo"]]);
});

test("a second tap on the felt doubles the first only if it is soon and near", () => {
  const { gestures, done } = table();
  for (const [x, time] of [
    [200, 0],
    [210, 200],
    [210, 300],
    [210, 900],
    [300, 1000],
  ]) {
    gestures.press(mouse(x, 200, { time }));
    gestures.release(mouse(x, 200, { time }));
  }
  const taps = done()
    .map(([name]) => name)
    .filter((name) => name !== "letGo");
  expect(taps).toEqual(["tapFelt", "doubleTapFelt", "tapFelt", "tapFelt", "tapFelt"]);
});

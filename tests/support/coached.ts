// A player who knows nothing of the puzzle, and does only what the coach's words say.
import { type App, Key } from "./app";

const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const KEYS = {
  up: Key.ARROW_UP,
  down: Key.ARROW_DOWN,
  left: Key.ARROW_LEFT,
  right: Key.ARROW_RIGHT,
};
const PLACES = { above: "up", below: "down", "to the left of": "left", "to the right of": "right" };
/** By where the gap is in the final square: the way that a tile slides into it. */
const CLOCKWISE = { "0,0": "up", "0,1": "right", "1,1": "down", "1,0": "left" };
const ANTICLOCKWISE = { "0,0": "left", "0,1": "up", "1,1": "right", "1,0": "down" };

/** The coach's words, and each tile as its name gives it. */
export function readCoach(app: App) {
  return app.run(() => ({
    aim: document.querySelector(".coach-aim").textContent,
    tip: document.querySelector(".coach-tip").textContent,
    moves: Number(document.querySelector("main .counter-moves dd").textContent),
    hasLesson: document.querySelector(".lesson") !== null,
    tiles: [...document.querySelectorAll("main .tile")].map((tile) =>
      tile.getAttribute("aria-label"),
    ),
  }));
}

/** The ways to slide tiles, by what has just been read. */
export function waysFor({ aim, tip, tiles }, width: number, height: number): string[] {
  const read = tiles.map((name: string) => {
    const [number, row, column] = name.match(/\d+/g).map(Number);
    return { number, cell: [row, column], isFinished: name.endsWith("finished") };
  });
  const tileAt = (cell) => read.find((tile) => `${tile.cell}` === `${cell}`);
  const isOnBoard = ([row, column]) => row >= 1 && row <= height && column >= 1 && column <= width;
  const cells = Array.from({ length: width * height }, (_, at) => [
    Math.floor(at / width) + 1,
    (at % width) + 1,
  ]);
  const gap = cells.find((cell) => !tileAt(cell));

  const told = /slide \d+ (up|down|left|right)/.exec(tip);
  if (told) return [told[1]];
  if (aim.includes("clockwise")) {
    const turn = aim.includes("anticlockwise") ? ANTICLOCKWISE : CLOCKWISE;
    return [turn[`${gap[0] - height + 1},${gap[1] - width + 1}`]];
  }
  const [, place, beside] = /gap (above|below|to the left of|to the right of) (\d+)/.exec(tip);
  const spared = tip.match(/\d+/g).map(Number);
  const [row, column] = read.find((tile) => tile.number === Number(beside)).cell;
  const goal = [row + WAYS[PLACES[place]][0], column + WAYS[PLACES[place]][1]];
  const paths = new Map([[`${gap}`, { cell: gap, ways: [] }]]);
  for (const { cell, ways } of paths.values()) {
    for (const [way, [down, across]] of Object.entries(WAYS)) {
      const next = [cell[0] - down, cell[1] - across];
      const tile = isOnBoard(next) && tileAt(next);
      if (!tile || tile.isFinished || spared.includes(tile.number) || paths.has(`${next}`))
        continue;
      paths.set(`${next}`, { cell: next, ways: [...ways, way] });
    }
  }
  return paths.get(`${goal}`).ways;
}

export function slideWay(app: App, way: string) {
  return app.keys(KEYS[way]);
}

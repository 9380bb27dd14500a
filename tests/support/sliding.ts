// The sliding puzzle as a player sees it.
import { expect } from "vitest";
import { type App, type Launch, launch } from "./app";
import { prepared } from "./data";
import { until } from "./desktop";

export const tile = (number: number) => `button[aria-label^="Tile ${number},"]`;

/** Opens the game, afresh or at one of `prepare-sliding`'s scenes. */
export async function openSliding(scene?: string, options: Launch = {}) {
  const saves = scene ? { sliding: prepared("sliding", scene) } : {};
  const app = await launch({ saves, ...options });
  await app.enter("sliding");
  return app;
}

/** The numbers by rows, read from where the tiles are painted. A tile between cells spoils it. */
export function boardOnScreen(app: App): Promise<number[]> {
  return app.run(() => {
    const area = document.querySelector(".tiles").getBoundingClientRect();
    const tiles = [...document.querySelectorAll("main .tile")];
    const side = Math.round(Math.sqrt(((tiles.length + 1) * area.width) / area.height));
    const size = document.querySelector(".socket").getBoundingClientRect().width;
    const line = (centre) => ((centre - size / 2) * (side - 1)) / (area.width - size);
    const board = Array(tiles.length + 1).fill(0);
    for (const tile of tiles) {
      const { x, y, width } = tile.getBoundingClientRect();
      const place = [line(y + width / 2 - area.y), line(x + width / 2 - area.x)];
      const [row, column] = place.map(Math.round);
      const settled = Math.hypot(place[0] - row, place[1] - column) < 0.02;
      board[row * side + column] = settled ? Number(tile.value) : -1;
    }
    return board;
  });
}

/**
 * Waits until the screen shows the engine's board and count, and gives the engine's view.
 * It does not wait for an action that is still on its way.
 */
export async function inStep(app: App) {
  let view: Awaited<ReturnType<App["view"]>>;
  const differences = async () => {
    view = await app.view("sliding");
    // An option may have hidden the counter.
    const count = await app.run(() => document.querySelector(".counter-moves dd").textContent);
    const screen = [await boardOnScreen(app), count].join();
    const engine = [view.board, view.moves].join();
    const showing = await app.count("[data-show]");
    return screen === engine && !showing ? undefined : { screen, engine, showing };
  };
  await expect.poll(differences, { timeout: 30_000 }).toBeUndefined();
  return view;
}

/** Presses a button that shuffles, and skips the animation. */
export async function shuffle(app: App, button = "Shuffle") {
  await app.press(button);
  await app.waitFor("[data-show=shuffle]");
  await app.keys("x");
  return inStep(app);
}

/** The tile that wins a game with one move left. */
export async function winningTile(app: App) {
  const { board } = await app.view("sliding");
  return board.at(-1);
}

export function movesReach(app: App, moves: number) {
  return until(async () => (await app.text(".counter-moves dd")) === `${moves}`);
}

/** Clicks the cell that a tile belongs in, as a quick player does, and waits for the move to count. */
export async function slide(app: App, number: number) {
  const { board, level, moves } = await app.view("sliding");
  const { x, y, width } = await app.box(".tiles");
  const side = level.shape.width;
  const cell = board.indexOf(number);
  const middle = (line: number) => ((line + 0.5) * width) / side;
  await app.drag({ x: x + middle(cell % side), y: y + middle(Math.floor(cell / side)) });
  await movesReach(app, moves + 1);
}

/** Opens a board or a solution through Copy and paste. */
export async function paste(app: App, text: string) {
  await app.press("Copy and paste");
  await app.waitFor("#pasted");
  await app.run((text) => document.execCommand("insertText", false, text), text);
  await app.press("Open");
  await until(async () => (await app.count("#pasted, [data-show]")) === 0);
}

// Finds a jigsaw's pieces on the screen, from the engine's view and the board's place.
import { turned } from "../../ui/src/jigsaw/geometry";
import { type App, type Launch, launch } from "./app";
import { prepared } from "./data";

export async function launchTable(save: string, options: Launch = {}) {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", save) }, ...options });
  await app.enter("jigsaw");
  await tableReady(app);
  return app;
}

export async function tableReady(app: App) {
  await app.waitFor('.jigsaw-table[data-state="playing"]');
  await app.frames(2);
}

export async function puzzleOf(app: App) {
  return (await app.view("jigsaw")).open;
}

/** Waits until the camera has stopped moving. */
export function cameraAtRest(app: App) {
  return app.run(async () => {
    const board = document.querySelector(".jigsaw-board");
    for (let still = 0, last = ""; still < 3; ) {
      await new Promise(requestAnimationFrame);
      const now = JSON.stringify(board.getBoundingClientRect());
      still = now === last ? still + 1 : 0;
      last = now;
    }
  });
}

/** The table as it is now. Every point is in the window's pixels. */
export async function survey(app: App) {
  await cameraAtRest(app);
  const puzzle = await puzzleOf(app);
  const board = await app.box(".jigsaw-board");
  const { columns, cellHeight } = puzzle.grid;
  const zoom = board.width / (columns * 1000);
  const onScreen = ({ x, y }) => ({ x: board.x + x * zoom, y: board.y + y * zoom });
  const cell = (id) => ({
    x: ((id % columns) + 0.5) * 1000,
    y: (Math.floor(id / columns) + 0.5) * cellHeight,
  });
  const groupOf = (id) => {
    const [[x, y], turn, waiting, pieces] = puzzle.loose.find((group) => group[3].includes(id));
    return { x, y, turn, waiting, pieces };
  };
  return {
    puzzle,
    board,
    zoom,
    groupOf,
    onScreen,
    home: (id) => onScreen(cell(id)),
    /** Where a loose piece's centre lies. */
    at(id) {
      const group = groupOf(id);
      const { x, y } = turned(cell(id), group.turn);
      return onScreen({ x: group.x + x, y: group.y + y });
    },
  };
}

export async function middleOf(app: App, selector: string) {
  const { x, y, width, height } = await app.box(selector);
  return { x: x + width / 2, y: y + height / 2 };
}

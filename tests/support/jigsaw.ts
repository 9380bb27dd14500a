// Finds a jigsaw's pieces on the screen, from the engine's view and the board's place.
import { Button, Origin } from "selenium-webdriver";
import { turned } from "../../ui/src/jigsaw/model/geometry";
import { type App, type Launch, launch } from "./app";
import { prepared } from "./data";
import { until } from "./desktop";

export async function launchTable(save: string, options: Launch = {}) {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", save) }, ...options });
  await app.go("jigsaw/table");
  await tableReady(app);
  return app;
}

export async function tableReady(app: App) {
  await app.waitFor('.jigsaw-table[data-state="playing"]');
  await app.frames(2);
}

/** The open puzzle's view, with its `placed` pieces and its `loose` groups from the bottom up. */
export async function puzzleOf(app: App) {
  for (;;) {
    // A move that the ui makes meanwhile leaves the question unanswered.
    const { events, view } = await app.act("jigsaw", { kind: "survey" });
    if (!view.open) return view.open;
    if (events[0])
      return { ...view.open, placed: events[0].change.placed, loose: events[0].change.groups };
  }
}

const homes = new Map();

/** Where each piece of a puzzle belongs, in table units. */
async function homesOf(app: App, { grid, style, picture, code }) {
  const key = JSON.stringify([grid, style, picture, code]);
  while (!homes.has(key)) {
    const [cut] = (await app.act("jigsaw", { kind: "cut" })).events;
    if (cut)
      homes.set(
        key,
        cut.places.map(({ home: [x, y] }) => ({ x, y })),
      );
  }
  return homes.get(key);
}

export const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

/** Waits until the table has the engine's answer to a drop. Only then can the piece be picked up. */
export function putDown(app: App) {
  return until(() => app.run(() => !document.querySelector(".jigsaw-hand")));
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
  const zoom = board.width / puzzle.board[0];
  const onScreen = ({ x, y }) => ({ x: board.x + x * zoom, y: board.y + y * zoom });
  const places = await homesOf(app, puzzle);
  const cell = (id) => places[id];
  const groupOf = (id) => {
    const [[x, y], turn, spot, pieces] = puzzle.loose.find((group) => group[3].includes(id));
    return { x, y, turn, spot, pieces };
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
      const { x, y } = turned(cell(id), (group.turn * 360) / puzzle.turns);
      return onScreen({ x: group.x + x, y: group.y + y });
    },
  };
}

export async function middleOf(app: App, selector: string) {
  const { x, y, width, height } = await app.box(selector);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The mouse's moves, made one straight after another, as a quick player would. */
export function mouse(app: App) {
  const actions = app.driver.actions({ async: true });
  const chain = {
    to({ x, y }) {
      actions.move({ x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT, duration: 0 });
      return chain;
    },
    down(button = Button.LEFT) {
      actions.press(button);
      return chain;
    },
    up() {
      actions.release();
      return chain;
    },
    drag: (from, to) => chain.to(from).down().to(to).up(),
    perform: () => actions.perform(),
  };
  return chain;
}

type Touch = [type: "down" | "move" | "up" | "cancel", finger: number, at: { x; y }];

/** WebKitGTK's driver has no touch screen, so these are the events that one would send. */
export function touch(app: App, ...touches: Touch[]) {
  return app.run(async (touches) => {
    for (const [type, finger, { x, y }] of touches) {
      const init = { pointerType: "touch", pointerId: 10 + finger, isPrimary: finger === 0 };
      const event = { ...init, clientX: x, clientY: y, bubbles: true };
      document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(`pointer${type}`, event));
      await new Promise(requestAnimationFrame);
    }
  }, touches);
}

/** The red, green, blue and alpha of the painted table, within a part of the window. */
export async function painted(app: App, area: { x; y; width; height }): Promise<number[]> {
  await app.frames(2);
  const text = await app.run(({ x, y, width, height }) => {
    const canvas = document.querySelector(".jigsaw-detail");
    const { left, top } = canvas.getBoundingClientRect();
    const part = [x - left, y - top, width, height].map((length) => length * devicePixelRatio);
    return canvas
      .getContext("2d")
      .getImageData(...part)
      .data.join();
  }, area);
  return text.split(",").map(Number);
}

/** The pieces that the open tray shows, in reading order, with their middles. */
export const inOpenTray = (app) =>
  app.run(() =>
    [...document.querySelectorAll(".jigsaw-place")]
      .map((place) => {
        const { x, y, width, height } = place.getBoundingClientRect();
        return { place, piece: Number(place.dataset.piece), x: x + width / 2, y: y + height / 2 };
      })
      .filter(({ place, x, y }) => document.elementFromPoint(x, y) === place)
      .map(({ piece, x, y }) => ({ piece, x, y }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
  );

/** Starts the harbour in this cut with its pieces turned, and goes to its table. */
export async function startTurned(app: App, style: string, size: string) {
  const picture = { kind: "builtIn", name: "harbour" };
  for (const action of [
    { kind: "setRotation", on: true },
    { kind: "setStyle", style },
    { kind: "setSize", size },
    { kind: "choosePicture", picture, width: 0, height: 0 },
  ]) {
    await app.act("jigsaw", action);
  }
  await app.go("jigsaw/table");
  await tableReady(app);
}

/** A point well inside a piece, from its centre. A wooden piece may curl around its own centre. */
export function gripOf(app: App, outline: number[]) {
  return app.run((outline) => {
    const path = new Path2D(`M${outline.slice(0, 2)}C${outline.slice(2)}Z`);
    const pen = document.createElement("canvas").getContext("2d");
    pen.lineWidth = 120;
    const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step * 90);
    const points = steps.flatMap((x) => steps.map((y) => ({ x, y })));
    return points.find(
      ({ x, y }) => pen.isPointInPath(path, x, y) && !pen.isPointInStroke(path, x, y),
    );
  }, outline);
}

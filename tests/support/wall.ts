// A player who has finished jigsaws.
import type { App } from "./app";
import { prepared } from "./data";

const DAY = 86_400_000;

/** The engine's own finished puzzles, repeated up to `count` and spread over the days before. */
export function finishedJigsaws(count?: number) {
  const save = prepared("jigsaw", "finished");
  const { wall } = save.data.rules;
  const length = count ?? wall.length;
  save.data.rules.wall = Array.from({ length }, (_, place) => {
    const back = length - 1 - place;
    const finish = wall.at(-1 - (back % wall.length));
    return { ...finish, at: finish.at - back * DAY };
  });
  return save;
}

/** Has the engine put every piece in its place, and goes to the result. */
export async function finishOpenJigsaw(app: App) {
  await app.go("");
  const [{ places }] = (await app.act("jigsaw", { kind: "cut" })).events;
  for (const [piece, { home }] of places.entries()) {
    const step = { piece, to: home, turn: 0, with: [] };
    await app.act("jigsaw", { kind: "drop", step, screen: { unitsPerPixel: 1, strip: false } });
  }
  await app.go("jigsaw/table");
  await app.waitFor(".jigsaw-result");
}

import { expect, test } from "vitest";
import { type App, Key } from "../support/app";
import { readCoach, slideWay, waysFor } from "../support/coached";
import { inStep, movesReach, openSliding, paste, shuffle, slide, tile } from "../support/sliding";

async function closeLesson(app: App) {
  const title = await app.text("dialog h2");
  await app.keys(Key.ESCAPE);
  await app.waitFor("main .tile");
  await expect.poll(async () => (await app.view("sliding")).paused).toBe(false);
  await inStep(app);
  return title;
}

/** Gives the lessons that came up. */
async function followTheWords(app: App, width: number, height: number) {
  const lessons = [];
  await app.waitFor(".lesson");
  for (let said = await readCoach(app); said.aim; said = await readCoach(app)) {
    expect(said.moves).toBeLessThan(250);
    if (said.hasLesson) {
      lessons.push(await closeLesson(app));
    } else {
      await slideWay(app, waysFor(said, width, height)[0]);
      await movesReach(app, said.moves + 1);
    }
  }
  return lessons;
}

test("the coach's words alone lead through a 4×4, with each lesson as it first applies", async () => {
  const app = await openSliding();
  await paste(app, "5 1 4 3/2 6 7 8/14 13 10 12/9 0 15 11");
  await app.press("Coach");
  expect(await followTheWords(app, 4, 4)).toEqual(
    expect.arrayContaining(["Place a tile", "Stuck in the corner", "The last two rows"]),
  );
  await app.waitFor(".verdict");
  expect(await app.text(".verdict-text")).toContain("A coached game sets no record.");
});

test("the coach's words alone lead through a 3×5", async () => {
  const app = await openSliding();
  await paste(app, "4 3 1/2 8 6/10 5 0/7 14 9/13 11 12");
  await app.press("Coach");
  await followTheWords(app, 3, 5);
  expect((await app.view("sliding")).phase.kind).toBe("won");
});

test("the coach is offered when the hints run out, shows a move when asked, and can be sent away", async () => {
  const app = await openSliding();
  await shuffle(app);
  for (const left of [3, 2, 1]) {
    await app.press(`Hint, ${left} left`);
    await app.waitFor("[data-hint]");
    await slide(app, (await app.view("sliding")).hint);
  }
  await app.keys("h");
  await app.click(".toast-action");
  await app.press("Coach me");
  await app.waitFor(".lesson");
  await closeLesson(app);
  expect(await app.texts(".tag")).toEqual(["Coached"]);
  expect(await app.count("[data-hint]")).toBe(0);
  await app.press("Show move");
  await app.waitFor("[data-hint]");
  const { hint, advice } = await app.view("sliding");
  expect(await app.text(".coach-tip")).toContain(`Next move: slide ${hint} `);
  expect(await app.count(`${tile(advice.tile)}[data-coach=tile]`)).toBe(1);

  await app.press("Stop the coach");
  await app.waitFor(".sizes");
  expect(await app.count("[data-coach], .coach-target")).toBe(0);
  expect((await app.view("sliding")).setsRecords).toBe(false);
});

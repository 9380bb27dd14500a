// What every game does alike with dailies, codes and games that are set aside.
import { describe, expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import { launchTable, puzzleOf } from "../support/jigsaw";
import { inStep, openSliding, slide, winningTile } from "../support/sliding";
import { World } from "../support/world";

const settings = { motion: "reduced" };
const barNote = (app) =>
  expect.poll(() => app.run(() => document.querySelector("h1[data-note]")?.dataset.note));
const day = (date) => `button.day[aria-label^="${date}"]`;

describe.for([
  { game: "sliding", title: "Sliding Puzzle", playOf: (view) => view },
  { game: "jigsaw", title: "Jigsaw", playOf: (view) => view.open },
  { game: "war", title: "War", playOf: (view) => view.play },
])("$title", ({ game, title, playOf }) => {
  const play = async (app) => playOf(await app.view(game));
  const begin = (app) => app.act(game, { kind: game === "war" ? "draw" : "hint" });

  test("yesterday's daily stays on the calendar, and an older one is played late", async () => {
    const world = new World("2027-03-10T23:00Z");
    const app = await launch({ environment: world.environment, settings });
    await app.act(game, { kind: "playDaily" });
    await begin(app);
    const { code } = await play(app);
    world.now = "2027-03-11T01:00Z";
    await app.restart();

    await app.press(`Play today’s ${title}`);
    await barNote(app).toBe("Daily, Mar 11");
    await app.go("");
    await app.click(day("March 10"));
    await expectAccessible(app);
    await app.press(`Continue the ${title} of March 10`);
    await barNote(app).toBe("Daily, Mar 10");
    expect(await play(app)).toMatchObject({ code, setsRecords: true });

    await app.go("");
    await app.click(day("March 2"));
    await app.press(`Play the ${title} of March 2`);
    await barNote(app).toBe("Late daily, Mar 2");
  });

  test("a pasted code plays without a record, and so then does the daily that it names", async () => {
    const app = await launch({ environment: new World().environment, settings });
    await app.act(game, { kind: "playDaily" });
    const { code } = await play(app);
    await app.press("Game code");
    await app.run((text) => {
      document.querySelector("#typed-code").value = text;
    }, `Try this: \u2068“${code.toLowerCase()}”\u2069.`);
    await app.keys(Key.RETURN);
    await barNote(app).toBe("No record");
    expect((await play(app)).code).toBe(code);

    await app.go("");
    await begin(app);
    await app.press(`Play today’s ${title}`);
    await barNote(app).toBe("No record · Daily, Mar 10");
  });
});

test("a code that this version cannot play is refused in its dialog", async () => {
  const app = await launch();
  await app.press("Game code");
  await app.keys("WZZ00-0056P", Key.RETURN);
  await expect.poll(() => app.text(".problem")).toContain("this version of Parlor does not have");
  await app.onScreen("");
});

test("a long sliding game outlasts any number of slips, and goes only after a question", async () => {
  const app = await openSliding("under-way", { settings });
  for (let move = 0; move < 12; move++) await slide(app, (await inStep(app)).movable[0]);
  const long = await inStep(app);
  for (let slip = 0; slip < 7; slip++) {
    await app.act("sliding", { kind: "shuffle" });
    await app.act("sliding", { kind: "slide", tile: (await app.view("sliding")).movable[0] });
  }
  await app.restart();
  await app.enter("sliding");
  await app.click(".all-set-aside");
  await app.waitFor(".set-aside-list");
  await expectAccessible(app);
  await app.click(".set-aside-list li:first-child .icon-button");
  await app.press("Cancel");
  const listed = await app.count(".set-aside-list li");
  await app.click(".set-aside-list li:first-child .icon-button");
  await app.press("Delete");
  await expect.poll(() => app.count(".set-aside-list li")).toBe(listed - 1);

  await app.click(".set-aside-list li:last-child .set-aside-choose");
  await expect.poll(async () => (await app.view("sliding")).id).toBe(long.id);
  expect(await inStep(app)).toMatchObject({ board: long.board, moves: long.moves });
});

test("War's title lists a game that two new ones have displaced", async () => {
  const app = await launch({ saves: { war: prepared("war", "victory") }, settings });
  const { id, tally } = (await app.view("war")).play;
  for (const kind of ["newGame", "draw", "newGame", "draw"]) await app.act("war", { kind });
  await app.go("war");
  await app.press("2 games set aside");
  await app.click(".set-aside-list li:last-child .set-aside-choose");
  await app.onScreen("war/table");
  await expect.poll(async () => (await app.view("war")).play).toMatchObject({ id, tally });
});

test("a paused jigsaw is still paused after a restart", async () => {
  const app = await launchTable("half-done");
  await app.click(".jigsaw-pause");
  await expect.poll(async () => (await puzzleOf(app)).paused).toBe(true);
  const { elapsed } = await puzzleOf(app);
  await app.restart();
  await app.enter("jigsaw");
  await app.waitFor(".jigsaw-paused");
  expect(await puzzleOf(app)).toMatchObject({ elapsed, clockRuns: false });
});

test("a sliding result can be opened again after the next shuffle", async () => {
  const app = await openSliding("nearly-won", { settings });
  await slide(app, await winningTile(app));
  await app.waitFor(".verdict");
  await app.go("");
  await app.act("sliding", { kind: "shuffle" });
  await app.enter("sliding");
  await app.press("Last game’s result");
  await expect.poll(() => app.text(".verdict h2")).toBe("Congratulations!");
});

import { expect, test } from "vitest";
import { launch } from "../support/app";

test.for([
  { game: "sliding", slots: "slots", move: { kind: "hint" }, code: (view) => view.code },
  { game: "war", slots: "plays", move: { kind: "draw" }, code: (view) => view.play.code },
])("today's $game daily offers an unfinished earlier one back", async (row) => {
  const { game, slots, move, code } = row;
  const app = await launch({ settings: { motion: "reduced" } });
  await app.act(game, { kind: "playDaily" });
  await app.act(game, move);
  await app.close();
  const save = app.data.read(game);
  Object.assign(save[slots].daily, { seed: 1 }).origin.date = "2020-02-29";
  app.data.write(game, save);

  await app.start();
  const earlier = code(await app.view(game));
  await app.click(`[data-game=${game}] .daily-play`);
  await expect.poll(() => app.text(".toast")).toContain("Earlier daily set aside.");
  expect(code(await app.view(game))).not.toBe(earlier);
  await app.press("Bring it back");
  await expect.poll(async () => code(await app.view(game))).toBe(earlier);
});

import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, Key, launch, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import { chooseBackup, everyGame, exportTo } from "../support/backup";
import { prepared } from "../support/data";
import { scratchFolder } from "../support/desktop";
import { dataWithPlayers, switchTo } from "../support/players";
import { tile, winningTile } from "../support/sliding";

const dark = { format: 1, data: { volume: 20, muted: true, theme: "dark", motion: "reduced" } };
const theme = (app: App) => app.run(() => document.documentElement.dataset.theme);
const underWay = (app: App) => app.count(".game-card.under-way");
const names = (app: App, list = ".household") => app.texts(`${list} bdi`);

test("a second player is added, and two presses bring each their own games and settings", async () => {
  const app = await launch({ saves: everyGame(), settings: { theme: "light" } });
  expect(await app.count(".bar-player")).toBe(0);
  await app.go("settings");
  await app.click(".open-players");
  await app.press("Add a player");
  await app.waitFor(".player-form");
  await app.keys(" <b>Mia</b> ");
  await app.press("Rocket");
  await app.press("Purple");
  await expectAccessible(app);
  await app.press("Save");
  await expect.poll(() => names(app)).toEqual(["Player 1", "<b>Mia</b>"]);
  await expectAccessible(app);

  await app.go("");
  await switchTo(app, "<b>Mia</b>");
  expect(await underWay(app)).toBe(0);
  await app.waitFor('.bar-player [data-player-colour="purple"] [data-icon="rocket"]');
  await app.go("settings");
  await app.press("Dark");
  await app.go("");
  await switchTo(app, "Player 1");
  expect([await underWay(app), await theme(app)]).toEqual([3, "light"]);

  await app.click(".bar-player");
  await expectAccessible(app);
  await app.keys(Key.TAB, Key.TAB, Key.TAB, Key.RETURN);
  await expect.poll(() => theme(app)).toBe("dark");
  await app.kill();
  await app.start();
  expect([await underWay(app), await theme(app)]).toEqual([0, "dark"]);
});

test("a switch brings that player's language and volume at once, and leaves the other's alone", async () => {
  const saves = { settings: { format: 1, data: { ...dark.data, language: "ar" } } };
  const app = await launch({ data: dataWithPlayers([{ name: "Ada" }, { name: "Noor", saves }]) });
  const looks = () =>
    app.run(() => [document.dir, document.querySelector(".bar-mute").getAttribute("aria-pressed")]);
  await switchTo(app, "Noor");
  await expect.poll(looks).toEqual(["rtl", "true"]);
  await expect.poll(() => app.text('[data-game="war"] .game-title')).toBe("الحرب");
  await app.go("settings");
  expect(await app.run(() => document.querySelector(".volume").value)).toBe("20");
  await app.go("");
  await switchTo(app, "Ada");
  await expect.poll(looks).toEqual(["ltr", "false"]);
});

test("removing asks first and can be undone, and only deleting takes a player's games", async () => {
  const saves = { ...everyGame(), settings: dark };
  const app = await launch({ data: dataWithPlayers([{ name: "Ada", saves }, { name: "Mia" }]) });
  const remove = async (answer: string) => {
    await app.press("Edit Ada");
    await app.press("Remove");
    await app.waitFor('dialog[aria-label="Remove Ada?"]');
    await app.press(answer);
  };
  await app.go("settings/players");
  await remove("Cancel");
  await remove("Remove");
  await expect.poll(() => theme(app)).toBe("light");
  await app.press("Undo");
  await expect.poll(() => theme(app)).toBe("dark");

  await remove("Remove");
  await expect.poll(() => names(app)).toEqual(["Mia"]);
  await app.restart();
  expect(await app.count(".bar-player")).toBe(0);
  await app.go("settings/players");
  await app.press("Bring back Ada");
  await app.press("Switch to Ada");
  await expect.poll(() => underWay(app)).toBe(3);

  await app.go("settings/players");
  await remove("Remove");
  await app.press("Delete Ada");
  await app.press("Delete");
  await expect.poll(() => names(app, ".players")).toEqual(["Mia"]);
  expect([app.data.read("war"), await app.count(".toast-action")]).toEqual([undefined, 0]);
});

test("a backup brings every player, and a lost list costs only their names", async () => {
  const data = dataWithPlayers([{ name: "Ada" }, { name: "Mia", saves: everyGame() }]);
  const [app, file] = [await launch({ data }), join(scratchFolder(), "all.parlor")];
  await exportTo(app, file);
  await app.waitFor(".toast");
  await app.close();
  for (const copy of ["players", "players.previous"]) rmSync(data.path(copy), { force: true });
  await app.start();
  await expect.poll(() => app.text(".toast p")).toContain("found the games of 1 player");
  await switchTo(app, "Player 2");
  expect(await underWay(app)).toBe(3);

  await chooseBackup(app, file);
  await app.waitFor('.bar-player[title*="Ada"]');
  await switchTo(app, "Mia");
  expect(await underWay(app)).toBe(3);
});

test("with no betting, Casino War is gone, its codes are refused and the daily is plain", async () => {
  const saves = { war: prepared("war", "win", "--mode", "casino") };
  const app = await launch({ saves, settings: { motion: "reduced" } });
  const { code } = (await app.view("war")).play;
  await app.go("settings/players");
  await app.press("Edit Player 1");
  await app.click(".player-form .switch");
  await app.press("Save");
  await expect.poll(() => app.text(".household small")).toContain("No betting");
  // biome-ignore lint/performance/useDomNodeTextContent: what is hidden must be left out
  const visibleText = () => app.run(() => document.body.innerText);
  for (const route of ["settings", "", "war"]) {
    await app.go(route);
    expect(await visibleText()).not.toMatch(/Casino/);
  }
  for (const button of [".bar-help", ".war-open-statistics"]) {
    await app.click(button);
    expect(await visibleText()).not.toMatch(/Casino|\bbet\b|bank/i);
    await app.keys(Key.ESCAPE);
  }
  await app.click(".bar-code");
  await app.click(".code-form input");
  await app.keys(code, Key.RETURN);
  await expect.poll(() => app.text(".code-form .problem")).toContain("betting is off");

  await app.go("");
  await app.click('.daily[data-game="war"] .daily-play');
  await app.onScreen("war/table");
  expect([await app.count(".war-bets"), (await app.view("war")).play.roundLimit]).toEqual([0, 100]);
  await app.go("");
  while (!(await app.act("war", { kind: "draw" })).view.play.outcome);
  await app.go("war/table");
  await app.waitFor(".war-ending");
  expect(await visibleText()).not.toMatch(/point|bank/i);
  await app.press("Done");
  await expect
    .poll(() => app.text('.daily[data-game="war"] small'))
    .toMatch(/^(Won|Lost|Drew) \d+–\d+$/);
});

test("every button that starts, plays or replays a game has an icon", async () => {
  const saves = { sliding: prepared("sliding", "nearly-won"), war: prepared("war", "win") };
  const app = await launch({ saves, size: PHONE, settings: { motion: "reduced" } });
  const expectIcons = async (buttons: string) => {
    await app.waitFor(buttons);
    expect(await app.count(`:is(${buttons}) .icon`), buttons).toBe(await app.count(buttons));
  };
  await expectIcons(".game-card, .daily-play");
  await app.go("sliding");
  await expectIcons(".for-play .tools .button");
  await app.click(tile(await winningTile(app)));
  await expectIcons(".verdict .button");
  await app.go("war");
  await expectIcons(".war-menu .button");
  await app.go("war/table");
  await expectIcons(".war-draw, .war-tap");
  await app.go("");
  await app.act("war", {
    kind: "choose",
    rules: { mode: "classic", difficulty: "fair", length: "short" },
  });
  await app.act("war", { kind: "newGame" });
  while (!(await app.act("war", { kind: "draw" })).view.play.outcome);
  await app.go("war/table");
  await expectIcons(".war-ending .button");
});

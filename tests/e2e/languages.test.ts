import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, Key, launch, PHONE } from "../support/app";
import { exportTo } from "../support/backup";
import { prepared } from "../support/data";
import { scratchFolder, xdotool } from "../support/desktop";
import { overflow } from "../support/overflow";
import { cancelPicker, pickFile } from "../support/picker";
import { boardOnScreen } from "../support/sliding";
import { launchForTour, TOURS } from "../support/tour";

const title = (app: App) => app.text(".app-bar h1");

async function chooseLanguage(app: App, tag: string) {
  await app.run((tag) => {
    const select = document.querySelector("#language");
    select.focus();
    select.value = tag;
    select.dispatchEvent(new Event("change"));
  }, tag);
}

test("the language follows the system until it is chosen, and changes at once", async () => {
  const app = await launch({ environment: { LANGUAGE: "fr_FR" } });
  expect(await app.texts(".game-title")).toEqual(["Taquin", "Puzzle", "Bataille"]);
  const backup = join(scratchFolder(), "english.parlor");
  await app.go("settings");
  await chooseLanguage(app, "en");
  await expect.poll(() => title(app)).toBe("Settings");
  await exportTo(app, backup);
  await app.click(".toast-dismiss");

  await chooseLanguage(app, "ru");
  await expect.poll(() => title(app)).toBe("Настройки");
  await expect.poll(() => app.run(() => document.activeElement.id)).toBe("language");
  await app.click(".export");
  await expect.poll(() => xdotool("getactivewindow", "getwindowname")).toBe("Экспорт всех данных");
  await cancelPicker();
  await app.restart();
  expect(await app.texts(".game-title")).toEqual(["Пятнашки", "Пазл", "Пьяница"]);
  expect((await app.texts(".calendar th"))[0]).toBe("П");

  await app.go("settings");
  await app.click(".import");
  await app.click("dialog .danger");
  await pickFile(backup);
  await app.onScreen("");
  await expect.poll(() => app.text(".toast p")).toBe("Everything in “english.parlor” is imported.");
  expect(await app.texts(".game-title")).toEqual(["Sliding Puzzle", "Jigsaw", "War"]);

  await app.go("settings");
  await chooseLanguage(app, "");
  await expect.poll(() => title(app)).toBe("Réglages");
});

test("a language's words are in one file, which no other brings with it", () => {
  const scripts = readdirSync("ui/dist/assets").filter((name) => name.endsWith(".js"));
  const holding = (pattern: RegExp) =>
    scripts.filter((name) => pattern.test(readFileSync(`ui/dist/assets/${name}`, "utf8")));
  expect(holding(/Пятнашки/)).toEqual([expect.stringMatching(/^language-ru-/)]);
  expect(holding(/Sliding Puzzle/)).toEqual([expect.stringMatching(/^language-en-/)]);
  expect(holding(/(from|import) ?["`]\.\/language-(ru|en)-/)).toEqual([]);
});

test("Arabic mirrors the layout but not the board, and takes its own digits", async () => {
  const saves = { sliding: prepared("sliding", "under-way") };
  const app = await launch({ saves, settings: { language: "ar", motion: "reduced" } });
  await app.run(() => document.querySelector('.day[tabindex="0"]').focus());
  const day = () => app.run(() => Number(document.activeElement.textContent));
  const today = await day();
  await app.keys(Key.ARROW_RIGHT);
  expect(await day()).toBe(Math.max(today - 1, 1));

  await app.enter("sliding");
  expect((await app.box(".bar-home")).x).toBeGreaterThan((await app.box(".bar-mute")).x);
  expect(await boardOnScreen(app)).toEqual((await app.view("sliding")).board);

  const submit = async (opener: string, field: string, text: string) => {
    await app.click(opener);
    await app.run(
      (field, text) => Object.assign(document.querySelector(field), { value: text }),
      field,
      text,
    );
    await app.click("dialog [type=submit]");
    await expect.poll(() => app.count("dialog")).toBe(0);
  };
  await submit(".open-notation", "#pasted", "٨ ٢ ٠/٤ ٦ ١/٣ ٧ ٥");
  await expect.poll(() => boardOnScreen(app)).toEqual([8, 2, 0, 4, 6, 1, 3, 7, 5]);
  await submit(".bar-code", "#typed-code", "S٠٠٠٠-١ZBJD");
  await expect.poll(async () => (await app.view("sliding")).code).toBe("S0000-1ZBJD");
});

test.for(["ru", "ar"])(
  "every word fits a phone in %s, also at twice the size",
  async (language) => {
    const app = await launchForTour(language, { size: PHONE });
    const look = async (name: string) => {
      for (const size of ["200%", ""]) {
        await app.run(
          (size) => document.documentElement.style.setProperty("font-size", size),
          size,
        );
        expect.soft(await overflow(app), `${name} ${size}`).toEqual([]);
      }
    };
    for (const tour of Object.values(TOURS)) await tour(app, look);
  },
);

import { expect, test } from "vitest";
import { clockText, dateText, firstWeekday, listText, numberText } from "./format";
import { chooseLanguage } from "./languages";
import { loadLanguage } from "./messages";

const on = (...system) => loadLanguage(chooseLanguage(undefined, system));
const december = new Date("2026-12-07T12:00");

test("a system with another calendar names the month that the grid shows", async () => {
  await on("ar-SA-u-ca-islamic-umalqura");
  expect(dateText(december, { month: "long", year: "numeric" })).toBe("ديسمبر 2026");
});

test("dates and the week follow the language, and the system's region of it", async () => {
  const seen = [];
  for (const system of ["en-GB", "en-US", "ru", "ar-EG"]) {
    await on(system);
    seen.push([dateText(december, { day: "numeric", month: "long" }), firstWeekday()]);
  }
  expect(seen).toEqual([
    ["7 December", 1],
    ["December 7", 7],
    ["7 декабря", 1],
    ["7 ديسمبر", 6],
  ]);
});

test("figures and lists have the language's marks", async () => {
  await on("fr");
  expect([clockText(3_725_999, 1), numberText(1500)]).toEqual(["1:02:05,9", "1\u202f500"]);
  await on("zh-CN");
  expect([clockText(65_001, 3), listText([3, 7])]).toEqual(["1:05.001", "3、7"]);
});

import { expect, test } from "vitest";
import { chooseLanguage } from "./languages";
import { loadLanguage, say, sentences, translate } from "./messages";
import { sayAround } from "./parts";

const isolated = (text) => `\u2068${text}\u2069`;

test("HTML is filled from the catalogues, and an unknown id is a fault", () => {
  expect(translate('<a title="[[bar-home]]">[[bar-help]]</a>')).toBe(
    '<a title="Home">How to play</a>',
  );
  expect(() => say("no-such-message")).toThrow("no-such-message");
});

test("a player's text is isolated wherever two directions can meet", async () => {
  expect(say("photo-deleted", { name: "Ann 2" })).toBe("Deleted Ann 2.");
  expect(say("photo-deleted", { name: "ليلى 2" })).toBe(`Deleted ${isolated("ليلى 2")}.`);
  await loadLanguage(chooseLanguage("ar", []));
  expect(say("photo-deleted", { name: "Ann 2" })).toContain(isolated("Ann 2"));
  expect(say("war-rank-sign", { rank: 7 })).toBe("7");
  const figure = { drawn: 26 };
  expect(sayAround("war-pile", { figure }, { cards: 26 })).toEqual([figure, " ورقة"]);
});

test("Chinese sentences have no space between them", async () => {
  await loadLanguage(chooseLanguage("zh-Hans", []));
  expect(sentences("一。", false, "二。")).toBe("一。二。");
});

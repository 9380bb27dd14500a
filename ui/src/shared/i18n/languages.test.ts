import { expect, test } from "vitest";
import { chooseLanguage } from "./languages";

test.each([
  [undefined, ["de-DE", "fr-CA", "en"], "fr"],
  [undefined, ["zh-SG"], "zh-Hans"],
  [undefined, ["zh-TW", "es-419"], "es"],
  [undefined, ["C", "en-US@posix", "de"], "en"],
  [undefined, [], "en"],
  ["ar", ["ru"], "ar"],
  ["of a later release", ["ru"], "ru"],
])("with %s chosen on a system that asks for %j, the language is %s", (chosen, system, tag) => {
  expect(chooseLanguage(chosen, system).tag).toBe(tag);
});

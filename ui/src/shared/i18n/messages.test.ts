import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { say, translate } from "./messages";

const read = (folder, wanted) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => wanted.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
const catalogues = read("ui/src/shared/i18n/en", /\.ftl$/);
const sources = read("ui/src", /(?<!\.test)\.(ts|html)$/);
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const ids = all(catalogues, /^([a-z][\w-]*) *=/gm);

test("every message parses, and none is defined twice", () => {
  const parsed = new FluentResource(catalogues).body.map(({ id }) => id);
  expect(parsed.filter((id) => !id.startsWith("-"))).toEqual([...new Set(ids)]);
});

test("every id that the ui or Rust names has a message", () => {
  const named = [/\bsay\(\s*"([\w-]+)"/g, /\[\[([\w-]+)\]\]/g, /"id": "([\w-]+)"/g];
  const missing = named.flatMap((it) => all(sources, it)).filter((id) => !ids.includes(id));
  expect(missing).toEqual([]);
});

test("every message is used", () => {
  const isUsed = (id) =>
    [`"${id}"`, `[[${id}]]`].some((use) => sources.includes(use)) ||
    catalogues.includes(`{ ${id} }`);
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});

test("HTML is filled from the catalogues, and an unknown id is a fault", () => {
  expect(translate('<a title="[[bar-home]]">[[bar-help]]</a>')).toBe(
    '<a title="Home">How to play</a>',
  );
  expect(() => say("no-such-message")).toThrow("no-such-message");
});

// Every language against the code and against English. Each failure is a list of plain faults.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Catalogue, differences, incompletePlurals } from "./support/catalogue";

const FOLDER = "ui/src/shared/i18n";

const read = (folder: string, wanted: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => wanted.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
const code = read("ui/src", /(?<!\.test)\.(ts|html)$/) + read("src-tauri/linux", /\./);
const all = (pattern: RegExp) => [...code.matchAll(pattern)].map(([, found]) => found);
const english = new Catalogue(read(join(FOLDER, "en"), /\.ftl$/));
/** What the code asks for. A language may have more, as parts of these. */
const wanted = new Set([
  ...[/\bsay(?:Around)?\(\s*"([\w-]+)"/g, /\[\[([\w-]+)\]\]/g, /"id": "([\w-]+)"/g].flatMap(all),
  ...all(/"([\w-]+)"/g).filter((id) => english.has(id)),
]);
const tags = readdirSync(FOLDER).filter((name) => !name.includes("."));

describe.each(tags)("the catalogues in %s", (tag) => {
  const catalogue = new Catalogue(read(join(FOLDER, tag), /\.ftl$/));
  const present = [...wanted].filter((id) => catalogue.has(id) && english.has(id));

  test("say what the language calls itself, and which way it runs", () => {
    expect(JSON.parse(readFileSync(join(FOLDER, tag, "language.json"), "utf8"))).toEqual({
      name: expect.any(String),
      direction: expect.stringMatching(/^(ltr|rtl)$/),
    });
  });

  test("are well formed", () => {
    expect(catalogue.malformed()).toEqual([]);
  });

  test("lack no message", () => {
    expect([...catalogue.reach(wanted)].filter((id) => !catalogue.has(id))).toEqual([]);
  });

  test("have no message that is not used", () => {
    const used = catalogue.reach(wanted);
    expect(catalogue.ids.filter((id) => !used.has(id))).toEqual([]);
  });

  test("have English's variables, selector keys and markup", () => {
    expect(present.flatMap((id) => differences(id, catalogue, english))).toEqual([]);
  });

  test("have each of the language's forms in every plural", () => {
    expect(incompletePlurals(catalogue, tag)).toEqual([]);
  });
});

test("a faulty translation is caught, and the fault is named", () => {
  const source = new Catalogue(`
a = <b>{ $name }</b> { $side ->
    [near] x
   *[far] y
  }`);
  const faulty = new Catalogue(`
a = <b>{ $nmae } { $side ->
    [naer] x
   *[far] y
  }
b = { $cards ->
    [one] x
   *[other] y
  }
b = again
c = { $open
stray words`);
  expect(differences("a", faulty, source)).toEqual([
    "a lacks $name",
    "a has $nmae, which English lacks",
    "a lacks $side [near]",
    "a has $side [naer], which English lacks",
    "a lacks </b>",
  ]);
  expect(faulty.malformed()).toEqual([
    "c does not parse",
    "b is defined twice",
    "This line is in no message: stray words",
  ]);
  expect(incompletePlurals(faulty, "ru")).toEqual(["b lacks $cards [many] [few]"]);
});

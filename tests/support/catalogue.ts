// What one language's Fluent catalogues hold, and what can be wrong with them.
import { FluentResource } from "@fluent/bundle";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many"];
/** No count in Parlor reaches the million at which French and Spanish have a further form. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** A pattern's texts and expressions, with those inside its variants. */
function partsOf(pattern) {
  return [pattern]
    .flat()
    .flatMap((part) =>
      part?.type === "select"
        ? [part, part.selector, ...part.variants.flatMap(({ value }) => partsOf(value))]
        : [part ?? ""],
    );
}

const keysOf = (select) => select.variants.map(({ key }) => `${key.value}`);

export class Catalogue {
  readonly ids: string[];
  readonly #parsed: FluentResource["body"];

  constructor(readonly source: string) {
    this.#parsed = new FluentResource(source).body;
    this.ids = [...source.matchAll(/^([a-z][\w-]*) *=/gm)].map(([, id]) => id);
  }

  has(id: string) {
    return this.ids.includes(id);
  }

  parts(id: string) {
    return partsOf(this.#parsed.find((message) => message.id === id)?.value);
  }

  /** These messages, and all that they refer to. */
  reach(ids: Iterable<string>) {
    const reached = new Set(ids);
    for (const id of reached) {
      for (const part of this.parts(id)) if (part.type === "mesg") reached.add(part.name);
    }
    return reached;
  }

  /** The parser passes over what it cannot read. */
  malformed() {
    const parsed = new Set(this.#parsed.filter(({ value }) => value).map(({ id }) => id));
    const stray = this.source.match(/^(?![a-z][\w-]* *=)[^ #\n].*/gm) ?? [];
    return [
      ...this.ids.filter((id) => !parsed.has(id)).map((id) => `${id} does not parse`),
      ...this.ids
        .filter((id, place) => this.ids.indexOf(id) < place)
        .map((id) => `${id} is defined twice`),
      ...stray.map((line) => `This line is in no message: ${line}`),
    ];
  }

  /** What a message takes from the code, and the tags that it has. */
  outline(id: string) {
    const parts = [...this.reach([id])].flatMap((id) => this.parts(id));
    const keys = parts
      .filter((part) => part.type === "select")
      .flatMap((select) => keysOf(select).map((key) => ({ variable: select.selector.name, key })))
      .filter(({ key }) => ![...PLURAL_FORMS, "other"].includes(key) || isNamed(parts, key));
    const text = parts.filter((part) => typeof part === "string").join("");
    return {
      variables: new Set(parts.filter((it) => it.type === "var").map(({ name }) => `$${name}`)),
      keys: new Set(keys.map(({ variable, key }) => `$${variable} [${key}]`)),
      tags: new Set(text.match(/<\/?\w+>/g)),
    };
  }
}

const isPlural = (select) =>
  keysOf(select).every((key) => [...PLURAL_FORMS, "other"].includes(key) || /^\d+$/.test(key));

/** Whether a key that looks like a plural form names a case, as "two" does two players. */
function isNamed(parts, key: string) {
  const selects = parts.filter((part) => part.type === "select" && !isPlural(part));
  return key !== "other" && selects.some((select) => keysOf(select).includes(key));
}

export function differences(id: string, catalogue: Catalogue, english: Catalogue) {
  const [own, source] = [catalogue.outline(id), english.outline(id)];
  // Any language may single out a number.
  const isNumber = (item: string) => /\[\d+\]/.test(item);
  return Object.keys(source).flatMap((kind) => [
    ...[...source[kind]].filter((it) => !own[kind].has(it)).map((it) => `${id} lacks ${it}`),
    ...[...own[kind]]
      .filter((it) => !source[kind].has(it) && !isNumber(it))
      .map((it) => `${id} has ${it}, which English lacks`),
  ]);
}

/** A count needs its own number or its form as a key. The default does not stand in for a form. */
export function incompletePlurals(catalogue: Catalogue, tag: string) {
  const rules = new Intl.PluralRules(tag);
  const faultsOf = (id: string, select) => {
    const keys = keysOf(select);
    if (!isPlural(select) || !keys.some((key) => PLURAL_FORMS.includes(key))) return [];
    const forms = COUNTS.filter((count) => !keys.includes(`${count}`)).map((n) => rules.select(n));
    const lacking = [...new Set(forms)].filter((form) => !keys.includes(form));
    const listed = lacking.map((form) => `[${form}]`).join(" ");
    return listed ? [`${id} lacks $${select.selector.name} ${listed}`] : [];
  };
  return [...new Set(catalogue.ids)].flatMap((id) =>
    catalogue.parts(id).flatMap((part) => (part.type === "select" ? faultsOf(id, part) : [])),
  );
}

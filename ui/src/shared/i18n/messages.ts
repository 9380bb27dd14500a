// Every word that the player reads comes from the Fluent catalogues beside this file.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { chooseLanguage, type LocalLanguage } from "./languages";

/** What Rust sends in place of a sentence. */
export interface Message {
  id: string;
  args?: Record<string, FluentVariable>;
}

const CATALOGUES = import.meta.glob<string>("./*/*.ftl", { query: "?raw", import: "default" });
const VARIABLE = /\{ *\$[\w-]+ *\}/g;
const ISOLATES = /[\u2068\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

let current = chooseLanguage("en", []);
let bundle = new FluentBundle([]);

/** Fetches one language's catalogues, and says everything in it from then on. */
export async function loadLanguage(language: LocalLanguage): Promise<void> {
  const own = Object.entries(CATALOGUES).filter(([path]) => path.startsWith(`./${language.tag}/`));
  const sources = await Promise.all(own.map(([, load]) => load()));
  // Isolation keeps a name or a code whole in a sentence that runs the other way. Fluent's own also
  // wraps variants and references, which would then run the way of their first word.
  const isolated = sources.join("\n").replace(VARIABLE, "\u2068$&\u2069");
  bundle = new FluentBundle(`${language.locale}`, { useIsolating: false });
  bundle.addResource(new FluentResource(isolated));
  current = language;
}

export function language(): LocalLanguage {
  return current;
}

/** The message as plain text. An unknown id or a missing argument throws. */
export function say(id: string, args?: Message["args"]): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`There is no message named ${id}`);
  const text = bundle.formatPattern(pattern, args);
  return RIGHT_TO_LEFT.test(text) ? text : text.replace(ISOLATES, "");
}

export function sayMessage({ id, args }: Message): string {
  return say(id, args);
}

/** Whole sentences, one after another. Not every script puts a space between them. */
export function sentences(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join(say("between-sentences"));
}

/** Fills each id in double square brackets in our own HTML. As it is markup, it takes no arguments. */
export function translate(html: string): string {
  return html.replace(/\[\[([\w-]+)\]\]/g, (_, id: string) => say(id).replaceAll('"', "&quot;"));
}

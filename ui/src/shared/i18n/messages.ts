// Every word that the player reads comes from the Fluent catalogues beside this file.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

/** What Rust sends in place of a sentence. */
export interface Message {
  id: string;
  args?: Record<string, FluentVariable>;
}

const catalogues = import.meta.glob<string>("./en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const bundle = new FluentBundle("en", { useIsolating: false });
for (const source of Object.values(catalogues)) bundle.addResource(new FluentResource(source));

/** The message as plain text. An unknown id or a missing argument throws. */
export function say(id: string, args?: Message["args"]): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`There is no message named ${id}`);
  return bundle.formatPattern(pattern, args);
}

export function sayMessage({ id, args }: Message): string {
  return say(id, args);
}

/** Fills each id in double square brackets in our own HTML. As it is markup, it takes no arguments. */
export function translate(html: string): string {
  return html.replace(/\[\[([\w-]+)\]\]/g, (_, id: string) => say(id).replaceAll('"', "&quot;"));
}

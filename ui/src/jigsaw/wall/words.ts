// What is said of a finished puzzle, wherever it is shown.
import type { Aids } from "../../bindings/jigsaw/Aids";
import type { Finish } from "../../bindings/jigsaw/Finish";
import type { Setup } from "../../bindings/jigsaw/Setup";
import { element } from "../../shared/dom";
import { dateText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { facts } from "../../shared/plays/words";

type Fact = string | false | undefined;

export function aidsText(aids: Aids): string | undefined {
  return aids === "unaided" ? undefined : say("jigsaw-fact-aids", { aids });
}

/** Whatever is not as it usually is. */
export function setupText({ style, rotation }: Omit<Setup, "size">): string {
  return facts(
    style !== "classic" && say("jigsaw-cut-name", { style }),
    rotation && say("jigsaw-fact-rotation"),
  );
}

export function cutFacts({ pieces, grid, setup: { style, rotation } }: Finish): Fact[] {
  return [
    grid ? say("jigsaw-fact-pieces", { pieces }) : say("jigsaw-fact-about-pieces", { pieces }),
    say("jigsaw-cut-name", { style }),
    rotation && say("jigsaw-fact-rotation"),
  ];
}

/** A line that is too long breaks between its facts. */
export function showFacts(line: HTMLElement, ...all: Fact[]): void {
  const told = all.filter((fact) => typeof fact === "string");
  const parts = told.flatMap((fact) => [" · ", element("span", "jigsaw-fact", fact)]);
  line.replaceChildren(...parts.slice(1));
}

export function dayText({ at }: Finish, dateStyle: "medium" | "long"): string {
  return at === null ? say("jigsaw-fact-undated") : dateText(at, { dateStyle });
}

// What the engine tells only when it is asked.
import type { Answer } from "../bindings/jigsaw/Answer";
import type { Choice } from "../bindings/jigsaw/Choice";
import type { Prospect } from "../bindings/jigsaw/Prospect";
import type { Question } from "../bindings/jigsaw/Question";
import type { Setup } from "../bindings/jigsaw/Setup";
import type { Engine } from "./engine";

export type AnswerTo<Kind extends Question["kind"]> = Extract<Answer, { kind: Kind }>;

/** Gives nothing after a refusal or a fault, of which the player has been told. */
export async function ask<Asked extends Question>(
  engine: Engine,
  question: Asked,
): Promise<AnswerTo<Asked["kind"]> | undefined> {
  const reply = await engine.act({ kind: "ask", question });
  const answer = reply?.events.find((event) => event.kind === "answered")?.answer;
  return answer as AnswerTo<Asked["kind"]> | undefined;
}

export async function prospectOf(
  engine: Engine,
  choice: Choice,
  { size, style, rotation }: Setup,
): Promise<Prospect | undefined> {
  const setup = { size, style, rotation };
  return (await ask(engine, { kind: "survey", setup, choices: [choice] }))?.prospects[0];
}

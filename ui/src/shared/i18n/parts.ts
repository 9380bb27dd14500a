import { type Message, say } from "./messages";

/** A character that no catalogue uses. */
const MARK = "\ue000";
/** A part is an element, which its style isolates. */
const AROUND_PART = /\u2068?\ue000\u2069?/;

/** A whole message with things in it that are not text, such as a drawn card or a bold figure. */
export function sayAround<Part>(
  id: string,
  parts: Record<string, Part>,
  args?: Message["args"],
): (string | Part)[] {
  const marks = Object.keys(parts).map((name) => [name, MARK + name + MARK]);
  return say(id, { ...args, ...Object.fromEntries(marks) })
    .split(AROUND_PART)
    .map((text, place) => (place % 2 ? (parts[text] ?? text) : text))
    .filter((part) => part !== "");
}

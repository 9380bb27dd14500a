// A large wooden puzzle takes the engine seconds to cut, before there is any table to say so.
import type { Answer } from "../shared/backend/session";
import { fromHtml } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { announce } from "../shared/widgets/announcer";
import html from "./dealing.html?raw";
import type { Action, Engine } from "./engine";
import "./dealing.css";

/** Quicker work shows nothing, which would only flash. */
const PATIENCE_MILLIS = 300;

/** Sends an action that may begin a puzzle. */
export async function deal(engine: Engine, action: Action): Promise<Answer<"jigsaw"> | undefined> {
  const cover = fromHtml(html);
  // The cover goes with this screen, when the table takes its place.
  const screen = document.querySelector(".screen:not([aria-busy])");
  const timer = setTimeout(() => {
    screen?.append(cover);
    announce(say("jigsaw-cutting"));
  }, PATIENCE_MILLIS);
  const reply = await engine.act(action);
  clearTimeout(timer);
  if (!reply) cover.remove();
  return reply;
}

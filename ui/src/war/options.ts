import type { Difficulty } from "../bindings/war/Difficulty";
import type { Mode } from "../bindings/war/Mode";
import type { Options } from "../bindings/war/Options";
import type { Setup } from "../bindings/war/Setup";
import { peekGame } from "../shared/backend/session";
import { choiceButtons, find, fromHtml } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { switchRow } from "../shared/widgets/option-rows";
import html from "./options.html?raw";
import type { Action } from "./types";
import "./styles/options.css";

/** The choices for the next game, on War's title screen and in Settings. */
export function optionRows(options: Options, act: (action: Action) => unknown): HTMLElement {
  const rows = fromHtml(html);
  let { rules } = options;
  const choose = (change: Partial<Setup>): void => {
    rules = { ...rules, ...change };
    act({ kind: "choose", rules });
    show();
  };
  const showMode = choiceButtons<Mode>(find(rows, ".war-modes"), (mode) => choose({ mode }));
  const showDifficulty = choiceButtons<Difficulty>(find(rows, ".war-difficulties"), (difficulty) =>
    choose({ difficulty }),
  );
  const show = (): void => {
    showMode(rules.mode);
    showDifficulty(rules.difficulty);
    const { mode, difficulty } = rules;
    find(rows, ".war-mode-subtitle").textContent = say("war-mode-detail", { mode });
    find(rows, ".war-difficulty-subtitle").textContent = say("war-bias", {
      difficulty,
    });
  };
  show();
  rows.append(
    switchRow(say("war-quick"), say("war-quick-detail"), rules.quick, (quick) => choose({ quick })),
    switchRow(say("war-timer"), say("war-timer-detail"), options.timer, (on) =>
      act({ kind: "setTimer", on }),
    ),
  );
  return rows;
}

export async function settingsRows(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame("war", { signal });
  return optionRows(session.view.options, session.act);
}

import type { Action } from "../bindings/war/Action";
import type { Difficulty } from "../bindings/war/Difficulty";
import type { Event } from "../bindings/war/Event";
import type { Mode } from "../bindings/war/Mode";
import type { Options } from "../bindings/war/Options";
import type { Rules } from "../bindings/war/Rules";
import type { View } from "../bindings/war/View";
import { peekGame } from "../shared/backend/session";
import { choiceButtons, find, fromHtml } from "../shared/dom";
import { switchRow } from "../shared/widgets/option-rows";
import html from "./options.html?raw";
import "./styles/options.css";
import { DIFFICULTIES, MODES } from "./words";

/** The choices for the next game, on War's title screen and in Settings. */
export function optionRows(options: Options, act: (action: Action) => unknown): HTMLElement {
  const rows = fromHtml(html);
  let { rules } = options;
  const choose = (change: Partial<Rules>): void => {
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
    find(rows, ".war-mode-subtitle").textContent = MODES[rules.mode].subtitle;
    const { subtitle, hint = "" } = DIFFICULTIES[rules.difficulty];
    find(rows, ".war-difficulty-subtitle").textContent = `${subtitle} ${hint}`;
  };
  show();
  rows.append(
    switchRow("Quick game", "Most cards after 100 rounds wins.", rules.quick, (quick) =>
      choose({ quick }),
    ),
    switchRow("Speed timer", "3 seconds to draw, in Classic and Casino.", options.timer, (on) =>
      act({ kind: "setTimer", on }),
    ),
  );
  return rows;
}

export async function settingsRows(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame<Action, Event, View>("war", { signal });
  return optionRows(session.view.options, session.act);
}

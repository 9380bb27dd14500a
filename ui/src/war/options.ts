import type { Difficulty } from "../bindings/war/Difficulty";
import type { Length } from "../bindings/war/Length";
import type { Level } from "../bindings/war/Level";
import type { Mode } from "../bindings/war/Mode";
import type { Setup } from "../bindings/war/Setup";
import type { Session } from "../shared/backend/session";
import { peekGame } from "../shared/backend/session";
import { choiceButtons, find, fromHtml, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { switchRow } from "../shared/widgets/option-rows";
import { loadLettering } from "./cards/marks";
import { moreOptionRows } from "./more-options";
import { namesRow } from "./names";
import html from "./options.html?raw";
import "./styles/options.css";

/** The rules of the next game, on War's title screen and in Settings. */
export function optionRows(session: Session<"war">): HTMLElement {
  const rows = fromHtml(html);
  const part = (selector: string): HTMLElement => find(rows, selector);
  let { rules } = session.view.options;
  const choose = (change: Partial<Setup>): void => {
    rules = { ...rules, ...change };
    session.act({ kind: "choose", rules });
    show();
  };
  const showMode = choiceButtons<Mode>(part(".war-modes"), (mode) =>
    choose({ mode, twoPlayers: rules.twoPlayers && mode === "classic" }),
  );
  const showDifficulty = choiceButtons<Difficulty>(part(".war-difficulties"), (difficulty) =>
    choose({ difficulty }),
  );
  const showLevel = choiceButtons<Level>(part(".war-levels"), (level) => choose({ level }));
  const showLength = choiceButtons<Length>(part(".war-lengths"), (length) => choose({ length }));
  const showNames = namesRow(part(".war-names-row"), session, choose);
  const two = switchRow(
    say("war-two-players"),
    say("war-two-players-detail"),
    false,
    (twoPlayers) => choose({ twoPlayers, mode: "classic" }),
  );
  rows.append(two);

  const show = (): void => {
    const { mode, difficulty, level, twoPlayers } = rules;
    const isTactics = mode === "tactics";
    showMode(mode);
    showDifficulty(difficulty);
    showLevel(level);
    showLength(rules.length);
    showNames(rules);
    find(two, "input", HTMLInputElement).checked = twoPlayers;
    part(".war-difficulty-row").hidden = twoPlayers;
    part(".war-names-row").hidden = !twoPlayers;
    part(".war-difficulties").hidden = part(".war-lengths").hidden = isTactics;
    part(".war-levels").hidden = part(".war-first-lead").hidden = !isTactics;
    setText(part(".war-mode-subtitle"), say("war-mode-detail", { mode }));
    const detail = isTactics ? say("war-level-detail", { level }) : say("war-bias", { difficulty });
    setText(part(".war-difficulty-subtitle"), detail);
    setText(part(".war-first-lead"), say("war-first-lead", { side: session.view.nextLeader }));
  };
  show();
  return rows;
}

export async function settingsRows(signal: AbortSignal): Promise<HTMLElement> {
  const session = await peekGame("war", { signal });
  await loadLettering();
  const rows = optionRows(session);
  rows.append(...moreOptionRows(session).children);
  return rows;
}

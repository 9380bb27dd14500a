// Two players' names, and the head start that one of them can have.
import type { Setup } from "../bindings/war/Setup";
import type { Session } from "../shared/backend/session";
import { find, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { headToHead, nameOf } from "./words";

const NEAR_FIRST = ["player", "computer"] as const;

/** Returns the function that shows the rules. */
export function namesRow(
  row: HTMLElement,
  session: Session<"war">,
  choose: (change: Partial<Setup>) => void,
): (rules: Setup) => void {
  const select = find(row, "select", HTMLSelectElement);
  const starts = session.view.headStarts.flatMap(([headStart, most, fewer]) =>
    NEAR_FIRST.slice(0, headStart === "none" ? 1 : 2).map((first) => ({
      headStart,
      first,
      most,
      fewer,
      option: select.appendChild(new Option()),
    })),
  );
  select.addEventListener("change", () => {
    const start = starts[select.selectedIndex];
    if (start) choose({ headStart: start.headStart, first: start.first });
  });

  const showNames = (): void => {
    const { rivalry } = session.view;
    setText(find(row, ".war-games-won"), headToHead(rivalry));
    for (const { headStart, first, most, fewer, option } of starts) {
      const name = nameOf(first, rivalry);
      option.text = say("war-head-start-choice", { headStart, name, most, fewer });
    }
  };
  showNames();

  for (const side of NEAR_FIRST) {
    const field = find(row, `[name="${side}"]`, HTMLInputElement);
    field.value = session.view.options.names[side];
    field.placeholder = say("war-unnamed", { side });
    field.setAttribute("aria-label", say("war-name-of", { side }));
    field.addEventListener("input", () =>
      session.act({ kind: "setName", side, name: field.value }).then(showNames),
    );
  }

  return ({ headStart, first }) => {
    const chosen = starts.findIndex((it) => it.headStart === headStart && it.first === first);
    select.selectedIndex = Math.max(chosen, 0);
  };
}

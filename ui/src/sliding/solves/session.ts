import { find, onClick, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import type { Context } from "../context";
import type { Draw } from "../types";
import { countText, levelText } from "../words";
import { drawAverages, millisOf, paceText, tableRow, timeText } from "./tables";

/** A speed-solver's times and averages, beside the board. */
export function createSessionPanel({ root, act }: Context): Draw {
  const panel = find(root, ".session");
  onClick(panel, ".new-session", () => act({ kind: "newSession" }));
  // So that the keys can scroll it.
  find(panel, ".times").tabIndex = 0;
  let drawn = "";

  return ({ session, level }) => {
    panel.hidden = !session;
    const drawing = JSON.stringify(session);
    if (!session || drawing === drawn) return;
    drawn = drawing;
    const { count, rows, averages } = session;
    setText(find(panel, "h2"), say("sliding-session", { level: levelText(level), count }));
    drawAverages(find(panel, ".means"), session);
    const fastest = millisOf(averages[0]?.best ?? null);
    const solves = rows.map(({ number, time, moves, movesASecond }) => {
      const row = tableRow(
        countText(number),
        timeText(time),
        countText(moves),
        paceText(movesASecond),
      );
      row.classList.toggle("beaten", fastest !== null && millisOf(time) === fastest);
      return row;
    });
    find(panel, ".times tbody").replaceChildren(...solves);
    find(panel, ".times").hidden = count === 0;
    find(panel, ".new-session").setAttribute("aria-disabled", `${count === 0}`);
  };
}

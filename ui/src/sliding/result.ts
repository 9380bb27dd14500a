import { reducedMotion } from "../shared/backend/settings";
import { element, find, onClick } from "../shared/dom";
import { count } from "../shared/i18n/format";
import { guardUntilStill } from "../shared/input/presses";
import { switchedLayer } from "../shared/router";
import type { Table } from "./table";
import type { View } from "./types";
import { parText, resultTime } from "./words";

export interface Result {
  title: string;
  figures: [label: string, value: string, isRecord?: boolean][];
  text: string;
}

/** How the game ended, if it has. */
export function resultOf(view: View): Result | undefined {
  const { phase, origin, moves, par, inPlace } = view;
  const tiles = view.board.length - 1;
  const unfinished: Result["figures"] = [
    ["Moves", `${moves}`],
    ["In place", `${inPlace}/${tiles}`],
  ];
  switch (phase.kind) {
    case "won": {
      const seen = origin.kind === "known" || (origin.kind === "daily" && !origin.firstTry);
      const daily = origin.kind === "daily" && "Daily solved.";
      const notes = [daily, par && parText(moves, par), seen && "A known board sets no record."];
      return {
        title: "Congratulations!",
        figures: [
          ["Moves", `${moves}`, phase.beaten.moves],
          ["Time", resultTime(view.elapsed), phase.beaten.time],
        ],
        text: notes.filter(Boolean).join(" "),
      };
    }
    case "timeUp": {
      const text = `You had ${inPlace} of ${count(tiles, "tile")} in place.`;
      return { title: "Time's Up!", figures: unfinished, text };
    }
    case "gaveUp":
      return { title: "Another go?", figures: unfinished, text: "This game was not recorded." };
    default:
      return undefined;
  }
}

export function resultSpeech({ title, figures, text }: Result): string {
  const said = figures.map(
    ([label, value, best]) => `${label} ${value}${best ? ", new best" : ""}`,
  );
  return `${title} ${said.join(". ")}. ${text}`;
}

export function figure([label, value, isRecord]: Result["figures"][number]): HTMLElement {
  const term = element("dt", "", isRecord ? `Best ${label.toLowerCase()}!` : label);
  return element("div", isRecord ? "beaten" : "", term, element("dd", "", value));
}

/** The card over the board. The player can put it away to look at the board, and get it back. */
export function createResult({ root, signal, view }: Table): (result: Result | undefined) => void {
  const veil = find(root, ".ending");
  const card = find(veil, ".verdict");
  const reopen = find(root, ".show-result");
  const hint = find(root, ".hint");
  let drawn: string | undefined;

  const setLayer = switchedLayer(() => putAway(), signal);
  const setOpen = (isOpen: boolean): void => {
    setLayer(isOpen);
    veil.hidden = !isOpen;
    // The card and not a button, which a key meant for the tiles might press.
    if (isOpen) card.focus();
  };
  const putAway = (): void => {
    setOpen(false);
    reopen.focus();
  };
  onClick(card, ".verdict-close", putAway);
  reopen.addEventListener("click", () => setOpen(veil.hidden !== false));

  return (result) => {
    if (drawn === JSON.stringify(result)) return;
    drawn = JSON.stringify(result);
    reopen.hidden = !result;
    hint.hidden = !reopen.hidden;
    if (result) {
      find(card, "h2").textContent = result.title;
      find(card, ".figures").replaceChildren(...result.figures.map(figure));
      find(card, ".verdict-text").textContent = result.text;
    }
    setOpen(result !== undefined);
    // Clicks meant for the tiles must not land on a card that came with no flash before it.
    if (result && (view().phase.kind === "timeUp" || reducedMotion())) guardUntilStill(card);
  };
}

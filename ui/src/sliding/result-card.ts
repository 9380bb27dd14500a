import { find, onClick } from "../shared/dom";
import { guardUntilStill } from "../shared/input/presses";
import { offerCopy } from "../shared/plays/daily";
import { switchedLayer } from "../shared/router";
import type { Context } from "./context";
import { sliding } from "./entry";
import type { Preview } from "./preview";
import { figureBox, type Result, resultSpeech } from "./result";

/** The card over the board. The player can put it away to look at the board, and get it back. */
export function createResultCard(
  { root, signal, view }: Context,
  preview: Preview,
): (result: Result | undefined) => void {
  const veil = find(root, ".ending");
  const card = find(veil, ".verdict");
  const reopen = find(root, ".show-result");
  const hint = find(root, ".hint");
  let drawn: string | undefined;

  const setLayer = switchedLayer(() => putAway(), signal);
  const setOpen = (isOpen: boolean): void => {
    if (isOpen) preview.hide();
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
  reopen.addEventListener("click", () => setOpen(veil.hidden !== false || preview.isShown()));

  return (result) => {
    if (drawn === JSON.stringify(result)) return;
    const wasOver = drawn !== undefined;
    drawn = JSON.stringify(result);
    reopen.hidden = !result;
    hint.hidden = !reopen.hidden;
    if (!result) return setOpen(false);
    find(card, "h2").textContent = result.title;
    find(card, "#verdict-speech").textContent = resultSpeech(result);
    find(card, ".figures").replaceChildren(...result.figures.map(figureBox));
    find(card, ".verdict-text").textContent = result.text;
    find(card, ".verdict-beside").textContent = result.beside ?? "";
    if (wasOver) return;
    void offerCopy(find(card, ".copy-result"), sliding, view().origin);
    // A speed-solver has the time beside the board, and wants the next deal.
    if (view().options.speed) return;
    setOpen(true);
    guardUntilStill(card);
  };
}

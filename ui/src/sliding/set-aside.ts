import type { PlayId } from "../bindings/PlayId";
import { find, onClick, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openSetAside } from "../shared/plays/set-aside";
import { listingText } from "../shared/plays/words";
import type { Context } from "./context";
import { sliding } from "./entry";
import type { Draw } from "./types";

/** The row under the board that names the latest game set aside, and leads to the others and to the last result. */
export function createSetAside({ root, act, view, signal, pauseDuring }: Context): Draw {
  const row = find(root, ".set-aside");
  const listings = () => view().setAside;
  const bringBack = (id: PlayId) => act({ kind: "bringBack", id });
  const discard = (id: PlayId) => act({ kind: "discard", id });
  onClick(row, ".bring-back", () => {
    const [latest] = listings();
    if (latest) void bringBack(latest.id);
  });
  onClick(row, ".all-set-aside", async () => {
    // Afterwards, or the pause would end for the game that has come back, and not for this one.
    let chosen: PlayId | undefined;
    const choose = (id: PlayId): void => {
      chosen = id;
    };
    await pauseDuring(
      openSetAside({ game: sliding, listings, bringBack: choose, discard, signal }).closed,
    );
    if (chosen !== undefined) await bringBack(chosen);
  });

  onClick(root, ".last-game", () => {
    const { lastGame } = view();
    if (lastGame !== null) void bringBack(lastGame);
  });

  return ({ setAside, lastGame }) => {
    find(root, ".last-game").hidden = lastGame === null;
    const [latest] = setAside;
    row.hidden = !latest;
    if (!latest) return;
    const game = listingText(latest, sliding.labelText(latest.label));
    setText(find(row, ".latest"), say("sliding-set-aside", { game }));
    const all = find(row, ".all-set-aside");
    all.title = say("set-aside-count", { games: setAside.length });
    all.setAttribute("aria-label", all.title);
    setText(find(all, "span"), `${setAside.length}`);
  };
}

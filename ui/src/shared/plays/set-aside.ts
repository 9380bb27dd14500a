// The ways back to a game that has made room for another.
import type { GameName } from "../../bindings/GameName";
import type { PlayId } from "../../bindings/PlayId";
import type { EventOf, ListingOf } from "../backend/games";
import { find, findAll, fromHtml, fromTemplate, onClick, setText } from "../dom";
import type { GameEntry } from "../game-entry";
import { clockText } from "../i18n/format";
import { say } from "../i18n/messages";
import { announce } from "../widgets/announcer";
import { askFirst, type Dialog, openDialog } from "../widgets/dialog";
import { toast } from "../widgets/toast";
import html from "./set-aside.html?raw";
import { listingText } from "./words";

/** If these events have set a game aside, says so and offers it back until `signal` aborts. */
export function offerBack(
  events: EventOf<GameName>[],
  bringBack: (id: PlayId) => unknown,
  signal: AbortSignal,
): void {
  const event = events.find((it) => it.kind === "setAside");
  if (!event) return;
  const action = { label: say("bring-back"), run: () => bringBack(event.id) };
  toast(event.daily ? say("set-aside-daily") : say("set-aside-game"), { action, signal });
}

export interface SetAsideList<Game extends GameName> {
  game: GameEntry<Game>;
  listings(): ListingOf<Game>[];
  bringBack(id: PlayId): unknown;
  discard(id: PlayId): Promise<unknown>;
  signal: AbortSignal;
}

/** Lists the games that are set aside, to bring one back or, after asking, to delete it. */
export function openSetAside<Game extends GameName>(list: SetAsideList<Game>): Dialog {
  const body = fromHtml(html);
  const row = (listing: ListingOf<Game>): HTMLElement => {
    const item = fromTemplate(body, "template");
    const game = listingText(listing, list.game.labelText(listing.label));
    setText(find(item, "strong"), game);
    setText(find(item, "small"), clockText(listing.elapsed));
    find(item, ".progress").style.setProperty("--progress", `${listing.shareDone}`);
    find(item, ".icon-button").setAttribute("aria-label", say("set-aside-delete-named", { game }));
    onClick(item, ".set-aside-choose", () => {
      dialog.close();
      list.bringBack(listing.id);
    });
    onClick(item, ".icon-button", () => remove(listing.id, game));
    return item;
  };
  const draw = (): void => find(body, "ul").replaceChildren(...list.listings().map(row));
  const remove = async (id: PlayId, game: string): Promise<void> => {
    const sure = await askFirst({
      title: say("set-aside-delete-question"),
      text: say("set-aside-delete-warning", { game }),
      action: say("set-aside-delete"),
      signal: dialog.signal,
    });
    if (!sure) return;
    await list.discard(id);
    announce(say("set-aside-deleted"));
    draw();
    const [first] = findAll(body, "button");
    if (first) first.focus();
    else dialog.close();
  };
  draw();
  const dialog = openDialog({ title: say("set-aside-title"), body, signal: list.signal });
  return dialog;
}

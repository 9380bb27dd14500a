import type { Screen } from "../shared/router";
import { goToNewPuzzle, peek } from "./engine";
import { galleryScreen } from "./gallery/screen";
import { tableScreen } from "./table-screen";

export const jigsawScreen: Screen = async (root, visit) => {
  if (visit.page === "table") return tableScreen(root, visit);
  if (visit.arrival) {
    const reply = await (await peek(visit.signal)).act(visit.arrival);
    visit.signal.throwIfAborted();
    if (reply?.view.open && !reply.view.open.outcome) {
      return goToNewPuzzle(reply.events);
    }
  }
  return galleryScreen(root, visit);
};

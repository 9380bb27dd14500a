import type { Size } from "../bindings/jigsaw/Size";
import { navigate, type Screen } from "../shared/router";
import { deal } from "./dealing";
import { goToNewPuzzle, peek } from "./engine";
import { galleryScreen } from "./gallery/screen";
import { ask } from "./questions";
import { isPhone, isTooLargeHere } from "./sizes";
import { tableScreen } from "./table-screen";
import { tellTooLarge } from "./too-large";
import { wallScreen } from "./wall/screen";

/** Of a puzzle that was turned back at the table, until the gallery has said why. */
let turnedBack: Size | undefined;

export const jigsawScreen: Screen = async (root, visit) => {
  const { page, arrival, signal } = visit;
  if (page === "finished") return wallScreen(root, visit);
  if (page === "table") {
    const size = isPhone() ? (await peek(signal)).view.open?.size : undefined;
    if (!size || !isTooLargeHere(size)) return tableScreen(root, visit);
    turnedBack = size;
    return navigate("jigsaw");
  }
  let asked = turnedBack;
  turnedBack = undefined;
  if (arrival) {
    const engine = await peek(signal);
    if (arrival.kind === "playCode") {
      asked = (await ask(engine, { kind: "readCode", code: arrival.code }))?.setup.size;
    }
    const reply = asked && isTooLargeHere(asked) ? undefined : await deal(engine, arrival);
    signal.throwIfAborted();
    if (reply?.view.open && !reply.view.open.outcome) return goToNewPuzzle(reply.events);
  }
  await galleryScreen(root, visit);
  if (asked && isTooLargeHere(asked)) tellTooLarge(asked, signal);
};

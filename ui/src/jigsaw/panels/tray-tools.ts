// The buttons under a tray.
import type { Tray } from "../../bindings/jigsaw/Tray";
import { find, onClick } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { cameIntoView } from "../../shared/input/presses";
import { askForName } from "../../shared/widgets/name-dialog";
import type { Engine } from "../engine";
import type { Controls } from "../input/controls";
import { sortIntoTrays, tipOut } from "../input/stowing";
import { trayName } from "../model/trays";
import type { Pause } from "./pause";

const LONGEST_NAME = 60;
/** The box lid's place is in thousandths. */
const MIDDLE = 500;

export function wireTrayTools(
  main: HTMLElement,
  engine: Engine,
  { moves, dock }: Controls,
  pause: Pause,
  signal: AbortSignal,
): void {
  const tools = find(main, ".jigsaw-tray-tools");
  const { surface } = moves;
  const { scene, viewport, tray } = surface;
  const onTray = (selector: string, run: (open: Tray) => unknown): void =>
    onClick(tools, selector, () => dock.openTray && run(dock.openTray));

  onClick(tools, ".jigsaw-sort-trays", async () => {
    const [first] = await sortIntoTrays(moves);
    if (!first) return;
    dock.showTrayOf(first);
    if (!scene.strip && !viewport.saved) viewport.fit();
  });
  onClick(tools, ".jigsaw-by-shape", () =>
    engine.act({ kind: "setByShape", on: !engine.view.options.byShape }),
  );
  onClick(tools, ".jigsaw-tip", () => {
    const [{ contents }, { lid }] = [tray, engine.view.options];
    if (scene.strip && contents.length > 0) dock.close();
    return tipOut(moves, contents, lid.open && lid.across > MIDDLE ? "left" : "right");
  });
  onTray(".jigsaw-rename", (open) => {
    const save = (name: string) => engine.act({ kind: "renameTray", tray: open.id, name });
    const names = { name: open.name ?? "", blank: trayName({ ...open, name: null }) };
    const title = say("jigsaw-tray-rename-title");
    const dialog = askForName({ title, ...names, longest: LONGEST_NAME, save, signal });
    pause.behind(dialog, { showsTable: true });
  });
  onTray(".jigsaw-remove", async (open) => {
    // The button now stands for the next tray.
    cameIntoView(tools);
    await moves.act({ kind: "removeTray", tray: open.id });
    surface.findWaitingPieces();
    moves.note(say("jigsaw-tray-removed", { tray: trayName(open) }));
  });
}

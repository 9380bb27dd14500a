import type { Felt } from "../../bindings/jigsaw/Felt";
import { choiceButtons, element, fromHtml } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { switchRow } from "../../shared/widgets/option-rows";
import { type Engine, peek } from "../engine";
import "../render/felt.css";
import html from "./options.html?raw";

/** How the table looks. These change at once, in the middle of a puzzle too. */
export function tableOptions(engine: Engine, offersOutlines = true): HTMLElement[] {
  const { ghost, felt, lid, outlines, clockHidden } = engine.view.options;
  const felts = fromHtml(html);
  const showFelt = choiceButtons<Felt>(felts, (felt) => {
    showFelt(felt);
    void engine.act({ kind: "setFelt", felt });
  });
  showFelt(felt);
  const setGhost = (on: boolean) => engine.act({ kind: "setGhost", on });
  const setLid = (open: boolean) => engine.act({ kind: "setLid", lid: { ...lid, open } });
  const setOutlines = (on: boolean) => engine.act({ kind: "setOutlines", on });
  const setClock = (on: boolean) => engine.act({ kind: "setClockHidden", on: !on });
  return [
    switchRow(say("jigsaw-ghost"), say("jigsaw-ghost-detail"), ghost, setGhost),
    ...(offersOutlines
      ? [switchRow(say("jigsaw-outlines"), say("jigsaw-outlines-detail"), outlines, setOutlines)]
      : []),
    switchRow(say("jigsaw-lid"), say("jigsaw-lid-detail"), lid.open, setLid),
    switchRow(say("jigsaw-clock"), say("jigsaw-clock-detail"), !clockHidden, setClock),
    felts,
  ];
}

export function rotationOption(engine: Engine): HTMLElement {
  const setRotation = (on: boolean) => engine.act({ kind: "setRotation", on });
  const { rotation } = engine.view.options;
  return switchRow(say("jigsaw-rotation"), say("jigsaw-rotation-detail"), rotation, setRotation);
}

export async function settingsRows(signal: AbortSignal): Promise<HTMLElement> {
  const engine = await peek(signal);
  return element("div", "", rotationOption(engine), ...tableOptions(engine));
}

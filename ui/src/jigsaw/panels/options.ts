import type { Felt } from "../../bindings/jigsaw/Felt";
import { choiceButtons, element, fromHtml } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { switchRow } from "../../shared/widgets/option-rows";
import { type Engine, peek } from "../engine";
import "../render/felt.css";
import html from "./options.html?raw";

/** How the table looks. These change at once, in the middle of a puzzle too. */
export function tableOptions(engine: Engine): HTMLElement[] {
  const { ghost, felt, lid } = engine.view.options;
  const felts = fromHtml(html);
  const showFelt = choiceButtons<Felt>(felts, (felt) => {
    showFelt(felt);
    void engine.act({ kind: "setFelt", felt });
  });
  showFelt(felt);
  const setGhost = (on: boolean) => engine.act({ kind: "setGhost", on });
  const setLid = (open: boolean) => engine.act({ kind: "setLid", lid: { ...lid, open } });
  return [
    switchRow(say("jigsaw-ghost"), say("jigsaw-ghost-detail"), ghost, setGhost),
    switchRow(say("jigsaw-lid"), say("jigsaw-lid-detail"), lid.open, setLid),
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

// More sizes and cuts: all that can be chosen for a new puzzle, beyond the first screen's sizes.
import type { Sample } from "../../bindings/jigsaw/Sample";
import type { Setup } from "../../bindings/jigsaw/Setup";
import type { Style } from "../../bindings/jigsaw/Style";
import { choiceButtons, element, find, fromHtml, fromTemplate, setText } from "../../shared/dom";
import { numberText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { type Choice, pictureTitle, pictureUrl } from "../../shared/pictures";
import { showAndAnnounce } from "../../shared/widgets/announcer";
import { dialogIsOpen, openDialog } from "../../shared/widgets/dialog";
import type { Engine } from "../engine";
import { rotationOption } from "../panels/options";
import { ask, prospectOf } from "../questions";
import { FEWEST_PIECES, isPhone, MOST_ON_A_PHONE, MOST_PIECES, piecesOf } from "../sizes";
import { readCount } from "./count";
import html from "./more.html?raw";
import { drawSample } from "./sample";
import "./more.css";

/** The first screen has the rest. */
const SUGGESTIONS = [12, 50, 2000, 5000, 10_000];

function cutButton(form: HTMLElement, sample: Sample, { picture }: Choice): HTMLElement {
  const { style } = sample;
  const button = fromTemplate(form, "template");
  button.setAttribute("value", style);
  find(button, "img", HTMLImageElement).src = pictureUrl(picture, "thumb");
  drawSample(find(button, ".jigsaw-sample"), sample);
  find(button, "strong").textContent = say("jigsaw-cut-name", { style });
  find(button, "small").textContent = say("jigsaw-cut-detail", { style });
  return button;
}

async function realCountText(engine: Engine, example: Choice, setup: Setup): Promise<string> {
  const prospect = await prospectOf(engine, example, setup);
  if (!prospect) return "";
  const { pieces, sharpUpTo: most } = prospect;
  const title = pictureTitle(example.picture);
  return most !== null && pieces > most
    ? say("jigsaw-count-real-soft", { title, pieces, most })
    : say("jigsaw-count-real", { title, pieces });
}

/** The samples are cut from the `example`. */
export async function openMore(
  engine: Engine,
  example: Choice,
  signal: AbortSignal,
): Promise<void> {
  const subject = example.picture.kind === "builtIn" ? example.picture.name : null;
  const samples = (await ask(engine, { kind: "samples", subject }))?.samples;
  if (!samples || dialogIsOpen()) return;
  const form = fromHtml(html);
  const field = find(form, "input", HTMLInputElement);
  const mostHere = isPhone() ? MOST_ON_A_PHONE : MOST_PIECES;
  let { style } = engine.view.options;
  const most = (): number =>
    Math.min(mostHere, samples.find((it) => it.style === style)?.mostPieces ?? mostHere);
  const typed = (): number | undefined => {
    const count = readCount(field.value) ?? 0;
    return count >= FEWEST_PIECES && count <= most() ? count : undefined;
  };

  /** A count that is only half typed is no mistake yet. */
  const showProblem = (isFinal: boolean): void => {
    const isWrong = isFinal ? !typed() : (readCount(field.value) ?? 0) > most();
    const range = { fewest: FEWEST_PIECES, most: most() };
    showAndAnnounce(find(form, ".problem"), isWrong ? say("jigsaw-count-range", range) : "");
    field.setAttribute("aria-invalid", `${isWrong}`);
  };
  const limitText = (): string => {
    if (most() < mostHere) return say("jigsaw-count-cut-limit", { most: most() });
    return isPhone() ? say("jigsaw-count-phone-limit", { most: most() }) : "";
  };
  const show = async (): Promise<void> => {
    const count = typed();
    showCut(style);
    showSuggestion(`${count}`);
    showProblem(false);
    for (const button of suggestions) button.disabled = Number(button.value) > most();
    setText(find(form, "#jigsaw-count-limit"), limitText());
    const setup = { size: `${count ?? 0}`, style, rotation: false } as const;
    const text = count ? await realCountText(engine, example, setup) : "";
    if (count === typed()) showAndAnnounce(find(form, "#jigsaw-count-real"), text);
  };
  const fill = (count: number): void => {
    field.value = numberText(count);
    void show();
  };

  const suggestions = SUGGESTIONS.filter((count) => count <= mostHere).map((count) =>
    Object.assign(element("button", "", numberText(count)), { type: "button", value: `${count}` }),
  );
  find(form, ".segmented").append(...suggestions);
  const showSuggestion = choiceButtons(find(form, ".segmented"), (count) => fill(Number(count)));
  const cuts = find(form, ".jigsaw-cuts");
  cuts.append(...samples.map((sample) => cutButton(form, sample, example)));
  const showCut = choiceButtons<Style>(cuts, (chosen) => {
    style = chosen;
    void engine.act({ kind: "setStyle", style });
    if ((readCount(field.value) ?? 0) > most()) fill(most());
    else void show();
  });
  find(form, ".dialog-actions").before(rotationOption(engine));
  field.addEventListener("input", show);
  field.addEventListener("change", () => showProblem(true));
  field.addEventListener("focus", () => field.select());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showProblem(true);
    if (typed()) dialog.close();
    else field.focus();
  });
  fill(piecesOf(engine.view.options.size));

  const dialog = openDialog({ title: say("jigsaw-more"), body: form, signal, className: "cuts" });
  await dialog.closed;
  const count = typed();
  if (count) await engine.act({ kind: "setSize", size: `${count}` });
}

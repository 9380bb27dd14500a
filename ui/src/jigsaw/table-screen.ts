import type { View } from "../bindings/jigsaw/View";
import { report } from "../shared/backend/errors";
import { openGame } from "../shared/backend/session";
import { find, findAll, fromHtml, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { loadLibrary, offerFrame, pictureTitle, pictureUrl } from "../shared/pictures";
import { showPlayNote } from "../shared/plays/words";
import { navigate, type Screen } from "../shared/router";
import { appBar } from "../shared/widgets/app-bar";
import { type Event, goToTable, offerSetAside } from "./engine";
import { frameAgain } from "./framing";
import { Pause } from "./panels/pause";
import "./render/felt.css";
import help from "./help.html?raw";
import { boardOf, FEW_PIECES } from "./model/pieces";
import { holdToPreview } from "./panels/preview";
import { celebrate, showResult } from "./panels/result";
import { prepareScene } from "./render/prepare";
import "./render/surface.css";
import "./table.css";
import { blendIn } from "./model/colours";
import dock from "./panels/dock.html?raw";
import { keepToolsInOneRow, startAgain, statusOf } from "./panels/tools";
import { type Playing, startPlaying } from "./playing";
import html from "./table.html?raw";

/** A table that is ready within this time appears whole, with no progress bar before it. */
const PATIENCE_MILLIS = 200;
/** In the light theme. */
const PLAIN_FELT_LIGHTNESS = 0.86;

export const tableScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const area = find(main, ".jigsaw-area");
  find(area, ".jigsaw-stage").after(fromHtml(dock));
  const showStatus = statusOf(main, signal);
  let playing: Playing | undefined;

  const show = (events: Event[], { open, options }: View): void => {
    if (!open || open.id !== puzzle?.id) return;
    showStatus(open, open.clockRuns && !engine.held);
    const recoloured = main.dataset.felt !== options.felt;
    main.dataset.felt = options.felt;
    main.classList.toggle("clock-hidden", options.clockHidden);
    if (open.outcome && !main.classList.contains("finished")) {
      showResult(main, engine, open, open.outcome, signal);
      main.classList.add("finished");
    }
    if (!playing) return;
    const isCovered = open.paused || (pause.holdsPlay && !pause.showsTable && !open.outcome);
    main.dataset.state = isCovered ? "paused" : "playing";
    playing.show(events, open, options);
    if (recoloured) playing.surface.repaint();
    if (open.outcome && events.some(({ kind }) => kind === "finished")) {
      playing.surface.viewport.fit();
      playing.surface.closeSeams(signal);
      celebrate(main, open.outcome, signal);
    }
  };
  // The time that it takes to cut the pieces is not the player's.
  const cutting = new AbortController();
  const engine = await openGame("jigsaw", { signal, show, heldUntil: cutting.signal });
  const pause = new Pause(main, engine);
  const puzzle = engine.view.open;
  if (!puzzle) return navigate("jigsaw");

  if (puzzle.picture.kind === "photo") await loadLibrary();

  const bar = appBar({
    title: pictureTitle(puzzle.picture),
    help,
    signal,
    code: () => puzzle.code,
    whyNoCode: say("jigsaw-no-code"),
    onDialog: (dialog) => pause.behind(dialog),
  });
  root.append(bar, main);
  keepToolsInOneRow(main, signal);
  showPlayNote(bar, puzzle);
  offerSetAside(engine, signal);
  const board = boardOf(puzzle);
  main.style.setProperty("--shape", `${board.right / board.bottom}`);
  main.style.setProperty("--picture", `url("${pictureUrl(puzzle.picture, "play")}")`);
  main.classList.toggle("many-pieces", puzzle.pieces > FEW_PIECES);
  main.dataset.state = "loading";
  show([], engine.view);
  for (const button of findAll(main, ".jigsaw-leave")) {
    button.addEventListener("click", () => navigate("jigsaw"));
  }
  onClick(main, ".jigsaw-retry", goToTable);
  onClick(main, ".jigsaw-again", () => startAgain(engine));

  const setUp = async (): Promise<void> => {
    const meter = find(main, ".jigsaw-loading .progress");
    const progress = (share: number): void => meter.style.setProperty("--progress", `${share}`);
    const scene = await prepareScene(engine, puzzle, area, progress, signal);
    if (!scene) {
      main.dataset.state = "missing";
      return;
    }
    main.classList.toggle("pale-pieces", blendIn(scene.colours, PLAIN_FELT_LIGHTNESS));
    playing = startPlaying(main, engine, scene, puzzle, pause, signal);
    holdToPreview(find(main, ".jigsaw-peek"), find(main, ".jigsaw-preview"), signal);
    onClick(main, ".jigsaw-pause", () => pause.set(main.dataset.state !== "paused"));
    onClick(main, ".jigsaw-paused button", () => pause.set(false));
    cutting.abort();
    await pause.afterCutting(signal);
    offerFrame(puzzle.picture, () => frameAgain(engine, puzzle, pause, signal), signal);
  };
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MILLIS));
  await Promise.race([setUp().catch(report), patience]);
};

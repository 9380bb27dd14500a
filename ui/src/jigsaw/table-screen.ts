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
import { followWheel } from "./input/wheel";
import { Pause } from "./panels/pause";
import "./render/felt.css";
import help from "./help.html?raw";
import { followKeys } from "./input/keyboard";
import { Moves } from "./input/moves";
import { followPointers } from "./input/pointer";
import { boardOf } from "./model/pieces";
import { holdToPreview } from "./panels/preview";
import { celebrate, showResult } from "./panels/result";
import { prepareScene } from "./render/prepare";
import { Surface } from "./render/surface";
import "./render/surface.css";
import "./table.css";
import type { Lid } from "../bindings/jigsaw/Lid";
import { blendIn, pieceColours } from "./model/colours";
import { boxLid } from "./panels/lid";
import { startAgain, statusOf, wireTools } from "./panels/tools";
import html from "./table.html?raw";

/** A table that is ready within this time appears whole, with no progress bar before it. */
const PATIENCE_MILLIS = 200;
/** Up to this many, the box lid has no button of its own. */
const FEW_PIECES = 36;
/** In the light theme. */
const PLAIN_FELT_LIGHTNESS = 0.86;

export const tableScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const area = find(main, ".jigsaw-area");
  const showStatus = statusOf(main, signal);
  let moves: Moves | undefined;
  let showLid: ((lid: Lid) => void) | undefined;

  const show = (events: Event[], { open, options }: View): void => {
    if (!open || open.id !== puzzle?.id) return;
    showStatus(open, open.clockRuns && !engine.held);
    const recoloured = main.dataset.felt !== options.felt;
    main.dataset.felt = options.felt;
    if (open.outcome && !main.classList.contains("finished")) {
      showResult(main, open, open.outcome, signal);
      main.classList.add("finished");
    }
    if (!moves) return;
    const isCovered = open.paused || (engine.held && !pause.showsTable && !open.outcome);
    main.dataset.state = isCovered ? "paused" : "playing";
    showLid?.(options.lid);
    moves.surface.show(open, options.ghost);
    moves.show(events, open);
    if (recoloured) moves.surface.repaint();
    if (open.outcome && events.some(({ kind }) => kind === "finished")) {
      moves.surface.viewport.fit();
      moves.surface.closeSeams(signal);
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
  showPlayNote(bar, puzzle);
  offerSetAside(engine, signal);
  const board = boardOf(puzzle.grid);
  main.style.setProperty("--shape", `${board.right / board.bottom}`);
  main.style.setProperty("--picture", `url("${pictureUrl(puzzle.picture, "play")}")`);
  main.classList.toggle("many-pieces", puzzle.grid.columns * puzzle.grid.rows > FEW_PIECES);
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
    const colours = pieceColours(scene.pieces, scene.artwork);
    main.classList.toggle("pale-pieces", blendIn(colours, PLAIN_FELT_LIGHTNESS));
    showLid = boxLid(main, scene.pieces.board, engine, signal);
    const look = (camera: typeof puzzle.camera) => engine.act({ kind: "look", camera });
    moves = new Moves(engine, new Surface(area, scene, puzzle, look, signal), puzzle, signal);
    followWheel(moves, signal);
    followKeys(root, moves, followPointers(moves, signal), signal);
    wireTools(main, engine, moves, pause, signal);
    holdToPreview(find(main, ".jigsaw-peek"), find(main, ".jigsaw-preview"), signal);
    onClick(main, ".jigsaw-pause", () => pause.set(main.dataset.state !== "paused"));
    onClick(main, ".jigsaw-paused button", () => pause.set(false));
    cutting.abort();
    await pause.afterCutting();
    offerFrame(puzzle.picture, () => frameAgain(engine, puzzle, pause, signal), signal);
  };
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MILLIS));
  await Promise.race([setUp().catch(report), patience]);
};

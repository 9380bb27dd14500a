import type { Action } from "../bindings/jigsaw/Action";
import type { Event } from "../bindings/jigsaw/Event";
import type { View } from "../bindings/jigsaw/View";
import { report } from "../shared/backend/errors";
import { openGame } from "../shared/backend/session";
import { find, findAll, fromHtml, onClick } from "../shared/dom";
import { loadLibrary, pictureTitle, pictureUrl } from "../shared/pictures";
import { navigate, type Screen } from "../shared/router";
import { appBar } from "../shared/widgets/app-bar";
import { type Dialog, dialogIsOpen } from "../shared/widgets/dialog";
import { goToTable } from "./engine";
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
import { startAgain, statusOf, wireTools } from "./panels/tools";
import html from "./table.html?raw";

/** A table that is ready within this time appears whole, with no progress bar before it. */
const PATIENCE_MILLIS = 200;

export const tableScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const area = find(main, ".jigsaw-area");
  const showStatus = statusOf(main, signal);
  let moves: Moves | undefined;

  const show = (events: Event[], { open, options }: View): void => {
    if (!open || open.id !== puzzle?.id) return;
    showStatus(open);
    const recoloured = main.dataset.felt !== options.felt;
    main.dataset.felt = options.felt;
    if (open.outcome) {
      showResult(main, open, open.outcome);
      main.classList.add("finished");
    }
    if (!moves) return;
    main.dataset.state = open.running || open.outcome ? "playing" : "paused";
    moves.surface.show(open, options.ghost);
    moves.show(events, open);
    if (recoloured) moves.surface.repaint();
    if (open.outcome && events.some(({ kind }) => kind === "finished")) {
      moves.surface.viewport.fit();
      moves.surface.closeSeams(signal);
      celebrate(main, open.outcome, signal);
    }
  };
  const engine = await openGame<Action, Event, View>("jigsaw", { signal, show });
  const puzzle = engine.view.open;
  if (!puzzle) return navigate("jigsaw");

  if (puzzle.picture.kind === "photo") await loadLibrary();

  const pauseFor = async ({ closed }: Dialog): Promise<void> => {
    if (main.dataset.state === "paused") return;
    void engine.act({ kind: "pause" });
    await closed;
    // While the pieces are being cut, the clock is for the set-up to start.
    if (moves && !signal.aborted) void engine.act({ kind: "run" });
  };
  const setRunning = async (running: boolean): Promise<void> => {
    await engine.act({ kind: running ? "run" : "pause" });
    find(main, running ? ".jigsaw-stage" : ".jigsaw-paused button").focus();
  };
  const title = `${puzzle.origin.kind === "daily" ? "Daily: " : ""}${pictureTitle(puzzle.picture)}`;
  const code = (): string | null => puzzle.code;
  const whyNoCode =
    "A puzzle from your own photo has no code, since the photo stays on this device.";
  root.append(appBar({ title, help, signal, code, whyNoCode, onDialog: pauseFor }), main);
  const board = boardOf(puzzle.grid);
  main.style.setProperty("--shape", `${board.right / board.bottom}`);
  main.style.setProperty("--picture", `url("${pictureUrl(puzzle.picture, "play")}")`);
  main.dataset.state = "loading";
  show([], engine.view);
  for (const button of findAll(main, ".jigsaw-leave")) {
    button.addEventListener("click", () => navigate("jigsaw"));
  }
  onClick(main, ".jigsaw-retry", goToTable);
  onClick(main, ".jigsaw-again", () => startAgain(engine));

  const setUp = async (): Promise<void> => {
    // The time that it takes to cut the pieces is not the player's.
    if (puzzle.running) void engine.act({ kind: "pause" });
    const bar = find(main, ".jigsaw-loading .progress");
    const progress = (share: number): void => bar.style.setProperty("--progress", `${share}`);
    const scene = await prepareScene(engine, puzzle, area, progress, signal);
    if (!scene) {
      main.dataset.state = "missing";
      return;
    }
    const look = (camera: typeof puzzle.camera) => engine.act({ kind: "look", camera });
    moves = new Moves(engine, new Surface(area, scene, puzzle, look, signal), puzzle, signal);
    followKeys(moves, followPointers(moves, signal), signal);
    wireTools(main, engine, moves, signal);
    holdToPreview(find(main, ".jigsaw-peek"), find(main, ".jigsaw-preview"), signal);
    onClick(main, ".jigsaw-pause", () => setRunning(!moves?.isActive));
    onClick(main, ".jigsaw-paused button", () => setRunning(true));
    if (dialogIsOpen()) await engine.act({ kind: "pause" });
    else await setRunning(true);
  };
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MILLIS));
  await Promise.race([setUp().catch(report), patience]);
};

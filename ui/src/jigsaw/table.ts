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
import "./felt.css";
import help from "./help.html?raw";
import { followKeys } from "./keyboard";
import { boardOf } from "./pieces";
import { Play } from "./play";
import { followPointers } from "./pointer";
import { prepareScene } from "./prepare";
import { holdToPreview } from "./preview";
import { celebrate, showResult } from "./result";
import { Stage } from "./stage";
import "./stage.css";
import "./table.css";
import html from "./table.html?raw";
import { startAgain, statusOf, wireTools } from "./tools";

/** A table that is ready within this time appears whole, with no progress bar before it. */
const PATIENCE_MILLIS = 200;

export const tableScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const area = find(main, ".jigsaw-area");
  const showStatus = statusOf(main, signal);
  let play: Play | undefined;

  const show = (events: Event[], { open, options }: View): void => {
    if (!open || open.id !== puzzle?.id) return;
    showStatus(open);
    const recoloured = main.dataset.felt !== options.felt;
    main.dataset.felt = options.felt;
    if (open.outcome) {
      showResult(main, open, open.outcome);
      main.classList.add("finished");
    }
    if (!play) return;
    main.dataset.state = open.running || open.outcome ? "playing" : "paused";
    play.stage.show(open, options.ghost);
    play.show(events, open);
    if (recoloured) play.stage.repaint();
    if (open.outcome && events.some(({ kind }) => kind === "finished")) {
      play.stage.viewport.fit();
      play.stage.closeSeams(signal);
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
    if (play && !signal.aborted) void engine.act({ kind: "run" });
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
    play = new Play(engine, new Stage(area, scene, puzzle, look, signal), puzzle, signal);
    followKeys(play, followPointers(play, signal), signal);
    wireTools(main, engine, play, signal);
    holdToPreview(find(main, ".jigsaw-peek"), find(main, ".jigsaw-preview"), signal);
    onClick(main, ".jigsaw-pause", () => setRunning(!play?.isActive));
    onClick(main, ".jigsaw-paused button", () => setRunning(true));
    if (dialogIsOpen()) await engine.act({ kind: "pause" });
    else await setRunning(true);
  };
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MILLIS));
  await Promise.race([setUp().catch(report), patience]);
};

// Joins a prepared table to its controls, and keeps both in step with the engine.
import type { Options } from "../bindings/jigsaw/Options";
import type { PuzzleView } from "../bindings/jigsaw/PuzzleView";
import { find } from "../shared/dom";
import type { Engine, Event } from "./engine";
import { Aids } from "./input/aids";
import { followKeys } from "./input/keyboard";
import { Moves } from "./input/moves";
import { followPointers } from "./input/pointer";
import { followWheel } from "./input/wheel";
import { FEW_PIECES } from "./model/pieces";
import { isHidden, type Scene } from "./model/scene";
import { Dock } from "./panels/dock";
import { boxLid } from "./panels/lid";
import type { Pause } from "./panels/pause";
import { wireTools } from "./panels/tools";
import { wireTrayTools } from "./panels/tray-tools";
import { Surface } from "./render/surface";

export interface Playing {
  surface: Surface;
  show(events: Event[], puzzle: PuzzleView, options: Options): void;
}

export function startPlaying(
  main: HTMLElement,
  engine: Engine,
  scene: Scene,
  first: PuzzleView,
  pause: Pause,
  signal: AbortSignal,
): Playing {
  const look = (camera: PuzzleView["camera"]) => engine.act({ kind: "look", camera });
  const surface = new Surface(find(main, ".jigsaw-area"), scene, first, look, signal);
  const moves = new Moves(engine, surface, pause, signal);
  const dock = new Dock(main, engine, moves, signal);
  const aids = new Aids(moves, dock);
  const controls = { moves, aids, dock };
  const showLid = boxLid(main, surface, engine, signal);
  followWheel(moves, signal);
  followKeys(main.parentElement ?? main, controls, followPointers(controls, signal), signal);
  wireTools(main, engine, controls, pause, signal);
  wireTrayTools(main, engine, controls, pause, signal);

  let { edition } = first;
  /** Returns how many pieces the changes have hidden. */
  const follow = (events: Event[], puzzle: PuzzleView): number => {
    let hidden = 0;
    for (const event of events) {
      if (event.kind !== "changed" && event.kind !== "surveyed") continue;
      const seen = scene.pieces.touchedBy(event.change).filter((it) => !isHidden(scene, it));
      surface.apply(event.change);
      hidden += seen.filter((piece) => isHidden(scene, piece)).length;
      edition = event.kind === "changed" ? edition + 1 : puzzle.edition;
    }
    // A reply was lost, or the game was put back to its last save.
    if (edition !== puzzle.edition) void engine.act({ kind: "survey" });
    edition = puzzle.edition;
    return hidden;
  };

  let isMakingRoom = false;
  const makeRoom = async (): Promise<void> => {
    if (isMakingRoom || !surface.puzzle.needsRoom || scene.strip || !moves.isActive) return;
    isMakingRoom = true;
    await engine.act({ kind: "makeRoom" });
    isMakingRoom = false;
  };
  surface.onResize.push(makeRoom);

  return {
    surface,
    show(events, puzzle, { ghost, outlines, lid }) {
      surface.puzzle = puzzle;
      const { edgesOnly, pieces, trays } = puzzle;
      main.classList.toggle("has-trays", trays.length > 0);
      surface.setLooks({ ghost, edgesOnly, outlines: outlines && pieces <= FEW_PIECES });
      const hidden = follow(events, puzzle);
      showLid(lid);
      dock.refill();
      moves.show(events);
      aids.show(events, hidden);
      void makeRoom();
    },
  };
}

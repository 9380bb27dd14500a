import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { launchWithOrca } from "../support/orca";
import { inStep } from "../support/sliding";

const SOLVED = "123456780";
/** Where the tile that each key moves lies from the gap, in rows and columns. */
const KEYS = { Up: [1, 0], Down: [-1, 0], Left: [0, 1], Right: [0, -1] };

/** A shortest solution, as the key and the tile of each move. */
function solve(start: string) {
  const ways = new Map<string, [key: string, tile: string][]>([[start, []]]);
  for (const [board, moves] of ways) {
    if (board === SOLVED) return moves;
    const gap = board.indexOf("0");
    for (const [key, [down, across]] of Object.entries(KEYS)) {
      const column = (gap % 3) + across;
      const tile = column >= 0 && column < 3 && board[gap + down * 3 + across];
      if (!tile) continue;
      const next = board.replace(/./g, (it) => ({ 0: tile, [tile]: "0" })[it] ?? it);
      if (!ways.has(next)) ways.set(next, [...moves, [key, tile]]);
    }
  }
}

test("the coach is heard, and leaves the player at the board", async () => {
  const { orca } = await launchWithOrca({ saves: { sliding: prepared("sliding", "under-way") } });
  await orca.tabTo("Sliding Puzzle");
  await orca.press("Return", "Sliding Puzzle · Board", "Back at Medium 4×4");
  await orca.tabTo("Coach");
  await orca.press("Return", "Learn with the coach? dialog", "sets no record", "Coach me");
  await orca.press("Return", "Place a tile dialog", "Finish one row at a time");
  await orca.press("Escape", "Sliding Puzzle · Board");
});

test("a sliding puzzle is read and won by ear", async () => {
  const { app, orca } = await launchWithOrca();
  await orca.tabTo("Sliding Puzzle");
  await orca.press("Return", "Sliding Puzzle · Board", "H gives a hint");
  await orca.press("h", /[Ss]huffle/);
  await orca.tabTo("Easy", "shift+Tab");
  await orca.press("Return", "Easy 3×3, in order");
  await orca.tabTo("Board");
  await orca.press("r", "Row 1: 1, 2, 3. Row 2: 4, 5, 6. Row 3: 7, 8, gap.");
  await orca.press("shift+Up", "Tile 6, row 2, column 3");
  await orca.press("shift+Left", "Tile 5, row 2, column 2");
  await orca.press("shift+Down", "Tile 8, row 3, column 2");
  await orca.press("shift+Down", "Edge of the board");
  await orca.press("shift+Down", "Edge of the board");
  await orca.press("shift+Right", "Gap, row 3, column 3");
  expect((await app.view("sliding")).board.join("")).toBe(SOLVED);
  await orca.press("Up", "Nothing can slide that way");

  await orca.tabTo("Shuffle");
  await orca.press("Return", "Shuffled. The gap is at", "Sliding Puzzle · Board");
  await inStep(app);
  await orca.press("h", /Slide tile \d \w+\. 2 hints left/);
  const rows = await orca.press("r", /Row 3: .*\./);
  const moves = solve(
    rows
      .replace(/Row \d/g, "")
      .replace("gap", "0")
      .replace(/\D/g, ""),
  );
  for (const [made, [key, tile]] of moves.entries()) {
    const said = `Tile ${tile} ${key.toLowerCase()}`;
    if (made < moves.length - 1) await orca.press(key, said);
    else await orca.press(key, said, "Congratulations", `Moves ${moves.length}`);
    if (made > 0) continue;
    await orca.press("p", "Paused");
    await orca.press("p", "Resumed");
  }
  await orca.press("Escape", "Result push button");
});

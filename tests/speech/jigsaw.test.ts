import { expect, test } from "vitest";
import { launchWithOrca, type Orca } from "../support/orca";

const PIECE = /\d+ of \d+\. \w+ piece, /;
const HINT = /It goes in row (\d+), column (\d+)/;
const PLACE = /Over row (\d+), column (\d+), \w+/;

const cellIn = (said: string, pattern: RegExp) => said.match(pattern).slice(1).map(Number);

async function startPuzzle(style: string) {
  const { app, orca } = await launchWithOrca();
  await app.act("jigsaw", { kind: "setStyle", style });
  await app.act("jigsaw", { kind: "setSize", size: "12" });
  await orca.tabTo("Jigsaw");
  await orca.press("Return", "landmark Jigsaw");
  await orca.tabTo("Harbour");
  await orca.press("Return", "Jigsaw table", "H gives a hint");
  return { orca, pieces: (await app.view("jigsaw")).open.pieces };
}

/** Asks where the chosen piece goes, and carries it there. */
async function carryHome(orca: Orca) {
  const [toRow, toColumn] = cellIn(await orca.press("h", HINT), HINT);
  let said = await orca.press("Return", "Picked up", PLACE);
  for (;;) {
    const [row, column] = cellIn(said, PLACE);
    if (row !== toRow) said = await orca.press(row < toRow ? "Down" : "Up", PLACE);
    else if (column !== toColumn)
      said = await orca.press(column < toColumn ? "Right" : "Left", PLACE);
    else return;
  }
}

test.each(["hexagon", "wooden"])("a %s jigsaw is sorted and finished by ear", async (style) => {
  const { orca, pieces } = await startPuzzle(style);
  await orca.press("t", "There are no trays yet");
  await orca.press("Right", PIECE);
  await orca.press("1", "1 piece is now in “Tray 1”", PIECE);
  await orca.press("t", "The trays are closed");
  await orca.press("t", "Tray 1, 1 piece");
  await orca.press("f", "The arrows choose an empty place", PLACE);
  await orca.press("Return", "One of the pieces in the tray fits there", PIECE);

  for (let placed = 1; placed <= pieces; placed++) {
    await carryHome(orca);
    const next = placed < pieces ? [PIECE] : ["The picture is complete", /Finished in \d+:\d\d/];
    await orca.press("Return", `It fits. ${placed} of ${pieces} placed`, ...next);
  }
  expect(await orca.tabTo("push button")).toContain("Play again");
});

import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { xdotool } from "../support/desktop";
import { launchWithOrca } from "../support/orca";

test("screens, dialogs and their messages are spoken", async () => {
  const { orca } = await launchWithOrca({ saves: { sliding: prepared("sliding", "nearly-won") } });
  expect(await orca.tabTo("Sliding Puzzle")).toMatch(/\d+ moves · Continue push button/);
  await orca.tabTo("Previous month");
  await orca.press("Return", /[A-Z]\w+ \d{4}/);

  await orca.tabTo("Game code");
  await orca.press("Return", "Game code dialog", "entry");
  await xdotool("type", "nonsense");
  await orca.press("Return", /notification .*code/);
  await orca.press("Escape", "Game code push button");

  await orca.tabTo("Settings", "shift+Tab");
  await orca.press("Return", "landmark Settings");
  await orca.tabTo("How to play", "shift+Tab");
  await orca.press("Return", "How to play dialog", "saved at once", "under Earlier states");
  await orca.press("Escape", "How to play push button");
  await orca.press("Escape", "landmark Parlor");
});

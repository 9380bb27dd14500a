import { expect, test } from "vitest";
import { prepared } from "../support/data";
import {
  inOpenTray,
  middleOf,
  putDown,
  puzzleOf,
  shifted,
  startTurned,
  survey,
  tableReady,
} from "../support/jigsaw";
import { DEVICES, launchTouch } from "../support/touch";

test.each(["classic", "hexagon", "wooden"])(
  "a turned %s puzzle is finished by touch, with the page reloaded on the way",
  async (style) => {
    const app = await launchTouch(DEVICES.phone, { settings: { motion: "reduced" } });
    await startTurned(app, style, "6");
    const { pieces, turns } = await puzzleOf(app);
    for (let done = 0; done < pieces; done++) {
      if (done === 3) {
        await app.page.reload();
        await app.go("jigsaw/table");
        await tableReady(app);
      }
      const [from] = await inOpenTray(app);
      const table = await survey(app);
      for (let { turn } = table.groupOf(from.piece); turn % turns !== 0; turn++) {
        await app.drag(from);
        await expect
          .poll(async () => (await survey(app)).groupOf(from.piece).turn)
          .toBe((turn + 1) % turns);
      }
      await app.drag(from, shifted(from, 0, -70), table.home(from.piece));
      await expect.poll(async () => (await puzzleOf(app)).joins).toBe(done + 1);
      await putDown(app);
    }
    await app.waitFor(".jigsaw-result");
  },
);

test("a tap straight after a quick drag opens the trays, and a piece is dragged to a new one", async () => {
  const app = await launchTouch(DEVICES.phone, {
    saves: { jigsaw: prepared("jigsaw", "hundred") },
  });
  await app.go("jigsaw/table");
  await tableReady(app);
  const [first] = await inOpenTray(app);
  await app.drag(first, shifted(first, 0, -300));
  await app.press("Trays");
  await app.waitFor(".jigsaw-tabs");
  const [from] = await inOpenTray(app);
  await app.drag(from, shifted(from, 0, -30), await middleOf(app, '[data-tray="new"]'));
  await expect.poll(async () => (await survey(app)).groupOf(from.piece).spot).toBe(1);
});

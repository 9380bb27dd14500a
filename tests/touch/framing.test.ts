import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { middleOf } from "../support/jigsaw";
import { dataWithPhotos, fixture } from "../support/photos";
import { DEVICES, launchTouch } from "../support/touch";

test("a photo is pinched and dragged into its frame in both puzzles", async () => {
  const data = dataWithPhotos([{ id: "card" }]);
  const saves = { sliding: prepared("sliding", "picture") };
  const app = await launchTouch(Object.values(DEVICES)[0], { data, saves });
  // This browser cannot reach the shell's scheme, so every rendition is the whole photo.
  const whole = { path: fixture("baseline.jpg"), headers: { "access-control-allow-origin": "*" } };
  await app.page.route("http://photo.localhost/**", (route) => route.fulfill(whole));

  const frameTopLeft = async (picture: () => Promise<{ framing? }>) => {
    await app.press("Frame card");
    await app.waitFor(".framer-stage");
    const { x, y } = await middleOf(app, ".framer-stage");
    const finger = (way) => [30, 60].map((reach) => ({ x: x + way * reach, y }));
    await app.deliberately(() => app.touch(finger(-1), finger(1)));
    for (let stroke = 0; stroke < 2; stroke++) {
      await app.drag({ x: x - 120, y: y - 100 }, { x: x + 120, y: y + 100 });
    }
    await app.press("Use this frame");
    await expect.poll(async () => (await picture())?.framing).toMatchObject({ left: 0, top: 0 });
    expect((await picture()).framing.bottom / 10_000).toBeCloseTo(0.5, 1);
    expect(await app.run(() => visualViewport.scale)).toBe(1);
  };

  await app.enter("sliding");
  await app.press("Pictures");
  await frameTopLeft(async () => (await app.view("sliding")).options.picture);
  await app.go("jigsaw");
  await frameTopLeft(async () => (await app.view("jigsaw")).open?.picture);
});

// One state of the app, seen in every size and theme.
import { type App, DESKTOP, LARGE, PHONE } from "./app";

/** Calls `look` in both themes at each size, and leaves the app light and at desktop size. */
export async function inEveryLook(app: App, look: (name: string) => Promise<unknown>, more = {}) {
  for (const [size, dimensions] of Object.entries({ ...more, phone: PHONE, desktop: DESKTOP })) {
    await app.resize(dimensions);
    for (const theme of ["dark", "light"]) {
      await app.run((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
      await stillness(app);
      await look(`${size}-${theme}`);
    }
  }
}

/** Waits for the animations that will end within two seconds. */
export async function stillness(app: App) {
  await app.frames(2);
  await app.run(async () => {
    const brief = (animation) =>
      animation.playState === "running" && animation.effect.getComputedTiming().endTime < 2000;
    const moving = document.getAnimations().filter(brief);
    await Promise.allSettled(moving.map((animation) => animation.finished));
  });
}

/** Saves screenshots/<name>-<size>-<theme>.png. */
export function capture(app: App, name: string) {
  return inEveryLook(app, (look) => app.screenshot(`${name}-${look}`), { large: LARGE });
}

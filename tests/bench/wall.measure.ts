// What a wall of finished jigsaws costs as it grows.
import { statSync } from "node:fs";
import { test } from "vitest";
import { type App, launch } from "../support/app";
import { figure, sleep } from "../support/meter";
import { finishedJigsaws } from "../support/wall";

/** From the change until every picture in sight is drawn. */
function timeToDraw(app: App, route: string, scrolled = 0) {
  return app.run(
    async (route, scrolled) => {
      const start = performance.now();
      const screen = `.screen[data-route="${route}"]:not([aria-busy])`;
      const main = document.querySelector(`${screen} main`);
      if (main) main.scrollTop = main.scrollHeight * scrolled;
      else if (route === "jigsaw") location.assign("#/jigsaw");
      else document.querySelector(".jigsaw-to-wall").click();
      const isInSight = (image) => {
        const { top, bottom } = image.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
      };
      for (;;) {
        await new Promise(requestAnimationFrame);
        const seen = [...document.querySelectorAll(`${screen} img`)].filter(isInSight);
        if (seen.length > 0 && seen.every((it) => it.naturalWidth))
          return performance.now() - start;
      }
    },
    route,
    scrolled,
  );
}

test.for([25, 5000])("a wall of %i puzzles", async (count) => {
  const app = await launch({ saves: { jigsaw: finishedJigsaws(count) } });
  await sleep(2000);
  const soon = { atMost: 500 };
  figure(`Wall: ms to the gallery, with ${count} finished`, await timeToDraw(app, "jigsaw"), soon);
  figure("  ms to the wall", await timeToDraw(app, "jigsaw/finished"), soon);
  figure("  ms after a jump to its middle", await timeToDraw(app, "jigsaw/finished", 0.5), soon);
  const kilobytes = (name: string) => statSync(app.data.path(name)).size / 1000;
  figure("  KB in the file that a move writes", kilobytes("jigsaw"));
  figure("  KB in the wall's own file", kilobytes("jigsaw-finished"));
});

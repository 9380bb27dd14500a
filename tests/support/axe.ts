import axe from "axe-core";
import { expect } from "vitest";
import type { App } from "./app";
import { stillness } from "./looks";

/** Runs axe-core on what is showing, in both themes. */
export async function expectAccessible(app: App) {
  if (await app.run(() => !window.axe)) await app.driver.executeScript(axe.source);
  for (const theme of ["dark", "light"]) {
    await app.run((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
    await stillness(app);
    const violations = await app.run(async () => {
      const rules = { "target-size": { enabled: true } };
      // What lies under a modal dialog is dimmed and out of reach.
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const results = await window.axe.run(scope, { rules, resultTypes: ["violations"] });
      // In this webview a game's table poses as a menu item, so that Orca passes it letters.
      const ofMenus = ["aria-required-parent", "label-content-name-mismatch"];
      const isMeant = (id, { target }) =>
        ofMenus.includes(id) && document.querySelector(target[0]).matches("[role=menuitem]");
      return results.violations.flatMap(({ id, nodes }) =>
        nodes
          .filter((node) => !isMeant(id, node))
          .map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    });
    expect(violations, `axe-core in the ${theme} theme`).toEqual([]);
  }
}

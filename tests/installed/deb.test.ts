// Installs the .deb on this system, plays it and removes it.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { launch } from "../support/app";
import { TARGET } from "../support/data";
import { tableReady } from "../support/jigsaw";
import { inStep, shuffle, tile } from "../support/sliding";
import { ready } from "../support/war";

const BUNDLES = join(TARGET, "release/bundle/deb");
const DEB = join(
  BUNDLES,
  readdirSync(BUNDLES).findLast((name) => name.endsWith(".deb")),
);
const INSTALLED = "/usr/bin/parlor";
const DESKTOP_ENTRY = "/usr/share/applications/Parlor.desktop";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
const dpkg = (...args) => run(...(process.getuid() === 0 ? [] : ["sudo"]), "dpkg", ...args);

afterAll(() => void dpkg("--purge", "parlor"));

test("the package is small, complete and well formed", () => {
  expect(statSync(DEB).size).toBeLessThanOrEqual(25_000_000);
  expect(run("dpkg-deb", "--field", DEB, "Depends")).toMatch(
    /gstreamer1.0-plugins-good.*libwebkit2gtk-4.1/,
  );
  expect(run("dpkg-deb", "--field", DEB, "Recommends")).toContain("fonts-noto-cjk");
  dpkg("--install", DEB);
  run("desktop-file-validate", DESKTOP_ENTRY);
  expect(readFileSync(DESKTOP_ENTRY, "utf8")).toContain("Categories=Game;");
  expect(readFileSync(DESKTOP_ENTRY, "utf8")).toContain("Comment[ru]=Пятнашки");
  expect(run("dpkg", "--listfiles", "parlor").split("\n")).toEqual(
    expect.arrayContaining([
      "/usr/share/icons/hicolor/128x128/apps/parlor.png",
      "/usr/share/metainfo/app.parlor.games.metainfo.xml",
      "/usr/share/doc/parlor/copyright",
      "/usr/lib/Parlor/licences.txt",
    ]),
  );
  run("appstreamcli", "validate", "--no-net", "/usr/share/metainfo/app.parlor.games.metainfo.xml");
});

test("the installed app plays all three games, and its saves survive a reinstall", async () => {
  dpkg("--install", DEB);
  const app = await launch({ binary: INSTALLED });
  await app.enter("sliding");
  await app.click(tile((await shuffle(app)).movable[0]));
  await expect.poll(async () => (await inStep(app)).moves).toBe(1);
  await app.press("Home");
  await app.press("Play today’s Jigsaw");
  await tableReady(app);
  await app.press("Home");
  await app.press("Play today’s War");
  await ready(app);
  await app.press("Draw Card");
  await app.press("Home");
  await app.onScreen("");
  const underWay = await app.texts(".under-way .game-status");
  expect(underWay).toHaveLength(3);
  await app.close();

  dpkg("--purge", "parlor");
  expect(existsSync(INSTALLED)).toBe(false);
  dpkg("--install", DEB);
  await app.start();
  expect(await app.texts(".under-way .game-status")).toEqual(underWay);
});

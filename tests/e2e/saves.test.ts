import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { everyGame } from "../support/backup";
import { Data, prepared } from "../support/data";
import { until, xdotool } from "../support/desktop";
import { launchTable } from "../support/jigsaw";
import { BINARY, environmentFor } from "../support/process";
import { inStep, openSliding, tile } from "../support/sliding";

const messages = async (app) => (await app.texts(".toast p")).join(" ");
const statuses = (app) => app.texts(".game-status");

async function slide(app) {
  const { movable, moves } = await inStep(app);
  await app.click(tile(movable[0]));
  await expect.poll(async () => (await app.view("sliding")).moves).toBe(moves + 1);
  return inStep(app);
}

const savedBoard = (app) => app.data.read("sliding")?.open.position.track.board;

test("a killed app resumes from its last move, and closing it saves at once", async () => {
  const app = await openSliding("under-way");
  for (const end of ["kill", "kill", "kill", "close"]) {
    const { board, moves } = await slide(app);
    if (end === "kill")
      await expect.poll(() => savedBoard(app)?.match(/\d+/g).map(Number)).toEqual(board);
    await app[end]();
    await app.start();
    expect(await messages(app)).toBe("");
    await app.enter("sliding");
    expect(await inStep(app)).toMatchObject({ board, moves });
  }
});

test("a result that was shown survives a kill, and is counted once", async () => {
  const app = await launch({ saves: { war: prepared("war", "victory") } });
  const played = async () => (await app.view("war")).statistics[0]?.played ?? 0;
  const before = await played();
  await app.act("war", { kind: "draw" });
  await app.kill();
  await app.start();
  await app.act("war", { kind: "draw" });
  expect(await played()).toBe(before + 1);
});

test("damaged and newer saves are told in a sentence, and cost nothing else", async () => {
  const app = await launch({ saves: everyGame(), expectsErrors: true });
  const [sliding, jigsaw] = await statuses(app);
  await app.close();
  for (const game of ["sliding", "jigsaw"])
    cpSync(app.data.path(game), app.data.path(`${game}.previous`));
  writeFileSync(app.data.path("sliding"), "");
  writeFileSync(app.data.path("jigsaw"), Buffer.alloc(4096));
  app.data.write("war", { format: 99, data: { from: "the future" } });
  const newer = readFileSync(app.data.path("war"));
  await app.start();

  await expect.poll(() => app.count(".toast")).toBe(3);
  expect(await messages(app)).toContain("The save of your Sliding Puzzle games was damaged");
  expect(await messages(app)).toContain("The save of your Jigsaw games was damaged");
  expect(await messages(app)).toContain("A newer version of Parlor saved your War games");
  expect((await statuses(app)).slice(0, 2)).toEqual([sliding, jigsaw]);
  await expectAccessible(app);
  await app.act("war", { kind: "newGame" });
  await app.close();
  expect(readFileSync(app.data.path("war"))).toEqual(newer);
  expect(readFileSync(app.data.path("jigsaw.damaged-1"))).toEqual(Buffer.alloc(4096));
});

test("in a read-only folder play goes on, and saving resumes when it can", async () => {
  const data = new Data();
  data.write("sliding", prepared("sliding", "under-way"));
  const saved = readFileSync(data.path("sliding"));
  const allow = (mode) => [data.root, data.saves].map((folder) => chmodSync(folder, mode));
  allow(0o555);
  onTestFinished(() => void allow(0o755));
  const app = await openSliding(undefined, { data, expectsErrors: true });
  await slide(app);
  await expect.poll(() => messages(app)).toContain("cannot save because its folder is read-only");
  const { notation } = await slide(app);
  expect(await app.count(".toast")).toBe(1);
  expect(readFileSync(data.path("sliding"))).toEqual(saved);

  allow(0o755);
  await expect.poll(() => messages(app)).toContain("Saving works again");
  expect(savedBoard(app)).toEqual(notation);
});

test("a full disk is told, and nothing is lost once there is room", async () => {
  const data = new Data();
  data.write("sliding", prepared("sliding", "under-way"));
  symlinkSync("/dev/full", data.path("sliding.new"));
  const app = await openSliding(undefined, { data, expectsErrors: true });
  await expect.poll(() => messages(app)).toContain("cannot save because the disk is full");
  const { board } = await slide(app);
  await expect.poll(() => savedBoard(app)?.match(/\d+/g).map(Number)).toEqual(board);
});

test("a second launch brings the first window forward, or says that it is open", async () => {
  const app = await launch({ saves: everyGame() });
  const window = await app.windowId();
  await xdotool("windowminimize", window);
  await until(() => app.run(() => document.hidden));
  const second = spawn(BINARY, { env: await environmentFor(app.data), stdio: "ignore" });
  expect(await once(second, "exit")).toEqual([0, null]);
  await expect.poll(() => xdotool("getactivewindow")).toBe(window);

  const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(app.data.home, "no-bus")}` };
  const third = spawn(BINARY, { env: await environmentFor(app.data, noBus), stdio: "ignore" });
  onTestFinished(() => void third.kill());
  const itsWindows = () => xdotool("search", "--onlyvisible", "--pid", third.pid);
  await until(itsWindows);
  await until(async () => {
    await xdotool("key", "Return");
    return third.exitCode === 0;
  });
  expect(readdirSync(app.data.saves).filter((name) => /damaged|beside/.test(name))).toEqual([]);
});

test("when the webview's process dies, the clock stops and the page comes back", async () => {
  const app = await launchTable("half-done", { expectsErrors: true });
  const detail = async () => (await (await app.pixelsNow()).stats()).entropy;
  const table = await detail();
  const [dead] = app.process.named("WebKitWebProces");
  process.kill(dead, "SIGKILL");
  await expect.poll(() => app.data.log()).toContain("the webview's process ended");
  await until(() => app.process.named("WebKitWebProces").some((pid) => pid !== dead));
  // The driver has lost its page, so only the pixels can show that it is the table again.
  await expect.poll(detail).toBeCloseTo(table, 0);
  await app.close();
  expect(app.data.read("jigsaw").open).not.toBeNull();
});

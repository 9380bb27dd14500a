import { build } from "vite";
import { test } from "vitest";
import { DESKTOP, Key, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";
import { capture } from "../support/looks";
import { atTable, ready, seen } from "../support/war";

const SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

/** Returns a function that stops the show `millis` after `selector` matches, and takes a picture. */
async function camera(app, size) {
  await app.run(() => {
    const { play } = Animation.prototype;
    window.playing = [];
    Animation.prototype.play = function () {
      window.playing.push(this);
      play.call(this);
    };
  });
  return async (name, selector, millis) => {
    await app.run(
      async (selector, millis) => {
        for (const animation of window.frozen ?? []) animation.play();
        if (!window.frozen && selector !== ".war-card") document.querySelector(".war-draw").click();
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        await new Promise((resume) => setTimeout(resume, millis));
        window.frozen = window.playing.filter(({ playState }) => playState === "running");
        for (const animation of window.frozen) animation.pause();
      },
      selector,
      millis,
    );
    await app.frames(3);
    await app.screenshot(`war-${name}-${size}`);
  };
}

test("the title screen and its dialogs", async () => {
  const app = await launch({ saves: { war: prepared("war", "victory", "--before", "0") } });
  await app.go("war");
  await capture(app, "war-title");
  await app.press("Statistics");
  await capture(app, "war-statistics");
  await app.keys(Key.ESCAPE);
  await app.press("How to play");
  await capture(app, "war-help");
});

test("the table in each mode", async () => {
  for (const mode of ["classic", "speed", "casino --timer --difficulty unlucky"]) {
    const app = await atTable(`win --mode ${mode}`);
    const name = mode.split(" ")[0];
    await capture(app, `war-${name}`);
    if (name === "casino") {
      for (const [width, height] of [
        [320, 568],
        [640, 360],
        [768, 1024],
        [900, 560],
      ]) {
        await app.resize({ width, height });
        await app.screenshot(`war-casino-${width}x${height}`);
      }
      await app.resize(PHONE);
      await app.press("Round log");
      await app.screenshot("war-log-phone");
      await app.press("Back");
      await app.onScreen("war");
      await capture(app, "war-continue");
    }
    await app.kill();
  }
});

const ODD_SIZES = [
  [320, 568],
  [640, 360],
  [800, 1050],
];

async function captureEverywhere(app, name) {
  await capture(app, name);
  for (const [width, height] of ODD_SIZES) {
    await app.resize({ width, height });
    await app.screenshot(`${name}-${width}x${height}`);
  }
}

const FIGURES = { kind: "setDeck", deck: "figures" };
const ASKING = { kind: "setWhoWins", on: true };
const DRAW = { kind: "draw" };
const TWO = [
  { kind: "setLyingFlat", on: true },
  { kind: "setName", side: "player", name: "Grandma" },
  { kind: "setName", side: "computer", name: "Maximilian James" },
];

test("a table: Tactics", async () => {
  const app = await atTable("tie --mode tactics --before 0", {}, FIGURES);
  await captureEverywhere(app, "war-tactics");
  await app.go("war");
  await captureEverywhere(app, "war-title-tactics");
  await app.press("Options");
  await capture(app, "war-options");
  await app.keys(Key.ESCAPE);
  await app.press("New Game");
  await app.waitFor('[data-phase="ready"] .war-hand .war-face');
  await capture(app, "war-tactics-new");
});

test("a table: two players", async () => {
  const app = await atTable("win --two --before 0", {}, FIGURES, ...TWO, { kind: "newGame" }, DRAW);
  await app.keys("a", "l");
  await ready(app);
  await app.keys("a");
  await captureEverywhere(app, "war-two");
  await app.go("war");
  await captureEverywhere(app, "war-title-two");
});

test("a table: Who wins?", async () => {
  const app = await atTable("war", {}, ASKING, DRAW);
  await app.keys(Key.ARROW_LEFT);
  await app.waitFor(".war-ladder");
  await captureEverywhere(app, "war-ladder");
  await app.keys(Key.ARROW_UP);
  for (let card = 0; card < 4; card++) {
    await app.waitFor('[data-phase="ready"][data-awaits="lay"]');
    if (card === 2) await capture(app, "war-laying");
    await app.keys(Key.SPACE);
  }
  await app.waitFor(".war-same");
  await capture(app, "war-who-wins");
});

test.each(SIZES)("two players' war and a trick, at %s size", async (name, size) => {
  const two = await atTable("double-war --two", { size }, ...TWO);
  const shoot = await camera(two, name);
  await two.keys("a", "l");
  await shoot("two-banner", ".war-banner", 800);
  await shoot("two-double", ".war-banner.grand", 900);
  await two.kill();
  const tactics = await atTable("war --mode tactics", { size }, FIGURES);
  const shootTrick = await camera(tactics, name);
  await tactics.click(".war-hand > button:not(.empty)");
  await shootTrick("trick", '.war-verdict[data-tone="won"]', 300);
  await shootTrick("trick-sweep", ".war-slot .war-face", 130);
});

test("an empty bank", async () => {
  const app = await launch({ saves: { war: prepared("war", "long-game", "--mode", "casino") } });
  let { play } = (
    await app.act("war", { kind: "playCode", code: (await app.view("war")).play.code })
  ).view;
  while (play.bank.points > 0) {
    const bet = { on: "win", points: Math.min(5, play.bank.points) };
    await app.act("war", { kind: "placeBet", bet });
    ({ play } = (await app.act("war", { kind: "draw" })).view);
  }
  await app.go("war/table");
  await capture(app, "war-empty-bank");
});

test("every card", async () => {
  const lib = { entry: "ui/src/war/cards/card.ts", formats: ["iife"], name: "cards" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false },
  });
  const app = await launch();
  await app.go("war");
  await app.driver.executeScript(`${output[0].code}; window.cards = cards;`);
  for (const [name, width, from, to, deck = "letters"] of [
    ["phone-1", 92, 0, 27],
    ["phone-2", 92, 27, 53],
    ["desktop-1", 150, 0, 18],
    ["desktop-2", 150, 18, 36],
    ["desktop-3", 150, 36, 53],
    ["figures", 160, 36, 48, "figures"],
    ["figures-small", 60, 0, 53, "figures"],
    ["large-print", 72, 0, 53, "largePrint"],
  ]) {
    await app.run(
      (width, from, to, deck) => {
        const faces = Array.from({ length: 52 }, (_, place) =>
          window.cards.cardFace(
            {
              rank: 2 + (place >> 2),
              suit: ["spades", "hearts", "clubs", "diamonds"][place % 4],
            },
            deck,
          ),
        );
        const sheet = document.querySelector("main");
        sheet.className = "";
        sheet.replaceChildren(...[...faces, window.cards.cardBack()].slice(from, to));
        for (const card of sheet.children) {
          const size = { width: `${width}px`, height: `${width * 1.4}px`, margin: "10px" };
          Object.assign(card.style, { position: "relative", float: "left", ...size });
        }
      },
      width,
      from,
      to,
      deck,
    );
    await app.frames(3);
    await app.screenshot(`war-cards-${name}`);
  }
});

test.each(SIZES)("the deal, at %s size", async (name, size) => {
  const app = await launch({ size });
  await app.go("war");
  const shoot = await camera(app, name);
  await app.run(() => document.querySelector(".war-new").click());
  await shoot("riffle", ".war-card", 900);
  await shoot("deal", ".war-deck", 1000);
});

test.each(SIZES)("a double war, at %s size", async (name, size) => {
  const app = await atTable("double-war --mode casino", { size });
  const shoot = await camera(app, name);
  await shoot("flip", ".war-face", 170);
  await shoot("banner", ".war-banner", 800);
  await shoot("stakes", '.war-verdict[data-tone="stakes"]', 720);
  await shoot("slow-flip", ".war-card:nth-child(10) .war-face", 620);
  await shoot("double", ".war-banner.grand", 1000);
  await shoot("won", '.war-verdict[data-tone="won"]', 400);
  await shoot("fan", '.war-card[style*="z-index"]', 600);
});

test.each(SIZES)("a triple war and a tiebreak, at %s size", async (name, size) => {
  const triple = await atTable("triple-war", { size });
  await (await camera(triple, name))("triple", ".war-card:nth-child(26) .war-face", 900);
  await triple.kill();
  const level = await atTable("tiebreak --quick", { size });
  await (await camera(level, name))("tiebreak", ".war-banner.long", 900);
});

test("a war that is won, for the README", async () => {
  const app = await atTable("war --mode casino");
  await (await camera(app, "desktop-light"))("hero", '.war-verdict[data-tone="won"]', 400);
});

test.each(SIZES)("the end of a game, at %s size", async (name, size) => {
  for (const moment of ["victory --mode casino", "defeat", "short"]) {
    const app = await atTable(moment, { size });
    const [ending] = moment.split(" ");
    await app.keys(Key.SPACE);
    if (ending === "short") {
      await seen(app, '.war-verdict[data-tone="stakes"]', 800);
      await app.screenshot(`war-running-short-${name}`);
    } else {
      await seen(app, ".war-cascade", 1300);
      await app.screenshot(`war-${ending}-cascade-${name}`);
    }
    await ready(app);
    await app.screenshot(`war-${ending}-${name}`);
    await app.kill();
  }
});

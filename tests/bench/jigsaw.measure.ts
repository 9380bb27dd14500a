// Large jigsaws in the real window. Input is sent from inside the page, one event to a frame.
import { test } from "vitest";
import { DESKTOP, launch, PHONE } from "../support/app";
import { launchTable, middleOf, survey, tableReady } from "../support/jigsaw";
import {
  figure,
  figureLongestFrame,
  frameRate,
  idleFrameRate,
  mean,
  median,
  sleep,
} from "../support/meter";

/** The gallery picture that is slowest to draw. */
const REEF = 1;
const PLAYING = '.screen:not([aria-busy]) .jigsaw-table[data-state="playing"]';
/** Garbage collection alone moves the figure by about this much. */
const FLAT = { atMost: 1.1 };

/** Gives the page `point(type, x, y)`, and notes every canvas and every copy to one. */
function instrument(app) {
  return app.run(() => {
    window.point = (type, clientX, clientY, button = 0) => {
      const init = { clientX, clientY, button, bubbles: true, isPrimary: true, pointerType: "pen" };
      const stage = document.querySelector(".jigsaw-stage");
      stage.dispatchEvent(new PointerEvent(`pointer${type}`, init));
    };
    window.canvases = [];
    window.copies = 0;
    const { getContext } = HTMLCanvasElement.prototype;
    const seen = new WeakSet();
    HTMLCanvasElement.prototype.getContext = function (...options) {
      if (!seen.has(this)) window.canvases.push(new WeakRef(this));
      seen.add(this);
      return getContext.apply(this, options);
    };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
      window.copies++;
      drawImage.apply(this, what);
    };
  });
}

/** The canvases, and the decoded 1440×1080 picture. */
function bitmapMegabytes(app) {
  return app.run(() => {
    const pixels = window.canvases
      .map((it) => it.deref())
      .map((it) => (it ? it.width * it.height : 0));
    return (pixels.reduce((sum, more) => sum + more, 1440 * 1080) * 4) / 1e6;
  });
}

async function drawingEnded(app) {
  for (let last = -1, now = 0; now !== last; now = await app.run(() => window.copies)) {
    last = now;
    await sleep(500);
  }
}

/** Presses at a point, goes round in circles and lets go where it began. The middle button pans. */
function circle(app, { x, y }, radius, button = 0) {
  return app.run(
    async (x, y, radius, button) => {
      window.point("down", x, y, button);
      for (let frame = 0; frame < 180; frame++) {
        await new Promise(requestAnimationFrame);
        const angle = (frame / 90) * 2 * Math.PI;
        window.point(
          "move",
          x + radius * Math.sin(angle),
          y + radius * (1 - Math.cos(angle)) * 0.5,
        );
      }
      window.point("up", x, y);
    },
    x,
    y,
    radius,
    button,
  );
}

function zoomInAndOut(app) {
  return app.run(async () => {
    for (let frame = 0; frame < 180; frame++) {
      await new Promise(requestAnimationFrame);
      const deltaY = frame % 90 < 45 ? -12 : 12;
      const wheel = new WheelEvent("wheel", { clientX: 500, clientY: 400, deltaY });
      document.querySelector(".jigsaw-stage").dispatchEvent(wheel);
    }
  });
}

/** Nudges a piece to and fro, and returns how many frames each drop took to be painted. */
function nudge(app, { x, y }, times) {
  return app.run(
    async (x, y, times) => {
      const frames = [];
      const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      for (let drop = 0; drop < times; drop++) {
        const [from, to] = drop % 2 ? [x + 12, x] : [x, x + 12];
        window.point("down", from, y);
        window.point("move", to, y);
        await painted();
        window.point("up", to, y);
        let count = 0;
        for (; document.querySelector(".jigsaw-hand"); count++) await painted();
        frames.push(count);
      }
      return frames;
    },
    x,
    y,
    times,
  );
}

/** From a click to the first frame that shows what is awaited. */
function timed(app, clicked, awaited, index = 0) {
  return app.run(
    async (clicked, awaited, index) => {
      const start = performance.now();
      let [last, longestFrame] = [start, 0];
      document.querySelectorAll(clicked)[index].click();
      while (!document.querySelector(awaited)) {
        await new Promise(requestAnimationFrame);
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
      }
      return { millis: last - start, longestFrame };
    },
    clicked,
    awaited,
    index,
  );
}

/** From the click on a picture to the first frame in which its pieces can be moved. */
async function choose(app, size, picture) {
  await app.go("");
  await app.act("jigsaw", { kind: "setSize", size });
  await app.go("jigsaw");
  await sleep(200);
  return timed(app, ".picture-choose", PLAYING, picture);
}

const TABLES = ["thousand", "ten-thousand", "hexagons", "wooden"];

test.each(TABLES)("jigsaw: frame rates, %s", async (save) => {
  const app = await launchTable(save);
  await instrument(app);
  await drawingEnded(app);
  const table = await survey(app);
  const [largest, ...singles] = table.puzzle.loose.map((group) => group[3]);
  const [grouped] = largest.toSorted((a, b) => a - b).slice(largest.length * 0.51);
  const [single] = singles.at(-1);
  const bare = table.onScreen({ x: 1500, y: 1500 });
  await drawingEnded(app);
  const copies = await app.run(() => window.copies);
  const idle = await idleFrameRate(app);
  const named = (what) => `jigsaw, ${save}: ${what}`;
  figure(named("idle frames a second"), idle);
  figure(named("copies drawn while idle"), (await app.run(() => window.copies)) - copies, {
    atMost: 0,
  });
  const share = async (name, work, atLeast) => {
    figure(named(`${name}, share of idle`), (await frameRate(app, work)) / idle, { atLeast });
    await figureLongestFrame(app, { atMost: 100 });
    await drawingEnded(app);
  };
  await share("dragging a piece", () => circle(app, table.at(single), 150), 0.95);
  const group = `dragging ${table.groupOf(grouped).pieces.length} pieces`;
  await share(group, () => circle(app, table.at(grouped), 150), 0.95);
  await share("panning", () => circle(app, bare, 150), 0.85);
  await share("zooming", () => zoomInAndOut(app), 0.85);
  const frames = await nudge(app, (await survey(app)).at(single), 40);
  figure(named("frames for a drop to settle, median"), median(frames), { atMost: 2 });
  figure(named("frames for a drop to settle, worst of 40"), Math.max(...frames));

  await app.run(({ x, y }) => window.point("move", x, y), (await survey(app)).at(grouped));
  await app.keys("z");
  await drawingEnded(app);
  const middle = await middleOf(app, ".jigsaw-stage");
  await share(`${group} close up`, () => circle(app, middle, 150), 0.95);
  await share("panning close up", () => circle(app, middle, -300, 1), 0.85);
  await share("zooming close up", () => zoomInAndOut(app), 0.85);

  await app.keys("t");
  const millis = await timed(app, ".jigsaw-sort-trays", ".jigsaw-place");
  figure(named("sorting into trays, ms"), millis.millis, { atMost: 1000 });
});

test("jigsaw: the largest puzzles, started and resumed", async () => {
  const app = await launch();
  for (const [style, size, atMost] of [
    ["wooden", "250", 1500],
    ["wooden", "2000", 3000],
    ["hexagon", "10000", 3000],
  ]) {
    await app.go("");
    await app.act("jigsaw", { kind: "setStyle", style });
    const { millis } = await choose(app, size, 0);
    figure(`jigsaw: choosing to playing, ${size} pieces, ${style}, ms`, millis, { atMost });
  }
  await app.go("");
  await app.act("jigsaw", { kind: "setStyle", style: "classic" });
  const starts = [];
  for (const picture of [0, REEF, 2]) starts.push((await choose(app, "10000", picture)).millis);
  figure("jigsaw: choosing to playing, 10,000 pieces, ms", median(starts), { atMost: 3000 });
  // With all of it in view, which is the most to draw.
  await app.keys("h", "0");
  await sleep(1000);
  const resumes = [];
  for (let run = 0; run < 3; run++) {
    await app.restart();
    await app.onScreen("");
    resumes.push((await timed(app, '.game-card[data-game="jigsaw"]', PLAYING)).millis);
  }
  figure("jigsaw: resuming 10,000 pieces after a restart, ms", median(resumes), { atMost: 2000 });
});

test("jigsaw: starting, and puzzles in a row", async () => {
  const app = await launch();
  const runs = async (size, count) => {
    const results = [];
    for (let run = 0; run < count; run++) {
      results.push({ ...(await choose(app, size, run % 10)), megabytes: app.process.megabytes() });
    }
    return (name) => results.map((result) => result[name]);
  };
  figure("jigsaw: choosing to playing, 36 pieces, ms", median((await runs("hard", 5))("millis")), {
    atMost: 150,
  });
  // Three times round ten pictures, since the webview keeps each one decoded for a while.
  const large = await runs("1000", 30);
  figure("jigsaw: choosing to playing, 1,000 pieces, ms", median(large("millis")), {
    atMost: 1500,
  });
  figure("jigsaw: longest frame meanwhile, ms", median(large("longestFrame")));
  const means = [0, 10, 20].map((first) => mean(large("megabytes").slice(first, first + 10)));
  for (const [index, value] of means.entries()) {
    figure(`jigsaw: mean memory over puzzles ${index * 10 + 1} to ${index + 1}0, MB`, value);
  }
  figure("jigsaw: the third ten's memory over the first's", means[2] / means[0], FLAT);
});

test("jigsaw: a thousand drags", async () => {
  const app = await launchTable("thousand");
  await instrument(app);
  const piece = (await survey(app)).at(500);
  const megabytes = [];
  for (const drags of [250, 500, 750, 1000]) {
    await nudge(app, piece, 250);
    megabytes.push(app.process.megabytes());
    figure(`jigsaw: memory after ${drags} drags, MB`, megabytes.at(-1));
  }
  figure("jigsaw: memory after 1,000 drags over that after 250", megabytes[3] / megabytes[0], FLAT);
});

test.each([
  ["a phone", "2000", PHONE, 128],
  ["a desktop", "1000", DESKTOP, 200],
  ["a desktop", "10000", DESKTOP, 400],
])("jigsaw: bitmaps on %s, %s pieces", async (device, pieces, size, atMost) => {
  const name = `${device}, ${pieces} pieces`;
  const app = await launch({ size });
  await instrument(app);
  await choose(app, pieces, REEF);
  await tableReady(app);
  let most = 0;
  const rate = await frameRate(app, async () => {
    for (const keys of ["0", "++", "++", "++", "++", "++", "0"]) {
      await app.keys(...keys);
      await drawingEnded(app);
      most = Math.max(most, await bitmapMegabytes(app));
    }
  });
  figure(`jigsaw: frames a second while sharpening on ${name}`, rate);
  await figureLongestFrame(app, { atMost: 100 });
  figure(`jigsaw: most bitmaps on ${name}, MB`, most, { atMost });
});

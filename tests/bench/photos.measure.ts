// Needs vips and GNU time, and `cargo build --release -p parlor-picture --example import`.
import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  copyFileSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { launch } from "../support/app";
import { prepared, TARGET } from "../support/data";
import { scratchFolder, until } from "../support/desktop";
import { dropFile } from "../support/drop";
import { figure, frameRate, idleFrameRate, mean, median, sleep } from "../support/meter";
import { fixture, storedPhotos } from "../support/photos";
import { pickFile } from "../support/picker";

const IMPORT = join(TARGET, "release/examples/import");
const SIZES = { 12: [4000, 3000], 48: [8000, 6000], 108: [12000, 9000], 200: [16320, 12240] };
const ENDINGS = {
  JPEG: "jpg[Q=90,subsample_mode=on]",
  HEIC: "heic[Q=50,subsample_mode=on]",
  AVIF: "avif[Q=60,effort=0,subsample_mode=on]",
};
const folder = scratchFolder();
const vips = (line: string) => execFileSync("vips", line.split("|"), { cwd: folder });

/** Soft shapes under sensor noise, which compress as a phone's photo does: 2 to 3 bits a pixel. */
beforeAll(() => {
  for (const cell of [25, 60, 90])
    vips(`perlin|${cell}.v|1000|750|--cell-size|${cell}|--uchar|--seed|${cell}`);
  vips("bandjoin|90.v 60.v 25.v|shapes.v");
  vips("gaussnoise|noise.v|1000|750|--mean|0|--sigma|6|--seed|1");
  vips("add|shapes.v|noise.v|sum.v");
  vips("cast|sum.v|bytes.v|uchar");
  vips("copy|bytes.v|tile.v|--interpretation|srgb");
});

function photo(megapixels: number, ending = ENDINGS.JPEG) {
  const [width, height] = SIZES[megapixels];
  vips(`embed|tile.v|${megapixels}.${ending}|0|0|${width}|${height}|--extend|repeat`);
  return join(folder, `${megapixels}.${ending.split("[")[0]}`);
}

/** Medians, from the kernel's own accounts. */
function cost(runs: number, ...command: string[]) {
  const env = { ...process.env, VIPS_CONCURRENCY: "1" };
  const costs = Array.from({ length: runs }, () => {
    const run = spawnSync("time", ["-f", "%U %S %M %e", ...command], { cwd: folder, env });
    const lines = run.stderr.toString().trim().split("\n");
    const [user, system, kibibytes, wall] = lines.at(-1).split(" ").map(Number);
    return { cpu: user + system, memory: kibibytes / 1024, wall, said: run.status ? lines[0] : "" };
  });
  const middle = (key) => median(costs.map((each) => each[key]));
  return {
    cpu: middle("cpu"),
    memory: middle("memory"),
    wall: middle("wall"),
    said: costs[0].said,
  };
}

test.each([
  [12, "JPEG", 0.5],
  [48, "JPEG", 0.5],
  [108, "JPEG", 1],
  [200, "JPEG", undefined],
  [12, "HEIC", 1],
  [12, "AVIF", undefined],
])("a %i MP %s beside vipsthumbnail", (megapixels, format, atMost) => {
  const file = photo(megapixels, ENDINGS[format]);
  const name = `${megapixels} MP ${format}, ${Math.round(statSync(file).size / 1e6)} MB`;
  const square = ["--size", "2048x2048", "--smartcrop", "centre", "--export-profile", "srgb"];
  const theirs = cost(3, "vipsthumbnail", file, ...square, "-o", "theirs.jpg[Q=88,strip]");
  const ours = cost(3, IMPORT, file, "ours.jpg", "--square", "--max", "2048");
  const stored = cost(1, IMPORT, file, "ours.jpg");
  expect([theirs.said, ours.said, stored.said]).toEqual(["", "", ""]);
  figure(`${name}: 2048 px square, CPU seconds`, ours.cpu);
  figure(`${name}: vipsthumbnail, CPU seconds`, theirs.cpu);
  figure(`${name}: share of its time`, ours.cpu / theirs.cpu, { atMost });
  figure(`${name}: 2048 px square, MiB`, ours.memory, { atMost: 150 });
  figure(`${name}: stored copy, CPU seconds`, stored.cpu, {
    atMost: format === "AVIF" ? 2 : undefined,
  });
  figure(`${name}: stored copy, MiB`, stored.memory, { atMost: 150 });
});

test.each([
  [48, "jpg[Q=90,subsample_mode=off]"],
  [200, "jpg[Q=90,subsample_mode=off]"],
  [200, "jpg[Q=95,subsample_mode=on]"],
  [48, "jpg[Q=90,subsample_mode=on,interlace]"],
  [12, "png[compression=1]"],
  [12, "tif"],
  [12, "webp[effort=0]"],
])("the stored copy of another kind: %i MP %s", (megapixels, ending) => {
  const file = photo(megapixels, ending);
  const { cpu, memory, said } = cost(1, IMPORT, file, "ours.jpg");
  expect(said).toBe("");
  const name = `${megapixels} MP ${ending}, ${Math.round(statSync(file).size / 1e6)} MB`;
  figure(`${name}: CPU s`, cpu);
  figure(`${name}: MiB`, memory);
});

test("refusals under a 256 MiB cap", () => {
  const [long, wide] = [join(folder, "long.jpg"), join(folder, "wide.jpg")];
  copyFileSync(fixture("baseline.jpg"), long);
  truncateSync(long, 101e6);
  const jpeg = readFileSync(fixture("baseline.jpg"));
  jpeg.writeUInt32BE(0x5000_5000, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  writeFileSync(wide, jpeg);
  appendFileSync(wide, Buffer.alloc(99e6, 1));
  const files = { "101 MB": long, "419 MP JPEG": wide, "3600 MP PNG": fixture("header_60000.png") };
  for (const [name, file] of Object.entries(files)) {
    const { wall, said } = cost(3, "prlimit", `--as=${256 << 20}`, IMPORT, file, "ours.jpg");
    expect(said).toContain("too large");
    figure(`refusing ${name}, ms`, wall * 1000, { atMost: 100 });
  }
});

/** Up to the frame after the one that shows the puzzle. */
test.each([
  ["jigsaw", "Upload Custom Image", '.jigsaw-table[data-state="playing"]'],
  ["sliding", "Upload Image", '.frame[style*=".square"]'],
])("a sideways 12 MP Display P3 photo in the real window: %s", async (game, button, playable) => {
  const saves = { sliding: prepared("sliding", "picture") };
  const [file, times] = [join(folder, "sideways.jpg"), []];
  const camera = sharp(photo(12)).withIccProfile("p3").withMetadata({ orientation: 6 });
  await camera.jpeg({ quality: 90 }).toFile(file);
  for (let run = 0; run < 3; run++) {
    const app = await launch({ saves });
    await app.go(game);
    await app.run((playable) => {
      // The shell's first word of progress comes when the picker hands over the file.
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = function (name, value) {
        if (name === "aria-valuenow") window.handedOver ??= Date.now();
        setAttribute.call(this, name, value);
      };
      const frame = () => new Promise(requestAnimationFrame);
      window.shown = (async () => {
        await new Promise((resume) => {
          const observer = new MutationObserver(
            () => document.querySelector(playable) && resume(0),
          );
          observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        });
        await frame();
        await frame();
        return Date.now();
      })();
    }, playable);
    await app.press(button);
    const picked = await pickFile(file);
    const [shown, handedOver] = await app.run(async () => [await window.shown, window.handedOver]);
    times.push({ picker: handedOver - picked, ours: shown - handedOver });
    await app.kill();
  }
  const middle = (key) => median(times.map((each) => each[key]));
  figure(`${game}: GTK's picker, from Return to the file, ms`, middle("picker"));
  figure(`${game}: from the 12 MP file to play, ms`, middle("ours"), { atMost: 500 });
});

test("fifty 12 MP photos dropped at once", async () => {
  // A trailer makes each another photo to the library.
  const jpeg = readFileSync(photo(12));
  const files = Array.from({ length: 50 }, (_, index) => join(folder, `IMG_${index}.jpg`));
  for (const file of files) writeFileSync(file, Buffer.concat([jpeg, Buffer.from(file)]));
  const app = await launch();
  await app.go("jigsaw");
  const idle = await idleFrameRate(app);
  await dropFile(app, files);
  const [started, memory] = [Date.now(), []];
  const rate = await frameRate(app, async () => {
    while (storedPhotos(app.data).length < files.length) {
      memory.push(app.process.megabytes());
      await sleep(250);
    }
  });
  figure("fifty photos: seconds until all are stored", (Date.now() - started) / 1000);
  await until(async () => (await app.text(".toast p")) === "50 photos were added.");
  figure("fifty photos: share of the idle frame rate", rate / idle, { atLeast: 0.9 });
  const third = Math.floor(memory.length / 3);
  const [middle, last] = [mean(memory.slice(third, -third)), mean(memory.slice(-third))];
  figure("fifty photos: mean memory in the last third, MiB", last);
  figure("fifty photos: that over the middle third's", last / middle, { atMost: 1.1 });
}, 300_000);

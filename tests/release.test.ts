// What a release depends on, as far as it can be checked without the other systems' tools.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { licenceNotices } from "../scripts/dependencies.mjs";
import { adaptAndroid, adaptIos } from "../scripts/native-projects.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-project-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test("the phones, the Linux stores and the changelog have Cargo's version", () => {
  const [, version] = read("Cargo.toml").match(/^version = "(.+)"/m);
  expect([
    JSON.parse(read("src-tauri/tauri.conf.json")).version,
    read("src-tauri/linux/app.parlor.games.metainfo.xml").match(/<release version="(.+?)"/)[1],
    read("CHANGELOG.md").match(/^## (\S+)/m)[1],
  ]).toEqual([version, version, version]);
});

test("a universal Mac build lists the licences of its Mac crates", { timeout: 120_000 }, () => {
  const notices = licenceNotices("universal-apple-darwin");
  expect(notices).toContain("objc2-app-kit");
  expect(notices).not.toContain("webkit2gtk");
});

test("the Android project has no network and no cloud backup, however often it is adapted", () => {
  const manifest = "src/main/AndroidManifest.xml";
  const app = folderWith({
    [manifest]: `<uses-permission android:name="android.permission.INTERNET" />
<application>
<activity android:configChanges="orientation" />`,
    "build.gradle.kts": "",
    "src/main/java/app/parlor/games/MainActivity.kt": "",
  });
  adaptAndroid(app);
  adaptAndroid(app);
  expect(read(app, manifest)).toBe(`<application android:allowBackup="false">
<activity android:configChanges="fontScale|density|layoutDirection|orientation" />`);
  expect(read(app, "build.gradle.kts")).toBe(read("src-tauri/android/signing.gradle.kts"));
});

test("the iOS project has opaque icons and a privacy manifest", async () => {
  const icon = "Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png";
  const project = folderWith({
    [icon]: await sharp("src-tauri/icons/phone.svg").png().toBuffer(),
    "parlor_iOS/Info.plist": "",
  });
  await adaptIos(project);
  const metadata = await sharp(readFileSync(join(project, icon))).metadata();
  expect(metadata).toMatchObject({ format: "png", hasAlpha: false });
  expect(read(project, "parlor_iOS/PrivacyInfo.xcprivacy")).toContain("C617.1");
});

// From a fresh clone to an APK and an AAB. Arguments go to `tauri android build`.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateProject, requireTools, tauri } from "./phone.mjs";
import { ask } from "./shell.mjs";

const APP = "src-tauri/gen/android/app";

/**
 * @param {string} path
 * @param {(text: string) => string} change
 */
function edit(path, change) {
  writeFileSync(join(APP, path), change(readFileSync(join(APP, path), "utf8")));
}

/** Each change gives the same result when it is made twice. */
function makeItParlors() {
  const unwanted = /^.*(android\.permission\.INTERNET|leanback|AndroidTV).*\n/gim;
  edit("src/main/AndroidManifest.xml", (manifest) => manifest.replace(unwanted, ""));
  const signing = readFileSync("src-tauri/android/signing.gradle.kts", "utf8");
  edit("build.gradle.kts", (gradle) => gradle.split("\n// Parlor:")[0] + signing);
  const activity = join(APP, "src/main/java/app/parlor/games/MainActivity.kt");
  copyFileSync("src-tauri/android/MainActivity.kt", activity);
}

const { ANDROID_HOME, JAVA_HOME, NDK_HOME } = process.env;
const ndks = join(ANDROID_HOME ?? "", "ndk");
requireTools("Android", [
  [JAVA_HOME ?? ask("javac", ["-version"]), "a JDK, 17 or later, with JAVA_HOME set to it"],
  [
    ANDROID_HOME && existsSync(ANDROID_HOME),
    "the Android SDK (https://developer.android.com/studio), with ANDROID_HOME set to it",
  ],
  [
    NDK_HOME ? existsSync(NDK_HOME) : existsSync(ndks) && readdirSync(ndks).length > 0,
    "the Android NDK, from Android Studio's SDK Manager",
  ],
]);
generateProject("android", APP);
makeItParlors();
if (!process.env.ANDROID_KEYSTORE) {
  console.log("ANDROID_KEYSTORE is not set, so a release is unsigned. To try it, add: -- --debug");
}
tauri("android", "build", "--ci", "--apk", "--aab", ...process.argv.slice(2));

// From a fresh clone to an APK and an AAB. Arguments go to `tauri android build`.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { adaptAndroid } from "./native-projects.mjs";
import { generateProject, requireTools, tauri } from "./phone.mjs";
import { ask } from "./shell.mjs";

const APP = "src-tauri/gen/android/app";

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
adaptAndroid(APP);
if (!process.env.ANDROID_KEYSTORE) {
  console.log("ANDROID_KEYSTORE is not set, so a release is unsigned. To try it, add: -- --debug");
}
tauri("android", "build", "--ci", "--apk", "--aab", ...process.argv.slice(2));

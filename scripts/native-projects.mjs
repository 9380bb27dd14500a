// What Parlor changes in the projects that Tauri generates. Each change can be made twice.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} path
 * @param {(text: string) => string} change
 */
function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** @param {string} app The folder of the Gradle module. */
export function adaptAndroid(app) {
  edit(join(app, "src/main/AndroidManifest.xml"), (manifest) =>
    manifest
      .replace(/^.*(android\.permission\.INTERNET|leanback|AndroidTV).*\n/gim, "")
      // Otherwise the system copies the player's photos to a cloud account.
      .replace(/<application(?! android:allowBackup)/, '$& android:allowBackup="false"')
      // Otherwise a change of font or display size makes a new activity, in the middle of a game.
      .replace(/android:configChanges="(?!fontScale)/, "$&fontScale|density|layoutDirection|"),
  );
  const signing = readFileSync("src-tauri/android/signing.gradle.kts", "utf8");
  edit(join(app, "build.gradle.kts"), (gradle) => gradle.split("\n// Parlor:")[0] + signing);
  const activity = join(app, "src/main/java/app/parlor/games/MainActivity.kt");
  copyFileSync("src-tauri/android/MainActivity.kt", activity);
}

/** @param {string} project The folder of the Xcode project. */
export async function adaptIos(project) {
  const privacy = "PrivacyInfo.xcprivacy";
  copyFileSync(join("src-tauri/ios", privacy), join(project, "parlor_iOS", privacy));
  // Not at the top, since the npm packages may have been installed only just now.
  const { default: sharp } = await import("sharp");
  // The App Store refuses an icon with an alpha channel, even an opaque one.
  const icons = join(project, "Assets.xcassets/AppIcon.appiconset");
  for (const name of readdirSync(icons).filter((name) => name.endsWith(".png"))) {
    writeFileSync(join(icons, name), await sharp(join(icons, name)).removeAlpha().toBuffer());
  }
}

// From a fresh clone to an iOS build. Arguments go to `tauri ios build`.
import { generateProject, requireTools, tauri } from "./phone.mjs";
import { ask } from "./shell.mjs";

requireTools("iOS", [
  [
    ask("xcrun", ["--sdk", "iphoneos", "--show-sdk-path"]),
    "Xcode with its iOS platform, from the App Store, on a Mac",
  ],
  [ask("xcodegen", ["--version"]), "XcodeGen: brew install xcodegen"],
  [ask("pod", ["--version"]), "CocoaPods: brew install cocoapods"],
]);
generateProject("ios", "src-tauri/gen/apple");
const signed = Boolean(process.env.APPLE_DEVELOPMENT_TEAM);
if (!signed) console.log("APPLE_DEVELOPMENT_TEAM is not set, so this build is for the simulator.");
const simulator = ["--target", process.arch === "arm64" ? "aarch64-sim" : "x86_64"];
tauri("ios", "build", "--ci", ...(signed ? [] : simulator), ...process.argv.slice(2));

// From a fresh clone to an iOS build. Arguments go to `tauri ios build`.
import { adaptIos } from "./native-projects.mjs";
import { generateProject, requireTools, tauri } from "./phone.mjs";
import { ask, run } from "./shell.mjs";

const PROJECT = "src-tauri/gen/apple";

requireTools("iOS", [
  [
    ask("xcrun", ["--sdk", "iphoneos", "--show-sdk-path"]),
    "Xcode with its iOS platform, from the App Store, on a Mac",
  ],
  [ask("xcodegen", ["--version"]), "XcodeGen: brew install xcodegen"],
  [ask("pod", ["--version"]), "CocoaPods: brew install cocoapods"],
]);
generateProject("ios", PROJECT);
await adaptIos(PROJECT);
// Xcode sees a new file only when its project is generated again.
run("xcodegen", ["generate", "--spec", `${PROJECT}/project.yml`]);
const signed = Boolean(process.env.APPLE_DEVELOPMENT_TEAM);
if (!signed) console.log("APPLE_DEVELOPMENT_TEAM is not set, so this build is for the simulator.");
const simulator = ["--target", process.arch === "arm64" ? "aarch64-sim" : "x86_64"];
tauri("ios", "build", "--ci", ...(signed ? [] : simulator), ...process.argv.slice(2));

// The date and the chance that the app finds in the system, set by the test.
import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./desktop";

/** Give `environment` to `launch`. The app's time zone is UTC, and its clock runs on from `now`. */
export class World {
  readonly #file = join(scratchFolder(), "world");
  readonly environment = { LD_PRELOAD: `${this.#file}.so`, PARLOR_WORLD: this.#file, TZ: "UTC" };
  #seconds = 0;
  #entropy = 1;

  constructor(now = "2027-03-10T12:00Z") {
    const library = ["-shared", "-fPIC", "-o", this.environment.LD_PRELOAD];
    execFileSync("cc", [...library, "tests/support/world.c"]);
    this.now = now;
  }

  set now(moment: string) {
    this.#seconds = Math.round((Date.parse(moment) - Date.now()) / 1000);
    this.#write();
  }

  /** Every deal comes from this number until it is set again. */
  set entropy(entropy: number) {
    this.#entropy = entropy;
    this.#write();
  }

  #write() {
    writeFileSync(`${this.#file}.new`, `${this.#seconds} ${this.#entropy}`);
    renameSync(`${this.#file}.new`, this.#file);
  }
}

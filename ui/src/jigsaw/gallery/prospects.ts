// What each picture's card says: the real count, the best times, and whether it has been finished.
import type { Best } from "../../bindings/jigsaw/Best";
import type { Prospect } from "../../bindings/jigsaw/Prospect";
import type { Picture } from "../../bindings/Picture";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { allChoices, type Description, pictureKey } from "../../shared/pictures";
import { facts } from "../../shared/plays/words";
import type { Engine } from "../engine";
import { ask } from "../questions";
import { isNamed } from "../sizes";

function bestText({ time, aids }: Best, place: number): string {
  const figures = { time: clockText(time), aids };
  return place === 0 ? say("jigsaw-best", figures) : say("jigsaw-best-other", figures);
}

export class Prospects {
  readonly #engine: Engine;
  #known = new Map<string, Prospect>();
  #asked = { about: "", answered: Promise.resolve() };

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Asks again if the options or the photos have changed. */
  update(): Promise<void> {
    const { size, style, rotation } = this.#engine.view.options;
    const [setup, choices] = [{ size, style, rotation }, allChoices()];
    const about = JSON.stringify([setup, choices]);
    if (about === this.#asked.about) return this.#asked.answered;
    const answered = ask(this.#engine, { kind: "survey", setup, choices }).then((answer) => {
      this.#known.clear();
      choices.forEach(({ picture }, at) => {
        const prospect = answer?.prospects[at];
        if (prospect) this.#known.set(pictureKey(picture), prospect);
      });
    });
    this.#asked = { about, answered };
    return answered;
  }

  describe(picture: Picture): Description {
    const prospect = this.#known.get(pictureKey(picture));
    if (!prospect) return {};
    const { pieces, sharpUpTo, bests, timesFinished: times } = prospect;
    const { size, style } = this.#engine.view.options;
    const isCountKnown = isNamed(size) && style === "classic";
    const isSoft = sharpUpTo !== null && pieces > sharpUpTo;
    return {
      note: isCountKnown ? undefined : say("jigsaw-fact-pieces", { pieces }),
      warning: isSoft ? say("jigsaw-card-soft") : undefined,
      caption: facts(...bests.map(bestText)),
      mark: times > 0 ? say("jigsaw-card-finished", { times }) : undefined,
    };
  }
}

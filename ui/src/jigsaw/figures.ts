// The silhouettes among a wooden puzzle's pieces.
import type { Figure } from "../bindings/jigsaw/Figure";
import { say } from "../shared/i18n/messages";

/** A bare noun, such as "bird". */
export function figureName(figure: Figure): string {
  return say("jigsaw-figure", { figure });
}

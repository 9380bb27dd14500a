import type { UnderWay } from "../bindings/UnderWay";
import { find, fromTemplate } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { navigate } from "../shared/router";

export function gameCard(page: HTMLElement, game: GameEntry, underWay: UnderWay | null): Node {
  const card = fromTemplate(page, "#game-card");
  card.dataset.game = game.name;
  card.classList.toggle("under-way", underWay !== null);
  card.style.setProperty("--progress", `${underWay?.progress ?? 0}`);
  find(card, ".cover").innerHTML = game.cover;
  find(card, ".game-title").textContent = game.title;
  find(card, ".game-status").textContent = underWay?.label ?? game.tagline;
  find(card, ".game-go span").textContent = underWay ? "Continue" : "Play";
  card.addEventListener("click", () => {
    navigate(game.name, underWay ? { kind: "continue" } : undefined);
  });
  return card;
}

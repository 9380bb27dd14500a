import type { GameName } from "../bindings/GameName";
import type { Picture } from "../bindings/Picture";
import type { HomeView } from "../shared/backend/games";
import { element, find, fromTemplate } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import { pictureUrl } from "../shared/pictures/picture";
import { listingText } from "../shared/plays/words";
import { navigate } from "../shared/router";

export function gameCard<Game extends GameName>(
  page: HTMLElement,
  game: GameEntry<Game>,
  home: HomeView,
): Node {
  const underWay = home.games[game.name].toContinue;
  const card = fromTemplate(page, "#game-card");
  card.dataset.game = game.name;
  card.classList.toggle("under-way", underWay !== null);
  card.style.setProperty("--progress", `${underWay?.shareDone ?? 0}`);
  find(card, ".cover").innerHTML = game.cover;
  if (underWay?.picture) {
    const { picture, label } = underWay;
    find(card, ".cover").append(game.sketch?.(picture, label) ?? thumbnail(picture));
  }
  find(card, ".game-title").textContent = game.title();
  find(card, ".game-status").textContent = underWay
    ? listingText(underWay, game.labelText(underWay.label))
    : game.tagline();
  find(card, ".game-go span").textContent = underWay ? say("home-continue") : say("home-play");
  card.addEventListener("click", () => {
    navigate(game.name, underWay ? { kind: "continue" } : undefined);
  });
  return card;
}

function thumbnail(picture: Picture): HTMLElement {
  const image = element("img");
  image.alt = "";
  image.src = pictureUrl(picture, "thumb");
  image.addEventListener("error", () => image.remove());
  return image;
}

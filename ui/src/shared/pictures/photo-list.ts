// The player's photos. Each has a place in the list, which holds a card only while it is near view.

import type { PhotoId } from "../../bindings/PhotoId";
import type { Picture } from "../../bindings/Picture";
import type { PhotoListing } from "../../bindings/photos/PhotoListing";
import { Refused } from "../backend/commands";
import { element, find, onClick } from "../dom";
import { say } from "../i18n/messages";
import { within } from "../lifetime";
import { announce } from "../widgets/announcer";
import { askFirst } from "../widgets/dialog";
import { toast } from "../widgets/toast";
import { type CardActions, drawCare, fillCard, history } from "./card";
import { deletePhoto, keepPhoto, library } from "./library";
import { followNearView } from "./near-view";
import { photoChoice, pictureTitle } from "./picture";
import { askForTitle } from "./rename";

export interface PhotoListOptions {
  signal: AbortSignal;
  actions: CardActions;
  /** Brings a card up to date. `caption` is for when the game has none. */
  show(card: HTMLElement, picture: Picture, caption: string): void;
  /** A photo has been deleted, and its button with it. */
  onDeleted(): void;
}

/** Returns the function that draws the library as it was last loaded. */
export function photoList(list: HTMLElement, options: PhotoListOptions): () => void {
  const { signal } = options;
  const places = new Map<PhotoId, HTMLElement>();
  let listings = new Map<PhotoId, PhotoListing>();
  let refusal = { id: "", shown: within(signal) };

  /** A refusal lasts no longer than its photo, or the screen. */
  async function attempt(id: PhotoId, work: Promise<void>): Promise<boolean> {
    refusal.shown.abort();
    try {
      await work;
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal = { id, shown: within(signal) };
      toast(error.message, { signal: refusal.shown.signal });
      return false;
    }
  }

  async function remove(id: PhotoId): Promise<void> {
    const name = pictureTitle({ kind: "photo", id });
    const text = say("photo-delete-warning", { name });
    const question = {
      title: say("photo-delete-question"),
      text,
      action: say("photo-delete"),
      signal,
    };
    // A photo in use is not asked about: the shell refuses, and says why.
    if (!listings.get(id)?.inUse && !(await askFirst(question))) return;
    if (!(await attempt(id, deletePhoto(id)))) return;
    announce(say("photo-deleted", { name }));
    options.onDeleted();
  }

  function drawPlace(place: HTMLElement): void {
    const listing = listings.get(place.dataset.picture ?? "");
    if (!listing || place.childElementCount === 0) return;
    options.show(place, photoChoice(listing.photo).picture, history(listing.photo));
    drawCare(place, listing);
  }

  function setNear(place: HTMLElement, isNear: boolean): void {
    const photo = listings.get(place.dataset.picture ?? "")?.photo;
    if (!photo || isNear === place.childElementCount > 0) return;
    if (!isNear) {
      // The place keeps its height, so that nothing below it moves.
      place.style.minHeight = `${place.offsetHeight}px`;
      place.replaceChildren();
      return;
    }
    place.style.minHeight = "";
    fillCard(place, photoChoice(photo), options.actions);
    const keep = find(place, ".picture-keep");
    const isKept = (): boolean => keep.getAttribute("aria-pressed") === "true";
    keep.addEventListener("click", () => attempt(photo.id, keepPhoto(photo.id, !isKept())));
    onClick(place, ".picture-rename", () =>
      askForTitle(listings.get(photo.id)?.photo ?? photo, signal),
    );
    onClick(place, ".picture-delete", () => remove(photo.id));
    drawPlace(place);
  }

  function placeOf(id: PhotoId): HTMLElement {
    const place = places.get(id) ?? element("li", "picture-card");
    place.dataset.picture = id;
    places.set(id, place);
    return place;
  }

  const followItems = followNearView(list, setNear, signal);
  return () => {
    listings = new Map(library().map((listing) => [listing.photo.id, listing]));
    if (listings.get(refusal.id)?.inUse === false && refusal.id) refusal.shown.abort();
    const wanted = [...listings.keys()].map(placeOf);
    wanted.forEach(drawPlace);
    const shown = [...list.children];
    if (shown.length === wanted.length && wanted.every((place, at) => shown[at] === place)) return;
    // Moving a card would take the focus from it, so new photos are put in among the others.
    const staying = new Set<Element>(wanted);
    for (const place of shown) if (!staying.has(place)) place.remove();
    let next = list.firstElementChild;
    for (const place of wanted) {
      if (place === next) next = next.nextElementSibling;
      else list.insertBefore(place, next);
    }
    followItems();
  };
}

// What is said of a play in every game.
import type { Listing } from "../../bindings/Listing";
import type { PlayView } from "../../bindings/PlayView";
import { localNoon, shortDate } from "../i18n/format";
import { say } from "../i18n/messages";

type Facts = Pick<PlayView, "origin" | "setsRecords">;

/** A daily's date, and whether it is played late. */
export function dailyText({ origin }: Pick<Facts, "origin">): string | undefined {
  if (origin.kind !== "daily") return undefined;
  const date = shortDate(localNoon(origin.date));
  return origin.late ? say("play-daily-late", { date }) : say("play-daily", { date });
}

export function noRecordText({ setsRecords }: Pick<Facts, "setsRecords">): string | undefined {
  return setsRecords ? undefined : say("play-no-record");
}

/** A few facts on one line. */
export function facts(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join(" · ");
}

/** `label` is the game's own words for it. */
export function listingText(listing: Listing<unknown>, label: string): string {
  return facts(dailyText(listing), label, noRecordText(listing));
}

/** Says under the screen's title that the play is a daily, or that it will set no record. */
export function showPlayNote(bar: HTMLElement, play: Facts): void {
  const note = facts(noRecordText(play), dailyText(play));
  const heading = bar.querySelector("h1");
  if (heading && heading.dataset.note !== note) heading.dataset.note = note;
}

import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { launchWithOrca } from "../support/orca";
import { play, ready } from "../support/war";

const QUICKLY = { motion: "reduced" };
const ROUND = /You have \d+ cards?\./;
const RANKS = { 11: "Jack", 12: "Queen", 13: "King", 14: "Ace" };
const nameOf = ({ rank, suit }) => `${RANKS[rank] ?? rank} of ${suit}`;

async function continueWar(moment: string, settings = {}) {
  const saves = { war: prepared("war", ...moment.split(" ")) };
  const { app, orca } = await launchWithOrca({ saves, settings });
  await orca.tabTo("War");
  const said = await orca.press("Return", "War · Battle zone", /Cards: \w+ \d+, \w+ \d+/);
  return { app, orca, said };
}

test("every round of a quick game is spoken, and then its result", async () => {
  const { app, orca, said } = await continueWar("victory --short --before 19", QUICKLY);
  expect(said).toContain("Space or Enter draws");
  for (let round = 2; round <= 20; round++) {
    await ready(app);
    const told = await orca.press("space", ROUND, ...(round === 20 ? ["Victory!"] : []));
    const { recent, counts } = await play(app);
    for (const card of Object.values(recent[0].shown)) expect(told).toContain(nameOf(card));
    expect(told).toContain(`You have ${counts.player} cards`);
  }
  await orca.tabTo("Play Again");
});

test("a bet and a war are spoken in Casino War", async () => {
  const { app, orca, said } = await continueWar("war --mode casino");
  expect(said).toContain("0 to 5 sets the bet");
  await orca.press("l", /Bet \d on a loss|No bet/);
  await orca.press("2", "Bet 2 on a loss");
  await orca.press("w", "Bet 2 on a win");
  const told = await orca.press("space", /WAR|War!/, /at stake/, ROUND);
  expect(told).toContain(`Bank ${(await play(app)).bank.points}`);
});

test("a game of Tactics is played from the hand that is spoken", async () => {
  const { app, orca } = await launchWithOrca({ settings: QUICKLY });
  await orca.tabTo("War");
  await orca.press("Return", "landmark War");
  await orca.tabTo("Tactics");
  await orca.press("space", "pressed");
  await orca.tabTo("New Game");
  const HAND = /[123]: \w+ of \w+\. (?![123]:)/;
  let said = await orca.press("Return", "1, 2 or 3 plays a card", "A new game", HAND);
  for (let trick = 1; trick <= 26; trick++) {
    await ready(app);
    const { tactics, rows } = await play(app);
    for (const [at, card] of tactics.hand.entries()) {
      if (card) expect(said).toContain(`${at + 1}: ${nameOf(card)}.`);
    }
    if (rows.computer.length > rows.player.length) {
      expect(said).toContain(`The computer leads the ${nameOf(rows.computer.at(-1))}`);
    }
    if (trick === 2) {
      // The button held another card when Orca first met it.
      expect(await orca.tabTo("push button")).toContain(nameOf(tactics.hand[0]));
      await orca.tabTo("Battle zone", "shift+Tab");
    }
    const key = `${tactics.hand.findIndex(Boolean) + 1}`;
    said = await orca.press(key, ROUND, trick < 26 ? HAND : /landmark \w+/);
  }
  expect(said).toContain("Tricks 26");
}, 300_000);

test("each of two players is heard to be ready", async () => {
  const { orca, said } = await continueWar("win --two", QUICKLY);
  expect(said).toContain("A and L press");
  await orca.press("a", "Gold · Ready!");
  await orca.press("l", /Gold’s .* beat Blue’s/);
});

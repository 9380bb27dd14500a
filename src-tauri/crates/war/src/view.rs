//! All that the ui may know: how many cards each side has, and never one that is face down.

use parlor_common::{Listing, Millis, Overview, PlayId, PlayView};
use serde::Serialize;
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::duel::Duel;
use crate::piles::FACE_DOWN;
use crate::steps::{Press, rows_after};
use crate::tactics::Tactics;
use crate::{
    Bank, BrokenRecord, Card, HeadStart, HeadToHead, Label, Lesson, Mode, Options, Outcome, Rank,
    Rivalry, Round, Setup, Side, Sides, Statistics, Tally, War,
};

const SPEED_WAR_ROUND: Millis = Millis(1500);
const FAST_FORWARD: u32 = 3;
const TIME_TO_DRAW: Millis = Millis(3000);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct View {
    pub options: Options,
    pub play: Option<DuelView>,
    pub to_continue: Option<Listing<Label>>,
    /// The other games under way, the latest first.
    pub set_aside: Vec<Listing<Label>>,
    pub last_game: Option<LastGame>,
    pub statistics: Statistics,
    pub head_to_head: HeadToHead,
    /// The two players whom the options name.
    pub rivalry: Rivalry,
    /// Each head start, with the piles that it makes, the larger first.
    pub head_starts: Vec<(HeadStart, usize, usize)>,
    pub next_leader: Side,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "war/")]
pub struct LastGame {
    pub id: PlayId,
    pub outcome: Outcome,
    pub rivalry: Option<Rivalry>,
}

impl View {
    pub(crate) fn of(war: &War, overview: Overview<'_, Duel>) -> Self {
        let Overview { open, last, mut under_way, to_continue } = overview;
        under_way.retain(|listing| to_continue.as_ref().is_none_or(|it| it.id != listing.id));
        let ended = |(duel, play): (&Duel, PlayView)| {
            Some(LastGame { id: play.id, outcome: duel.outcome()?, rivalry: rivalry(war, duel) })
        };
        Self {
            options: Options { rules: war.allowed(war.options.rules), ..war.options.clone() },
            play: open.map(|(duel, play)| DuelView::new(duel, play, war)),
            to_continue,
            set_aside: under_way,
            last_game: last.and_then(ended),
            statistics: war.statistics.clone(),
            head_to_head: war.head_to_head.clone(),
            rivalry: war.head_to_head.between(&war.options.names),
            head_starts: HeadStart::ALL.map(|it| (it, it.cards(), DECK_SIZE - it.cards())).into(),
            next_leader: war.next_leader,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct DuelView {
    #[serde(flatten)]
    pub play: PlayView,
    pub rules: Setup,
    /// The cards in each pile, or in Tactics the cards won.
    pub counts: Sides<u32>,
    /// The cards that lie in the battle zone, oldest first, with `None` for one that is face down.
    pub rows: Sides<Vec<Option<Card>>>,
    /// How many cards will go to whoever wins the ones that lie there.
    pub at_stake: usize,
    pub awaits: Awaits,
    pub tactics: Option<TacticsView>,
    /// In a game for two.
    pub rivalry: Option<Rivalry>,
    pub tally: Tally,
    pub round_limit: Option<u32>,
    /// The last five rounds, newest first.
    pub recent: Vec<Round>,
    pub bank: Option<Bank>,
    /// In Speed War, the time from one draw to the next, if no war comes between.
    pub draw_every: Option<Millis>,
    /// How many times faster than usual the show runs.
    pub speed: u32,
    /// With the speed timer, how long the player has before the round plays itself.
    pub time_to_draw: Option<Millis>,
    pub outcome: Option<Outcome>,
    pub records: Vec<BrokenRecord>,
}

impl DuelView {
    fn new(duel: &Duel, play: PlayView, war: &War) -> Self {
        let options = &war.options;
        let (rows, awaits) = table(duel);
        let plays_itself = duel.rules.mode == Mode::Speed;
        let speed = if plays_itself && options.fast_forward { FAST_FORWARD } else { 1 };
        Self {
            rules: duel.rules,
            play,
            counts: Sides::from_fn(|side| match duel.tactics() {
                Some(_) => duel.counts()[side],
                None => duel.counts()[side] - rows[side].len() as u32,
            }),
            at_stake: at_stake(&rows, awaits),
            rows,
            awaits,
            tactics: duel.tactics().map(|tactics| TacticsView::new(tactics, war.lesson(duel))),
            rivalry: rivalry(war, duel),
            tally: duel.log.tally,
            round_limit: duel.rules.round_limit(),
            recent: duel.log.recent.iter().copied().collect(),
            bank: duel.bank,
            draw_every: plays_itself.then_some(Millis(SPEED_WAR_ROUND.0 / speed)),
            speed,
            time_to_draw: (options.times_draws(duel.rules) && awaits == Awaits::Draw)
                .then_some(TIME_TO_DRAW),
            outcome: duel.outcome(),
            records: duel.records.clone(),
        }
    }
}

/// What the player does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Awaits {
    Draw,
    /// The next card of a war.
    Lay,
    Answer,
    /// A card from the hand.
    Card,
}

fn table(duel: &Duel) -> (Sides<Vec<Option<Card>>>, Awaits) {
    if let Some(tactics) = duel.tactics() {
        return (tactics.rows.map(|row| row.iter().copied().map(Some).collect()), Awaits::Card);
    }
    if duel.steps_taken == 0 {
        return (Sides::default(), Awaits::Draw);
    }
    let (steps, _) = duel.look_ahead();
    let (taken, to_come) = steps.split_at(duel.steps_taken);
    let awaits = if to_come[0].press == Press::Pile { Awaits::Lay } else { Awaits::Answer };
    (rows_after(taken), awaits)
}

fn at_stake(rows: &Sides<Vec<Option<Card>>>, awaits: Awaits) -> usize {
    let each = rows.player.len().min(rows.computer.len());
    2 * match awaits {
        Awaits::Draw | Awaits::Answer => each,
        Awaits::Lay => each.next_multiple_of(FACE_DOWN + 1) + 1,
        Awaits::Card => each + 1,
    }
}

fn rivalry(war: &War, duel: &Duel) -> Option<Rivalry> {
    let names = duel.names.as_ref().unwrap_or(&war.options.names);
    duel.rules.two_players.then(|| war.head_to_head.between(names))
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct TacticsView {
    pub hand: [Option<Card>; 3],
    /// Which places of the computer's hand hold a card.
    pub their_hand: [bool; 3],
    /// How many cards each side has yet to draw.
    pub stock: usize,
    /// The ranks that the player has not seen, lowest first.
    pub still_out: Vec<Rank>,
    pub lesson: Option<Lesson>,
}

impl TacticsView {
    fn new(tactics: &Tactics, lesson: Option<Lesson>) -> Self {
        Self {
            hand: tactics.hands.player,
            their_hand: tactics.hands.computer.map(|place| place.is_some()),
            stock: tactics.stocks.player.len(),
            still_out: tactics.knowledge().map(|known| known.unseen()).unwrap_or_default(),
            lesson,
        }
    }
}

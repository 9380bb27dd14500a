//! All that the ui may know: how many cards each side has, and never which.

use parlor_common::{Listing, Millis, Overview, PlayId, PlayView};
use serde::Serialize;
use ts_rs::TS;

use crate::duel::Duel;
use crate::{
    Bank, BrokenRecord, Label, Mode, Options, Outcome, Round, Setup, Sides, Statistics, Tally, War,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "war/")]
pub struct LastGame {
    pub id: PlayId,
    pub outcome: Outcome,
}

impl View {
    pub(crate) fn of(war: &War, overview: Overview<'_, Duel>) -> Self {
        let Overview { open, last, mut under_way, to_continue } = overview;
        under_way.retain(|listing| to_continue.as_ref().is_none_or(|it| it.id != listing.id));
        let ended = |(duel, play): (&Duel, PlayView)| {
            Some(LastGame { id: play.id, outcome: duel.outcome()? })
        };
        Self {
            options: war.options,
            play: open.map(|(duel, play)| DuelView::new(duel, play, war.options)),
            to_continue,
            set_aside: under_way,
            last_game: last.and_then(ended),
            statistics: war.statistics.clone(),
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
    pub counts: Sides<u32>,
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
    fn new(duel: &Duel, play: PlayView, options: Options) -> Self {
        let plays_itself = duel.rules.mode == Mode::Speed;
        let speed = if plays_itself && options.fast_forward { FAST_FORWARD } else { 1 };
        Self {
            rules: duel.rules,
            play,
            counts: duel.piles.counts(),
            tally: duel.log.tally,
            round_limit: duel.rules.round_limit(),
            recent: duel.log.recent.iter().copied().collect(),
            bank: duel.bank,
            draw_every: plays_itself.then_some(Millis(SPEED_WAR_ROUND.0 / speed)),
            speed,
            time_to_draw: (options.timer && !plays_itself).then_some(TIME_TO_DRAW),
            outcome: duel.outcome(),
            records: duel.records.clone(),
        }
    }
}

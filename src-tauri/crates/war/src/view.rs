//! All that the ui may know: how many cards each side has, and never which.

use parlor_common::{Game, GameCode, Millis, Origin};
use serde::Serialize;
use ts_rs::TS;

use crate::play::Play;
use crate::{Bank, Mode, Options, Outcome, Record, Round, Rules, Sides, Statistics, Tally, War};

const SPEED_WAR_ROUND: Millis = Millis(1500);
const FAST_FORWARD: u32 = 3;
const TIME_TO_DRAW: Millis = Millis(3000);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct View {
    pub options: Options,
    pub play: Option<PlayView>,
    /// The game that Continue turns to, in a few words.
    pub to_continue: Option<String>,
    /// The game that can be brought back, in a few words.
    pub replaced: Option<String>,
    pub statistics: Statistics,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct PlayView {
    pub rules: Rules,
    pub code: String,
    pub origin: Origin,
    pub counts: Sides<u32>,
    pub tally: Tally,
    pub round_limit: Option<u32>,
    /// The last five rounds, newest first.
    pub recent: Vec<Round>,
    pub bank: Option<Bank>,
    pub elapsed: Millis,
    pub paused: bool,
    /// In Speed War, the time from one draw to the next, if no war comes between.
    pub draw_every: Option<Millis>,
    /// How many times faster than usual the show runs.
    pub speed: u32,
    /// With the speed timer, how long the player has before the round plays itself.
    pub time_to_draw: Option<Millis>,
    pub outcome: Option<Outcome>,
    pub records: Vec<Record>,
}

impl PlayView {
    pub(crate) fn new(play: &Play, options: Options) -> Self {
        let plays_itself = play.rules.mode == Mode::Speed;
        let speed = if plays_itself && options.fast_forward { FAST_FORWARD } else { 1 };
        Self {
            rules: play.rules,
            code: GameCode::new(War::CODE_LETTER, play.rules.variant(), play.seed).to_string(),
            origin: play.origin,
            counts: play.table.counts(),
            tally: play.log.tally,
            round_limit: play.rules.round_limit(),
            recent: play.log.recent.iter().copied().collect(),
            bank: play.bank,
            elapsed: play.elapsed,
            paused: play.paused,
            draw_every: plays_itself.then_some(Millis(SPEED_WAR_ROUND.0 / speed)),
            speed,
            time_to_draw: (options.timer && !plays_itself).then_some(TIME_TO_DRAW),
            outcome: play.outcome(),
            records: play.records.clone(),
        }
    }
}

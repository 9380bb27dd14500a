//! War as a whole: its options and statistics, and what each action does.

use parlor_common::{
    Context, Effect, Invalid, Overview, PlayView, Refusal, Rules, Save, Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bet, Duel, Setup, Side, Sides, Statistics, View, format1};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Options {
    /// For the next new game.
    pub rules: Setup,
    pub timer: bool,
    pub fast_forward: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Action {
    /// Sets the rules of the next new game.
    Choose {
        rules: Setup,
    },
    SetTimer {
        on: bool,
    },
    SetFastForward {
        on: bool,
    },
    NewGame,
    /// A new deal under the rules of the game on the table.
    PlayAgain,
    Draw,
    PlaceBet {
        bet: Bet,
    },
    ClearStatistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Score {
    pub points: u32,
    pub winner: Option<Side>,
    pub cards: Sides<u32>,
}

impl Score {
    pub(crate) fn new(points: u32, cards: Sides<u32>) -> Self {
        Self { points, winner: cards.leader(), cards }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct War {
    pub(crate) options: Options,
    pub(crate) statistics: Statistics,
}

impl Rules for War {
    const NAME: &'static str = "war";
    const CODE_LETTER: char = 'W';
    const FORMAT: u32 = 2;

    type Position = Duel;
    type Action = Action;
    type View = View;
    type Score = Score;

    fn effect(action: &Action) -> Effect {
        if *action == Action::Draw { Effect::Move } else { Effect::Other }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Duel>,
        context: &Context,
    ) -> Result<Step<Duel>, Refusal> {
        let deal = |rules| Ok(Step::Start(Duel::dealt(rules, Seed::fresh(context))));
        let mut events = Vec::new();
        match action {
            Action::Draw => _ = seat.open.map(|duel| duel.draw(|event| events.push(event))),
            Action::NewGame => return deal(self.options.rules),
            Action::PlayAgain => return deal(seat.open.map_or(self.options.rules, |it| it.rules)),
            Action::Choose { rules } => self.options.rules = rules,
            Action::SetTimer { on } => self.options.timer = on,
            Action::SetFastForward { on } => self.options.fast_forward = on,
            Action::PlaceBet { bet } => {
                let unfinished = seat.open.filter(|duel| duel.outcome().is_none());
                if let Some(bank) = unfinished.and_then(|duel| duel.bank.as_mut()) {
                    bank.place(bet);
                }
            }
            Action::ClearStatistics => {
                self.statistics = Statistics::default();
                seat.open.into_iter().chain(seat.last).for_each(|duel| duel.records.clear());
            }
        }
        Ok(Step::Stay(events))
    }

    fn finish(&mut self, duel: &mut Duel, play: &PlayView, _: &Context) -> Option<Score> {
        duel.records = self.statistics.count(duel, play);
        Some(Score::new(duel.bank.map_or(0, |bank| bank.points), duel.piles.counts()))
    }

    fn view(&self, overview: Overview<'_, Duel>) -> View {
        View::of(self, overview)
    }

    fn upgrade(_format: u32, data: serde_json::Value) -> Result<Save<Self>, Invalid> {
        format1::read(data)
    }
}

impl Validate for War {
    fn validate(&self) -> Result<(), Invalid> {
        self.statistics.validate()
    }
}

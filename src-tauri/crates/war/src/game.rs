//! War as a whole: its options and statistics, and what each action does.

use parlor_common::{
    Context, Date, Dealt, Effect, GameCode, Invalid, Overview, PlayView, Position, Refusal, Rules,
    Save, Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::steps::Press;
use crate::{
    Bet, Card, Deck, Duel, Event, HeadToHead, Label, Lesson, Mode, Name, Options, Setup, Side,
    Sides, Statistics, View, format1,
};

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
    SetDeck {
        deck: Deck,
    },
    SetWhoWins {
        on: bool,
    },
    SetName {
        side: Side,
        name: Name,
    },
    SetLyingFlat {
        on: bool,
    },
    NewGame,
    /// A new deal under the rules of the game on the table.
    PlayAgain,
    /// Plays a round. With "Who wins?", it turns or lays one card from each pile.
    Draw,
    /// Names the higher card, or `None` for a tie.
    Answer {
        higher: Option<Side>,
    },
    /// Plays a card of the player's hand, in Tactics.
    Play {
        card: Card,
    },
    PlaceBet {
        bet: Bet,
    },
    ClearStatistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Score {
    /// The bank, in Casino War.
    pub points: Option<u32>,
    pub winner: Option<Side>,
    pub cards: Sides<u32>,
}

impl Score {
    pub(crate) fn new(points: Option<u32>, cards: Sides<u32>) -> Self {
        Self { points, winner: cards.leader(), cards }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct War {
    pub(crate) options: Options,
    pub(crate) statistics: Statistics,
    #[serde(default)]
    pub(crate) head_to_head: HeadToHead,
    /// Who leads first in the next game of Tactics. It is a handicap, so they take turns.
    #[serde(default)]
    pub(crate) next_leader: Side,
    #[serde(default)]
    learnt: Vec<Lesson>,
    #[serde(skip)]
    no_betting: bool,
}

impl War {
    /// The rules as this player has them: with no betting, Casino War is Classic.
    pub(crate) fn allowed(&self, rules: Setup) -> Setup {
        if self.allows(rules.mode) { rules } else { Setup { mode: Mode::Classic, ..rules } }
    }

    fn allows(&self, mode: Mode) -> bool {
        !(self.no_betting && mode == Mode::Casino)
    }

    pub(crate) fn lesson(&self, duel: &Duel) -> Option<Lesson> {
        Lesson::due(&duel.tactics()?.knowledge()?, &self.learnt)
    }

    fn deal(&mut self, mut rules: Setup, names: Option<Sides<Name>>, seed: Seed) -> Step<Duel> {
        if rules.mode == Mode::Tactics {
            rules.first = self.next_leader;
            self.next_leader = rules.first.other();
        }
        let (mut duel, events) = Duel::dealt(self.allowed(rules), seed);
        duel.names = names;
        Step::Start((duel, events))
    }

    fn draw(&self, duel: &mut Duel) -> Vec<Event> {
        if duel.rules.two_players {
            duel.names.get_or_insert_with(|| self.options.names.clone());
        }
        if self.options.asks_who_wins(duel.rules) || duel.steps_taken > 0 {
            return duel.step(Press::Pile);
        }
        let mut events = Vec::new();
        duel.draw(|event| events.push(event));
        events
    }

    fn play(&mut self, duel: &mut Duel, card: Card) -> Vec<Event> {
        let (lesson, mut events) = (self.lesson(duel), Vec::new());
        duel.play(card, |event| events.push(event));
        self.learnt.extend(lesson.filter(|_| !events.is_empty()));
        events
    }
}

impl Rules for War {
    const NAME: &'static str = "war";
    const CODE_LETTER: char = 'W';
    const FORMAT: u32 = 2;

    type Position = Duel;
    type Action = Action;
    type View = View;
    type Score = Score;
    type Archive = ();

    fn effect(action: &Action) -> Effect {
        match action {
            Action::Draw | Action::Answer { .. } | Action::Play { .. } => Effect::Move,
            _ => Effect::Other,
        }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Duel>,
        context: &Context,
    ) -> Result<Step<Duel>, Refusal> {
        let seed = Seed::fresh(context);
        let mut events = None;
        match action {
            Action::Draw => events = seat.open.map(|duel| self.draw(duel)),
            Action::Answer { higher } => {
                events = seat.open.map(|it| it.step(Press::Answer(higher)))
            }
            Action::Play { card } => events = seat.open.map(|duel| self.play(duel, card)),
            Action::NewGame => return Ok(self.deal(self.options.rules, None, seed)),
            Action::PlayAgain => {
                let same = seat.open.map(|duel| (duel.rules, duel.names.clone()));
                let (rules, names) = same.unwrap_or((self.options.rules, None));
                return Ok(self.deal(rules, names, seed));
            }
            Action::Choose { rules } => self.options.rules = rules,
            Action::SetTimer { on } => self.options.timer = on,
            Action::SetFastForward { on } => self.options.fast_forward = on,
            Action::SetDeck { deck } => self.options.deck = deck,
            Action::SetWhoWins { on } => self.options.who_wins = on,
            Action::SetName { side, name } => self.options.names[side] = name,
            Action::SetLyingFlat { on } => self.options.lying_flat = Some(on),
            Action::PlaceBet { bet } => {
                let undrawn = seat.open.filter(|it| it.outcome().is_none() && it.steps_taken == 0);
                if let Some(bank) = undrawn.and_then(|duel| duel.bank.as_mut()) {
                    bank.place(bet);
                }
            }
            Action::ClearStatistics => {
                self.statistics = Statistics::default();
                self.head_to_head = HeadToHead::default();
                seat.open.into_iter().chain(seat.last).for_each(|duel| duel.records.clear());
            }
        }
        Ok(Step::Stay(events.unwrap_or_default()))
    }

    fn finish(&mut self, duel: &mut Duel, play: &PlayView, _: &Context) -> Option<Score> {
        match (&duel.names, duel.counts().leader()) {
            (Some(names), Some(winner)) => self.head_to_head.count(names, winner),
            (Some(_), None) => {}
            (None, _) => duel.records = self.statistics.count(duel, play),
        }
        Some(Score::new(duel.bank.map(|bank| bank.points), duel.counts()))
    }

    fn view(&self, overview: Overview<'_, Duel>) -> View {
        View::of(self, overview)
    }

    fn allow_betting(&mut self, allowed: bool) {
        self.no_betting = !allowed;
    }

    fn offers(&self, label: &Label) -> bool {
        self.allows(label.mode)
    }

    fn offers_code(&self, code: GameCode) -> bool {
        Duel::from_code(code).is_some_and(|(duel, _)| self.allows(duel.rules.mode))
    }

    fn daily(&self, date: Date) -> Dealt<Duel> {
        Duel::dealt(self.allowed(Setup::DAILY), Seed::daily(Self::CODE_LETTER, date))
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

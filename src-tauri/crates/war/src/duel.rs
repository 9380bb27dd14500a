//! One game, from its deal to its end.

use parlor_common::{
    Date, Dealt, GameCode, Invalid, Position, Progress, Rng, Rules, Seed, Validate, ensure,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::dealer::House;
use crate::log::Log;
use crate::piles::Piles;
use crate::{Bank, BrokenRecord, Event, Mode, Outcome, Round, Setup, Sides, War};

/// Fewer rounds than this may have been a slip of the hand.
const REAL_PLAY_ROUNDS: u32 = 3;
/// Speed War draws by itself, so its first rounds show no interest on the player's part.
const UNWATCHED_ROUNDS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Label {
    pub mode: Mode,
    pub round: u32,
    pub cards: Sides<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub(crate) rules: Setup,
    seed: Seed,
    rng: Rng,
    pub(crate) piles: Piles,
    pub(crate) log: Log,
    /// In Casino War only.
    pub(crate) bank: Option<Bank>,
    /// The records that this game broke when it ended.
    pub(crate) records: Vec<BrokenRecord>,
}

impl Duel {
    pub(crate) fn dealt(rules: Setup, seed: Seed) -> Dealt<Self> {
        let mut rng = seed.rng();
        let piles = Piles::deal(&mut rng);
        let bank = (rules.mode == Mode::Casino).then_some(Bank::OPENING);
        let (log, records) = Default::default();
        (Self { rules, seed, rng, piles, log, bank, records }, vec![Event::Dealt])
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.piles.counts(), &self.log, self.rules)
    }

    /// Plays one round, unless the game is over.
    pub(crate) fn draw(&mut self, mut report: impl FnMut(Event)) -> Option<Round> {
        if self.outcome().is_some() {
            return None;
        }
        let mut house = House { rng: &mut self.rng, difficulty: self.rules.difficulty };
        let round = self.piles.play_round(&mut house, |event, _| report(event))?;
        self.log.note(round);
        if let Some(settled) = self.bank.as_mut().and_then(|bank| bank.settle(round.winner?)) {
            report(settled);
        }
        if let Some(outcome) = self.outcome() {
            let winning_pile = outcome.winner.map(|side| self.piles.sorted_pile(side));
            report(Event::Ended { winning_pile: winning_pile.unwrap_or_default() });
        } else if self.rules.round_limit() == Some(self.log.tally.rounds) {
            report(Event::Tiebreak);
        }
        Some(round)
    }
}

impl Position for Duel {
    type Event = Event;
    type Label = Label;
    type Viewpoint = ();

    fn daily(date: Date) -> Dealt<Self> {
        Self::dealt(Setup::DAILY, Seed::daily(War::CODE_LETTER, date))
    }

    fn from_code(code: GameCode) -> Option<Dealt<Self>> {
        Some(Self::dealt(Setup::from_variant(code.variant())?, code.seed()))
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }

    fn code(&self) -> Option<GameCode> {
        Some(GameCode::new(War::CODE_LETTER, self.rules.variant(), self.seed))
    }

    fn progress(&self) -> Progress {
        let unwatched = if self.rules.mode == Mode::Speed { UNWATCHED_ROUNDS } else { 0 };
        match self.log.tally.rounds.saturating_sub(unwatched) {
            _ if self.outcome().is_some() => Progress::Over,
            0 => Progress::Untouched,
            1..REAL_PLAY_ROUNDS => Progress::Slight,
            _ => Progress::Real,
        }
    }

    fn share_done(&self) -> f32 {
        match self.rules.round_limit() {
            Some(limit) => self.log.tally.rounds as f32 / limit as f32,
            None => self.piles.counts().player as f32 / DECK_SIZE as f32,
        }
    }

    fn label(&self) -> Label {
        let round = self.log.tally.rounds.max(1);
        Label { mode: self.rules.mode, round, cards: self.piles.counts() }
    }

    fn is_timed(&self) -> bool {
        self.log.tally.rounds > 0
    }
}

impl Validate for Duel {
    fn validate(&self) -> Result<(), Invalid> {
        self.piles.validate()?;
        self.log.validate()?;
        let (counts, is_over) = (self.piles.counts(), self.outcome().is_some());
        ensure(self.log.tally.rounds > 0 || counts.leader().is_none(), "the deal is uneven")?;
        if let Some(last) = self.log.recent.front().filter(|_| is_over) {
            let settled = last.short.is_none() || last.winner == counts.leader();
            ensure(settled, "the side that ran short has the cards")?;
        }
        ensure(self.records.is_empty() || is_over, "an unfinished game holds a record")?;
        ensure(self.bank.is_some() == (self.rules.mode == Mode::Casino), "the bank is misplaced")?;
        self.bank.validate()
    }
}

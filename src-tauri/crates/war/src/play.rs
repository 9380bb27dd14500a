//! One game, from its deal to its end.

use parlor_common::{Invalid, Millis, Origin, Rng, Seed, Validate, ensure};
use serde::{Deserialize, Serialize};

use crate::dealer::House;
use crate::log::Log;
use crate::table::Table;
use crate::{Bank, Event, Mode, Outcome, Record, Round, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    pub rules: Rules,
    pub seed: Seed,
    pub origin: Origin,
    rng: Rng,
    #[serde(rename = "piles")]
    pub table: Table,
    pub log: Log,
    /// In Casino War only.
    pub bank: Option<Bank>,
    pub elapsed: Millis,
    pub paused: bool,
    /// The records that this game broke when it ended.
    pub records: Vec<Record>,
}

impl Play {
    pub fn deal(rules: Rules, seed: Seed, origin: Origin) -> Self {
        let mut rng = seed.rng();
        Self {
            rules,
            seed,
            origin,
            table: Table::deal(&mut rng),
            rng,
            log: Log::default(),
            bank: (rules.mode == Mode::Casino).then_some(Bank::OPENING),
            elapsed: Millis::default(),
            paused: false,
            records: Vec::new(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.table.counts(), &self.log, self.rules)
    }

    pub fn is_open(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether there is anything to lose: the first card is drawn, and the last is not.
    pub fn is_under_way(&self) -> bool {
        self.log.tally.rounds > 0 && self.is_open()
    }

    /// Plays one round, unless the game is over.
    pub fn draw(&mut self, mut report: impl FnMut(Event)) -> Option<Round> {
        if !self.is_open() {
            return None;
        }
        self.paused = false;
        let mut house = House { rng: &mut self.rng, difficulty: self.rules.difficulty };
        let round = self.table.play_round(&mut house, |event, _| report(event))?;
        self.log.note(round);
        if let Some(settled) = self.bank.as_mut().and_then(|bank| bank.settle(round.winner?)) {
            report(settled);
        }
        if let Some(outcome) = self.outcome() {
            let winning_pile = outcome.winner.map(|side| self.table.sorted_pile(side));
            report(Event::Ended { winning_pile: winning_pile.unwrap_or_default() });
        } else if self.rules.round_limit() == Some(self.log.tally.rounds) {
            report(Event::Tiebreak);
        }
        Some(round)
    }
}

impl Validate for Play {
    fn validate(&self) -> Result<(), Invalid> {
        self.table.validate()?;
        self.log.validate()?;
        let (rounds, counts) = (self.log.tally.rounds, self.table.counts());
        ensure(rounds > 0 || counts.leader().is_none(), "the deal is uneven")?;
        let in_time = self.rules.round_limit().is_none_or(|limit| rounds <= limit + 1);
        ensure(in_time, "a quick game has gone on too long")?;
        if let Some(last) = self.log.recent.front().filter(|_| !self.is_open()) {
            let settled = last.short.is_none() || last.winner == counts.leader();
            ensure(settled, "the side that ran short has the cards")?;
        }
        ensure(self.records.is_empty() || !self.is_open(), "an unfinished game holds a record")?;
        ensure(self.bank.is_some() == (self.rules.mode == Mode::Casino), "the bank is misplaced")?;
        self.bank.map_or(Ok(()), |bank| bank.validate_after(rounds))
    }
}

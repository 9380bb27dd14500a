//! One game, from its deal to its end.

use parlor_common::{
    Date, Dealt, GameCode, Invalid, Position, Progress, Rng, Rules, Seed, Validate, ensure,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::dealer::House;
use crate::log::Log;
use crate::piles::{Piles, deal};
use crate::steps::{Press, Step, steps_of};
use crate::tactics::Tactics;
use crate::{Bank, BrokenRecord, Card, Event, Mode, Name, Outcome, Round, Setup, Sides, War};

/// Fewer rounds than this may have been a slip of the hand.
const REAL_PLAY_ROUNDS: u32 = 3;
/// Speed War draws by itself, so its first rounds show no interest on the player's part.
const UNWATCHED_ROUNDS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Label {
    pub mode: Mode,
    pub two_players: bool,
    pub round: u32,
    pub cards: Sides<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Cards {
    Piles(Piles),
    Tactics(Box<Tactics>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Duel {
    pub(crate) rules: Setup,
    seed: Seed,
    rng: Rng,
    #[serde(flatten)]
    pub(crate) cards: Cards,
    pub(crate) log: Log,
    /// In Casino War only.
    pub(crate) bank: Option<Bank>,
    /// The records that this game broke when it ended.
    pub(crate) records: Vec<BrokenRecord>,
    /// How much of the next round "Who wins?" has shown.
    #[serde(default)]
    pub(crate) steps_taken: usize,
    /// The two players, from their first draw.
    #[serde(default)]
    pub(crate) names: Option<Sides<Name>>,
}

impl Duel {
    pub(crate) fn dealt(rules: Setup, seed: Seed) -> Dealt<Self> {
        let (rules, mut rng) = (rules.in_force(), seed.rng());
        let piles = deal(&mut rng, rules.player_cards());
        let cards = match rules.mode {
            Mode::Tactics => Cards::Tactics(Box::new(Tactics::new(piles, rules.first))),
            _ => Cards::Piles(Piles::new(piles)),
        };
        let bank = (rules.mode == Mode::Casino).then_some(Bank::OPENING);
        let (log, records, steps_taken, names) = Default::default();
        let mut duel = Self { rules, seed, rng, cards, log, bank, records, steps_taken, names };
        let mut events = vec![Event::Dealt];
        duel.let_the_computer_play(&mut |event| events.push(event));
        (duel, events)
    }

    /// What decides the game: each side's pile, or in Tactics the cards that it has won.
    pub(crate) fn counts(&self) -> Sides<u32> {
        match &self.cards {
            Cards::Piles(piles) => piles.counts(),
            Cards::Tactics(tactics) => tactics.won.map(|cards| cards.len() as u32),
        }
    }

    pub(crate) fn tactics(&self) -> Option<&Tactics> {
        if let Cards::Tactics(tactics) = &self.cards { Some(tactics) } else { None }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.counts(), &self.log, self.rules)
    }

    /// Turns the top cards and plays the round out, unless the game is over.
    pub(crate) fn draw(&mut self, mut report: impl FnMut(Event)) -> Option<Round> {
        let (None, Cards::Piles(piles)) = (self.outcome(), &mut self.cards) else { return None };
        let mut house = House { rng: &mut self.rng, difficulty: self.rules.difficulty };
        let mut round = piles.play_round(&mut house, |event, _| report(event))?;
        if let (Some(bank), Some(winner)) = (&mut self.bank, round.winner) {
            round.payout = bank.settle(winner);
            if round.payout != 0 {
                report(Event::BetSettled { change: round.payout, bank: bank.points });
            }
        }
        self.end_round(round, &mut report);
        Some(round)
    }

    /// The steps of the next round, and the game as it stands after them.
    pub(crate) fn look_ahead(&self) -> (Vec<Step>, Self) {
        let (mut ahead, mut events) = (Self { steps_taken: 0, ..self.clone() }, Vec::new());
        ahead.draw(|event| events.push(event));
        (steps_of(events), ahead)
    }

    /// Plays the next step of a round, if this is the press that it waits for.
    pub(crate) fn step(&mut self, press: Press) -> Vec<Event> {
        let (steps, ahead) = self.look_ahead();
        let is_last = self.steps_taken + 1 == steps.len();
        let Some(step) = steps.into_iter().nth(self.steps_taken) else { return Vec::new() };
        match (step.press, press) {
            (awaited, _) if awaited == press && is_last => *self = ahead,
            (awaited, _) if awaited == press => self.steps_taken += 1,
            (Press::Answer(_), Press::Answer(_)) => return vec![Event::Mistaken],
            _ => return Vec::new(),
        }
        step.events
    }

    /// Plays the player's card in Tactics, and then the computer's until the player is next.
    pub(crate) fn play(&mut self, card: Card, mut report: impl FnMut(Event)) {
        self.play_card(card, &mut report);
        self.let_the_computer_play(&mut report);
    }

    fn let_the_computer_play(&mut self, report: &mut impl FnMut(Event)) {
        while let Some(card) = self.tactics().and_then(|it| it.choice(self.rules.level)) {
            self.play_card(card, report);
        }
    }

    fn play_card(&mut self, card: Card, report: &mut impl FnMut(Event)) {
        if let Cards::Tactics(tactics) = &mut self.cards
            && let Some(trick) = tactics.play(card, report)
        {
            self.end_round(trick, report);
        }
    }

    fn end_round(&mut self, round: Round, report: &mut impl FnMut(Event)) {
        self.log.note(round);
        if let Some(outcome) = self.outcome() {
            let mut winning_pile = outcome.winner.map_or(Vec::new(), |side| match &self.cards {
                Cards::Piles(piles) => piles.pile(side).clone().into(),
                Cards::Tactics(tactics) => tactics.won[side].clone(),
            });
            winning_pile.sort_unstable();
            report(Event::Ended { winning_pile });
        } else if self.rules.round_limit() == Some(self.log.tally.rounds) {
            report(Event::Tiebreak);
        }
    }

    fn validate_piles(&self, piles: &Piles) -> Result<(), Invalid> {
        piles.validate()?;
        let (counts, tally) = (piles.counts(), self.log.tally);
        let as_dealt = counts.player as usize == self.rules.player_cards();
        ensure(tally.rounds > 0 || as_dealt, "the deal is uneven")?;
        let last = self.log.recent.front();
        let drawn = last.is_some_and(|round| round.winner.is_none());
        let decided = tally.wins.saturating_add(tally.losses).saturating_add(drawn.into());
        ensure(decided == tally.rounds, "the wins and losses do not add up to the rounds")?;
        let settled = last.is_none_or(|it| it.short.is_none() || it.winner == counts.leader());
        ensure(settled, "the side that ran short has the cards")
    }
}

impl Position for Duel {
    type Event = Event;
    type Label = Label;
    type Viewpoint = ();

    fn daily(date: Date) -> Dealt<Self> {
        War::default().daily(date)
    }

    fn from_code(code: GameCode) -> Option<Dealt<Self>> {
        Some(Self::dealt(Setup::from_variant(code.variant().short()?)?, code.seed()))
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
            0 if self.steps_taken == 0 => Progress::Untouched,
            ..REAL_PLAY_ROUNDS => Progress::Slight,
            _ => Progress::Real,
        }
    }

    fn share_done(&self) -> f32 {
        match self.rules.round_limit() {
            Some(limit) => self.log.tally.rounds as f32 / limit as f32,
            None => self.counts().player as f32 / DECK_SIZE as f32,
        }
    }

    fn label(&self) -> Label {
        let Setup { mode, two_players, .. } = self.rules;
        Label { mode, two_players, round: self.log.tally.rounds.max(1), cards: self.counts() }
    }

    fn is_timed(&self) -> bool {
        self.log.tally.rounds > 0 || self.steps_taken > 0
    }
}

impl Validate for Duel {
    fn validate(&self) -> Result<(), Invalid> {
        let Self { rules, log, .. } = self;
        ensure(*rules == rules.in_force(), "the rules do not go together")?;
        ensure(self.tactics().is_some() == (rules.mode == Mode::Tactics), "the mode is wrong")?;
        log.validate()?;
        match &self.cards {
            Cards::Piles(piles) => self.validate_piles(piles)?,
            Cards::Tactics(tactics) => {
                tactics.validate()?;
                let logged = tactics.tricks_played() == log.tally.rounds as usize;
                ensure(logged, "the log does not fit the tricks")?;
            }
        }
        let is_over = self.outcome().is_some();
        ensure(self.records.is_empty() || is_over, "an unfinished game holds a record")?;
        ensure(self.bank.is_some() == (rules.mode == Mode::Casino), "the bank is misplaced")?;
        self.bank.validate()?;
        let in_round = self.steps_taken == 0 || self.steps_taken < self.look_ahead().0.len();
        ensure(in_round, "more of a round has been shown than there is")
    }
}

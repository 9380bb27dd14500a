use parlor_common::testing::{context, reloaded};
use parlor_common::{Millis, Validate};
use parlor_war::{Action, Bet, Call, DuelView, Event, Length, Mode, Setup, Side, Sides};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Game, act, dealt, go_on, next_move, play};

/// One game in a hundred passes 900 rounds, and the tail thins tenfold every 400 or so.
const MORE_ROUNDS_THAN_ANY_GAME: u32 = 20_000;

fn rules() -> impl Strategy<Value = Setup> {
    select(Setup::all().collect::<Vec<_>>())
}

fn turning_rules() -> impl Iterator<Item = Setup> {
    Setup::all().filter(|rules| rules.mode != Mode::Tactics)
}

fn bet() -> impl Strategy<Value = Bet> {
    (0..8_u32, select(&[Call::Win, Call::Loss])).prop_map(|(points, on)| Bet { points, on })
}

/// `None` stands for whatever takes the game on.
fn action() -> impl Strategy<Value = Option<Action>> {
    let others = vec![
        Action::NewGame,
        Action::PlayAgain,
        Action::ClearStatistics,
        Action::Draw,
        Action::Answer { higher: None },
        Action::SetWhoWins { on: true },
        Action::SetWhoWins { on: false },
        Action::SetTimer { on: true },
        Action::SetFastForward { on: true },
    ];
    prop_oneof![
        300 => Just(None),
        20 => bet().prop_map(|bet| Some(Action::PlaceBet { bet })),
        3 => rules().prop_map(|rules| Some(Action::Choose { rules })),
        12 => select(others).prop_map(Some),
    ]
}

/// What a spectator knows, who only watches the events of one round.
#[derive(Default)]
struct Spectator {
    counts: Sides<u32>,
    on_table: u32,
    higher: Option<Side>,
    winner: Option<Side>,
    bank_change: i32,
}

impl Spectator {
    fn lay(&mut self, side: Side, cards: u32) {
        self.counts[side] -= cards;
        self.on_table += cards;
    }

    fn watch(&mut self, event: &Event) {
        match *event {
            Event::Turned { cards } => {
                Side::BOTH.into_iter().for_each(|side| self.lay(side, 1));
                self.higher = cards.map(|card| card.rank).leader();
            }
            Event::Tied { .. } => assert_eq!(self.higher, None),
            Event::Staked { each, at_stake } => {
                Side::BOTH.into_iter().for_each(|side| self.lay(side, each));
                assert_eq!((each, at_stake), (3, self.on_table + 2));
            }
            Event::RanShort { left } => {
                assert!(left == self.counts && left.player.min(left.computer) < 4);
                self.higher = left.leader();
                if let Some(loser) = self.higher.map(Side::other) {
                    self.lay(loser, left[loser]);
                }
            }
            Event::Taken { winner, cards } => {
                assert_eq!((Some(winner), cards), (self.higher, self.on_table));
                self.counts[winner] += std::mem::take(&mut self.on_table);
                self.winner = Some(winner);
            }
            Event::BetSettled { change, .. } => self.bank_change = change,
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn under_all_rules_the_higher_card_wins_the_bank_adds_up_and_the_game_ends(
        entropy: u64,
        bets in prop::collection::vec(bet(), 1..10),
    ) {
        for rules in turning_rules() {
            let mut game = dealt(rules, entropy ^ rules.mode as u64);
            for &bet in bets.iter().cycle() {
                act(&mut game, Action::PlaceBet { bet });
                let before = play(&game);
                let mut spectator = Spectator { counts: before.counts, ..Spectator::default() };
                act(&mut game, Action::Draw).iter().for_each(|event| spectator.watch(event));

                let after = play(&game);
                prop_assert_eq!(game.save().validate(), Ok(()));
                prop_assert_eq!(spectator.counts, after.counts);
                if let (Some(was), Some(now)) = (before.bank, after.bank) {
                    let won = spectator.winner == Some(Side::Player);
                    let sign = if won == (was.bet.on == Call::Win) { 1 } else { -1 };
                    prop_assert_eq!(spectator.bank_change, sign * was.bet.points as i32);
                    prop_assert_eq!(after.recent[0].payout, spectator.bank_change);
                    prop_assert_eq!(now.points as i32, was.points as i32 + spectator.bank_change);
                }
                prop_assert!(after.tally.rounds < MORE_ROUNDS_THAN_ANY_GAME);
                if after.outcome.is_some() {
                    break;
                }
            }
        }
    }

    #[test]
    fn play_goes_on_identically_when_saved_and_reloaded_after_every_action(
        rules in rules(),
        actions in prop::collection::vec((action(), any::<u64>()), 250),
    ) {
        let mut game = dealt(rules, 0);
        let mut copy: Game = game.clone();
        for (action, entropy) in actions {
            let (context, action) = (context(entropy), action.unwrap_or(next_move(&play(&game))));
            prop_assert_eq!(copy.act(action.clone(), &context), game.act(action, &context));
            prop_assert_eq!(copy.pass_time(Millis(700)), game.pass_time(Millis(700)));
            copy = reloaded(&copy)?;
            prop_assert_eq!(copy.view(), game.view());
        }
    }

    #[test]
    fn in_every_mode_the_view_accounts_for_all_the_cards_and_a_restart_resumes_exactly(entropy: u64) {
        for (mode, who_wins) in Mode::ALL.into_iter().zip([true, false, entropy.is_multiple_of(2), true]) {
            let mut game = dealt(Setup { mode, length: Length::Short, ..Setup::CLASSIC }, entropy);
            act(&mut game, Action::SetWhoWins { on: who_wins });
            loop {
                let mut copy = reloaded(&game)?;
                let DuelView { counts, rows, tactics, outcome, .. } = play(&game);
                let held = tactics.map_or(0, |it| {
let places = it.hand.map(|card| card.is_some()).into_iter().chain(it.their_hand);
places.filter(|&full| full).count() + 2 * it.stock
});
                let piled = (counts.player + counts.computer) as usize;
                prop_assert_eq!(piled + held + rows.player.len() + rows.computer.len(), 52);
                let events = go_on(&mut game);
                prop_assert_eq!(events.is_empty(), outcome.is_some());
                prop_assert_eq!((go_on(&mut copy), copy.view()), (events, game.view()));
                if outcome.is_some() {
                    break;
                }
            }
        }
    }

    #[test]
    fn until_the_end_the_ui_is_sent_only_cards_that_were_turned(
        rules in select(Vec::from_iter(turning_rules())),
        entropy: u64,
    ) {
        let cards_in = |json: String| json.matches("\"suit\"").count();
        let mut game = dealt(rules, entropy);
        prop_assert_eq!(cards_in(serde_json::to_string(&game.view())?), 0);
        for _ in 0..60 {
            let events = act(&mut game, Action::Draw);
            let after = play(&game);
            if after.outcome.is_some() {
                break;
            }
            let turns = after.recent[0].wars as usize + 1;
            prop_assert_eq!(cards_in(serde_json::to_string(&events)?), 2 * turns);
            prop_assert_eq!(cards_in(serde_json::to_string(&game.view())?), 2 * after.recent.len());
        }
    }
}

//! Prints a save that is just short of a rare moment, found by playing deal after deal.
//!
//! `prepare-war MOMENT [--mode M] [--difficulty D] [--quick | --short] [--two] [--timer]
//! [--before ROUNDS]`

use std::collections::VecDeque;
use std::error::Error;
use std::process::ExitCode;

use parlor_common::testing::{context, written};
use parlor_common::{Millis, Plays};
use parlor_war::{Action, DuelView, Ending, Length, Setup, Side, War};
use serde::de::DeserializeOwned;

const MOST_DEALS: u64 = 10_000;
const TIME_A_ROUND: Millis = Millis(1800);

/// Recognises the position just after the moment.
type Moment = fn(&DuelView) -> bool;

const MOMENTS: &[(&str, Moment)] = &[
    ("win", |play| round(play, 0, Side::Player) && play.tally.wars > 1),
    ("loss", |play| round(play, 0, Side::Computer) && play.tally.wars > 1),
    ("war", |play| round(play, 1, Side::Player)),
    ("lost-war", |play| round(play, 1, Side::Computer)),
    ("double-war", |play| round(play, 2, Side::Player)),
    ("triple-war", |play| round(play, 3, Side::Player)),
    ("victory", |play| end(play, Side::Player) && play.recent[0].wars == 0),
    ("defeat", |play| end(play, Side::Computer) && play.recent[0].wars == 0),
    ("short", |play| {
        let ending = play.outcome.map(|outcome| outcome.ending);
        matches!(ending, Some(Ending::RanShort { left }) if left.computer == 2)
    }),
    ("tiebreak", |play| play.round_limit == Some(play.tally.rounds) && play.outcome.is_none()),
    ("tie", |play| play.tally.rounds > 12 && play.rows.player.len() == 1 && play.outcome.is_none()),
    ("long-game", |play| play.tally.rounds == 1200),
];

fn round(play: &DuelView, wars: u32, winner: Side) -> bool {
    let last = play.recent[0];
    let midgame = play.tally.rounds > 12 && play.counts.player.min(play.counts.computer) > 8;
    midgame && play.outcome.is_none() && (last.wars, last.winner) == (wars, Some(winner))
}

fn end(play: &DuelView, winner: Side) -> bool {
    play.outcome.is_some_and(|outcome| outcome.winner == Some(winner))
}

fn main() -> ExitCode {
    match prepare() {
        Ok(save) => println!("{save}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn prepare() -> Result<String, Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let rules = Setup {
        mode: arguments.opt_value_from_fn("--mode", named)?.unwrap_or_default(),
        difficulty: arguments.opt_value_from_fn("--difficulty", named)?.unwrap_or_default(),
        length: match ["--quick", "--short"].map(|flag| arguments.contains(flag)) {
            [true, _] => Length::Quick,
            [_, true] => Length::Short,
            _ => Length::Full,
        },
        two_players: arguments.contains("--two"),
        ..Setup::CLASSIC
    };
    let timer = arguments.contains("--timer");
    let before = arguments.opt_value_from_str("--before")?.unwrap_or(1);
    let name: String = arguments.free_from_str()?;
    let Some(&(_, moment)) = MOMENTS.iter().find(|(known, _)| *known == name) else {
        let names: Vec<_> = MOMENTS.iter().map(|(name, _)| *name).collect();
        return Err(format!("the moments are {}", names.join(", ")).into());
    };

    for entropy in 0..MOST_DEALS {
        let context = context(entropy);
        let mut game = Plays::<War>::default();
        for action in [Action::Choose { rules }, Action::SetTimer { on: timer }, Action::NewGame] {
            game.act(action, &context)?;
        }
        let mut earlier = VecDeque::from([game.clone()]);
        while !game.act(next_move(&game), &context)?.is_empty() {
            game.pass_time(TIME_A_ROUND);
            earlier.push_front(game.clone());
            earlier.truncate(before + 1);
            if let Some(save) = earlier.get(before)
                && game.view().play.as_ref().is_some_and(moment)
            {
                return Ok(written(save)?);
            }
        }
    }
    Err("no deal reaches that moment under these rules".into())
}

/// In Tactics, the first card of the hand.
fn next_move(game: &Plays<War>) -> Action {
    let card = game.view().play.and_then(|play| play.tactics?.hand.into_iter().flatten().next());
    card.map_or(Action::Draw, |card| Action::Play { card })
}

fn named<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.into())
}

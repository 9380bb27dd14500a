//! The plain tactic plays each level of the computer, through the actions that the app sends.

use std::error::Error;
use std::ops::RangeInclusive;
use std::thread;
use std::time::{Duration, Instant};

use parlor_common::testing::context;
use parlor_common::{Plays, Rng};
use parlor_war::{Action, Card, Level, Mode, Setup, Side, War};

type Failure = Box<dyn Error + Send + Sync>;

const GAMES: u32 = 2000;
const LEADS: [&str; 4] = ["low", "middle", "high", "any"];

/// The lowest card that wins, or else the lowest.
fn plain(mut hand: Vec<Card>, led: Option<Card>, lead: &str, rng: &mut Rng) -> Card {
    hand.sort_unstable();
    hand[match (led, lead) {
        (Some(led), _) => hand.iter().position(|card| card.rank > led.rank).unwrap_or(0),
        (None, "low") => 0,
        (None, "middle") => hand.len() / 2,
        (None, "high") => hand.len() - 1,
        (None, _) => rng.below(hand.len()),
    }]
}

/// The computer's share of the games, with a draw as half, and its longest turn.
fn contest(level: Level, lead: &str) -> Result<(f64, Duration), Failure> {
    let (mut game, mut rng) = (Plays::<War>::default(), Rng::new(1));
    let rules = Setup { mode: Mode::Tactics, level, ..Setup::CLASSIC };
    game.act(Action::Choose { rules }, &context(0))?;
    let (mut won, mut longest) = (0.0, Duration::ZERO);
    for _ in 0..GAMES {
        let (mut action, context) = (Action::NewGame, context(rng.next_u64()));
        won += loop {
            let began = Instant::now();
            game.act(action, &context)?;
            longest = longest.max(began.elapsed());
            let play = game.view().play.ok_or("nothing was dealt")?;
            if let Some(outcome) = play.outcome {
                break outcome.winner.map_or(0.5, |side| f64::from(side == Side::Computer));
            }
            let led = play.rows.computer.get(play.rows.player.len()).copied().flatten();
            let hand =
                play.tactics.ok_or("this is not Tactics")?.hand.into_iter().flatten().collect();
            action = Action::Play { card: plain(hand, led, lead, &mut rng) };
        };
    }
    Ok((100.0 * won / f64::from(GAMES), longest))
}

fn figure(name: &str, value: f64, target: RangeInclusive<f64>) {
    let verdict = if target.contains(&value) { "met" } else { "MISSED" };
    println!("{name:<64}{value:>9.2}  {} to {}: {verdict}", target.start(), target.end());
}

fn main() -> Result<(), Failure> {
    let mut longest = Duration::ZERO;
    let targets = [15.0..=25.0, 43.0..=57.0, 70.0..=100.0];
    for (level, target) in Level::ALL.into_iter().zip(targets) {
        let contests = thread::scope(|scope| {
            LEADS.map(|lead| scope.spawn(move || contest(level, lead))).map(|it| it.join())
        });
        for (lead, contest) in LEADS.into_iter().zip(contests) {
            let (share, turn) = contest.map_err(|_| "a game panicked")??;
            longest = longest.max(turn);
            let name = format!("Tactics: {level:?} against plain play leading {lead}, % won");
            figure(&name, share, target.clone());
        }
    }
    // A turn can hold two decisions: a reply, and the next lead.
    figure("Tactics: the computer's longest turn, ms", longest.as_secs_f64() * 1e3, 0.0..=100.0);
    Ok(())
}

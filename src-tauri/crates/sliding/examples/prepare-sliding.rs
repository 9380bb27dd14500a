//! Prints a saved game that is slow to reach by hand, for the tests that drive the window.

use std::error::Error;
use std::process::ExitCode;

use chrono::TimeDelta;
use parlor_common::testing::{context, run_errands, written};
use parlor_common::{BuiltIn, Millis, Picture, Plays, Refusal};
use parlor_sliding::{Action, Mode, Shape, Sliding, Switch, solver};

const SCENES: &str =
    "under-way, picture, nearly-won, veteran, speed-solver, last-seconds or last-moment";

#[derive(Default)]
struct Player {
    game: Plays<Sliding>,
    /// Gives each shuffle its own seed and its own hour.
    deals: u32,
}

impl Player {
    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let mut context = context(self.deals.into());
        context.now -= TimeDelta::days(30) - TimeDelta::hours(7 * i64::from(self.deals));
        self.game.act(action, &context).map(drop)
    }

    fn shuffle(&mut self, shape: Shape) -> Result<(), Refusal> {
        self.deals += 1;
        self.act(Action::ChooseShape { shape })?;
        self.act(Action::Shuffle)?;
        run_errands(&mut self.game);
        Ok(())
    }

    /// Makes moves that ignore the goal.
    fn wander(&mut self, moves: usize) -> Result<(), Refusal> {
        let mut rng = parlor_common::Rng::new(self.deals.into());
        for _ in 0..moves {
            if let Some(&tile) = rng.pick(&self.game.view().movable) {
                self.act(Action::Slide { tile })?;
                self.game.pass_time(Millis(930));
            }
        }
        Ok(())
    }

    /// Heads for the goal, for at most `most` moves and stopping at least `short` of it.
    fn advance(&mut self, most: usize, short: usize) -> Result<(), Refusal> {
        let moves = solver::quick(&self.game.view().board).moves;
        for &tile in &moves[..most.min(moves.len().saturating_sub(short))] {
            self.act(Action::Slide { tile })?;
            self.game.pass_time(Millis(710));
        }
        Ok(())
    }

    fn play(&mut self, shape: Shape, detour: usize, short: usize) -> Result<(), Refusal> {
        self.shuffle(shape)?;
        for _ in 0..2 {
            self.advance(shape.cells() / 2, 5)?;
            self.wander(detour)?;
        }
        self.advance(usize::MAX, short)
    }

    fn run_down_to(&mut self, left: u32) -> Result<(), Refusal> {
        self.act(Action::ChooseMode { mode: Mode::TimeAttack })?;
        self.advance(14, 5)?;
        self.game.pass_time(Millis(60_000 - left - self.game.view().play.elapsed.0));
        Ok(())
    }
}

fn prepare(scene: &str) -> Result<String, Box<dyn Error>> {
    let mut player = Player::default();
    match scene {
        "under-way" => player.play(Shape::MEDIUM, 2, 26)?,
        "picture" => {
            let picture = Some(Picture::BuiltIn { name: BuiltIn::Balloons, framing: None });
            player.act(Action::ChoosePicture { picture })?;
            player.play(Shape::MEDIUM, 2, 14)?;
        }
        "nearly-won" => player.play(Shape::MEDIUM, 9, 1)?,
        "veteran" => {
            for game in 0..11 {
                player.play(Shape::NAMED[game % 2], 14 + game, 0)?;
            }
            player.play(Shape::MEDIUM, 9, 1)?;
        }
        "speed-solver" => {
            player.act(Action::Set { switch: Switch::Speed, on: true })?;
            for game in 0..40 {
                let gives_up = game % 17 == 16;
                player.play(Shape::MEDIUM, (40 - game) / 3 + game * 7 % 9, gives_up.into())?;
                player.act(Action::GiveUp)?;
            }
            player.play(Shape::MEDIUM, 2, 1)?;
        }
        "last-seconds" => player.run_down_to(20_000)?,
        "last-moment" => player.run_down_to(1_500)?,
        _ => return Err(format!("name a scene: {SCENES}").into()),
    }
    run_errands(&mut player.game);
    Ok(written(&player.game)?)
}

fn main() -> ExitCode {
    match prepare(&std::env::args().nth(1).unwrap_or_default()) {
        Ok(save) => {
            println!("{save}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

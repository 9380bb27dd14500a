//! A whole game in one file: count down to zero. It shows all that a new game has to supply.

use parlor_common::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    pub best: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    seed: Seed,
    left: usize,
    counted: usize,
}

#[derive(Deserialize)]
pub enum Action {
    Deal,
    Count,
}

fn dealt(seed: Seed) -> Dealt<Count> {
    (Count { seed, left: 10 + seed.rng().below(10), counted: 0 }, Vec::new())
}

impl Rules for Countdown {
    const NAME: &'static str = "countdown";
    const CODE_LETTER: char = 'C';
    const FORMAT: u32 = 1;

    type Position = Count;
    type Action = Action;
    type View = Option<PlayView>;
    type Score = Millis;
    type Archive = ();

    fn effect(action: &Action) -> Effect {
        if matches!(action, Action::Count) { Effect::Move } else { Effect::Other }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Count>,
        context: &Context,
    ) -> Result<Step<Count>, Refusal> {
        match (action, seat.open) {
            (Action::Count, Some(count)) => {
                (count.left, count.counted) = (count.left - 1, count.counted + 1)
            }
            _ => return Ok(Step::Start(dealt(Seed::fresh(context)))),
        }
        Ok(Step::default())
    }

    fn finish(&mut self, _: &mut Count, play: &PlayView, _: &Context) -> Option<Millis> {
        if play.sets_records {
            self.best = Some(self.best.map_or(play.elapsed, |best| best.min(play.elapsed)));
        }
        Some(play.elapsed)
    }

    fn view(&self, overview: Overview<'_, Count>) -> Self::View {
        overview.open.map(|(_, play)| play)
    }
}

impl Position for Count {
    type Event = ();
    type Label = usize;
    type Viewpoint = ();

    fn daily(date: Date) -> Dealt<Self> {
        dealt(Seed::daily('C', date))
    }

    fn from_code(code: GameCode) -> Option<Dealt<Self>> {
        Some(dealt(code.seed()))
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }

    fn code(&self) -> Option<GameCode> {
        Some(GameCode::new('C', 0, self.seed))
    }

    fn progress(&self) -> Progress {
        match (self.left, self.counted) {
            (0, _) => Progress::Over,
            (_, 0) => Progress::Untouched,
            (_, 1) => Progress::Slight,
            _ => Progress::Real,
        }
    }

    fn share_done(&self) -> f32 {
        self.counted as f32 / (self.counted + self.left) as f32
    }

    fn label(&self) -> usize {
        self.left
    }

    fn is_timed(&self) -> bool {
        true
    }
}

impl Validate for Count {
    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

impl Validate for Countdown {
    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

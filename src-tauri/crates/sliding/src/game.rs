//! The sliding puzzle as a whole: its options and records, and what each action does.

use parlor_common::{
    Context, Effect, Invalid, Millis, Overview, PhotoId, Picture, PlayView, Refusal, Rules, Save,
    Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::records::Records;
use crate::track::Track;
use crate::{Action, Beaten, Deal, Event, Level, Mode, Options, Phase, Puzzle, Tile, View, Win};
use crate::{deal, format1};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sliding {
    pub(crate) options: Options,
    pub(crate) records: Records,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Score {
    pub moves: u32,
    pub time: Millis,
    pub par: u32,
}

impl Rules for Sliding {
    const NAME: &'static str = "sliding";
    const CODE_LETTER: char = deal::CODE_LETTER;
    const FORMAT: u32 = 2;

    type Position = Puzzle;
    type Action = Action;
    type View = View;
    type Score = Score;

    fn effect(action: &Action) -> Effect {
        use Action::{Hint, Nudge, Redo, Slide, Undo};
        match action {
            Slide { .. } | Nudge { .. } | Undo | Redo | Hint => Effect::Move,
            _ => Effect::Other,
        }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Puzzle>,
        context: &Context,
    ) -> Result<Step<Puzzle>, Refusal> {
        let Some(puzzle) = seat.open else { return Ok(Step::default()) };
        let level = puzzle.level();
        let shuffle =
            |level| Step::Start(Puzzle::dealt(Deal { level, seed: Seed::fresh(context) }));
        let lay_out = |level| Step::Start((Puzzle::free(level), vec![Event::LaidOut]));
        let mut events = Vec::new();
        match action {
            Action::Slide { tile } => events = puzzle.push(self.pushed_by(puzzle, tile)),
            Action::Nudge { direction } => {
                events = puzzle.push(Vec::from_iter(puzzle.track.tile_going(direction)));
            }
            Action::Undo => events = puzzle.retrace(Track::undo),
            Action::Redo => events = puzzle.retrace(Track::redo),
            Action::Hint => events = puzzle.hint(),
            Action::GiveUp => puzzle.give_up(),

            Action::Shuffle => return Ok(shuffle(level)),
            Action::Reset => return Ok(lay_out(level)),
            Action::ChooseSize { size } => return Ok(lay_out(Level { size, ..level })),
            Action::ChooseMode { mode: mode @ Mode::Classic } => {
                return Ok(lay_out(Level { mode, ..level }));
            }
            Action::ChooseMode { mode } => return Ok(shuffle(Level { mode, ..level })),

            Action::OpenReview => puzzle.reviewing = puzzle.phase.is_over(),
            Action::CloseReview => puzzle.reviewing = false,
            Action::Set { switch, on } => self.options.set(switch, on),
            Action::ChoosePicture { picture } => {
                self.options.picture = picture;
                self.options.image_mode = true;
            }
            Action::ClearRecords => {
                self.records.clear_bests();
                for puzzle in seat.last.into_iter().chain([puzzle]) {
                    if let Phase::Won { beaten } = &mut puzzle.phase {
                        *beaten = Beaten::default();
                    }
                }
            }
            Action::ClearHistory => self.records.clear_history(),
        }
        Ok(Step::Stay(events))
    }

    fn finish(&mut self, puzzle: &mut Puzzle, play: &PlayView, context: &Context) -> Option<Score> {
        if !matches!(puzzle.phase, Phase::Won { .. }) {
            return None;
        }
        let win = Win {
            at: context.timestamp(),
            level: puzzle.level(),
            origin: play.origin,
            moves: puzzle.track.count(),
            time: play.elapsed,
            par: puzzle.settle_par().into(),
            hints: puzzle.hints.used(),
        };
        puzzle.phase = Phase::Won { beaten: self.records.note(win) };
        Some(Score { moves: win.moves, time: win.time, par: win.par.moves })
    }

    fn view(&self, overview: Overview<'_, Puzzle>) -> View {
        View::of(self, overview)
    }

    fn picture(&self) -> Option<Picture> {
        self.options.picture.clone().filter(|_| self.options.image_mode)
    }

    fn chosen_photo(&self) -> Option<&PhotoId> {
        self.options.picture.as_ref()?.photo()
    }

    fn upgrade(_format: u32, data: serde_json::Value) -> Result<Save<Self>, Invalid> {
        format1::read(data)
    }
}

impl Sliding {
    /// The tiles that a click on this one slides, nearest to the gap first.
    pub(crate) fn pushed_by(&self, puzzle: &Puzzle, tile: Tile) -> Vec<Tile> {
        let line = puzzle.track.line_to(tile);
        if self.options.push_lines || line.len() == 1 { line } else { Vec::new() }
    }
}

impl Validate for Sliding {
    fn validate(&self) -> Result<(), Invalid> {
        self.records.validate()
    }
}

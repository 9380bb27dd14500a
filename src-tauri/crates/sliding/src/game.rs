//! The sliding puzzle as a whole: its options and records, and what each action does.

use std::collections::BTreeSet;

use parlor_common::{
    Context, Effect, Invalid, Millis, Overview, PhotoId, Picture, PlayView, Refusal, Rules, Save,
    Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::records::{Records, Solve};
use crate::track::Track;
use crate::{
    Action, Beaten, Board, Deal, Event, Lesson, Level, Mode, Options, Par, Phase, Puzzle, Shape,
    Switch, Tile, Time, View, Win,
};
use crate::{deal, format1, notation, paste};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sliding {
    pub(crate) options: Options,
    pub(crate) records: Records,
    /// Those whose example has been shown.
    pub(crate) lessons: BTreeSet<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Score {
    pub moves: u32,
    pub time: Millis,
    pub par: u32,
    pub coached: bool,
}

impl Rules for Sliding {
    const NAME: &'static str = "sliding";
    const CODE_LETTER: char = deal::CODE_LETTER;
    const FORMAT: u32 = 2;

    type Position = Puzzle;
    type Action = Action;
    type View = View;
    type Score = Score;
    type Archive = ();

    fn effect(action: &Action) -> Effect {
        use Action::{Hint, ListSolves, Nudge, Point, Redo, ShowLesson, Slide, StartCoach, Undo};
        match action {
            Slide { .. } | Point { .. } | Nudge { .. } | Undo | Redo | Hint | StartCoach => {
                Effect::Move
            }
            ListSolves { .. } | ShowLesson => Effect::Viewpoint,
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
        let is_move = Self::effect(&action) == Effect::Move;
        if is_move && puzzle.guest.is_some() {
            return Ok(Step::default());
        }
        let (board, Level { shape, mode }) = (*puzzle.track.board(), puzzle.level());
        let lay_out = |level| Step::Start((Puzzle::free(level), vec![Event::LaidOut]));
        let mut events = Vec::new();
        match action {
            Action::Slide { tile } => events = puzzle.push(self.pushed_by(&board, tile)),
            Action::Point { cell } => match board.line_to(cell) {
                line if line.is_empty() => {}
                line => events = puzzle.push(line),
            },
            Action::Nudge { direction } => {
                events = puzzle.push(Vec::from_iter(board.tile_going(direction)));
            }
            Action::Undo => events = puzzle.retrace(Track::undo),
            Action::Redo => events = puzzle.retrace(Track::redo),
            Action::Hint => events = puzzle.hint(),
            Action::StartCoach => puzzle.start_coach(),
            Action::StopCoach => puzzle.coach = None,
            Action::ShowLesson => events.extend(puzzle.advice().and_then(|it| teach(it.lesson))),
            Action::GiveUp => puzzle.give_up(),

            Action::Shuffle => return Ok(self.shuffle(shape, mode, context)),
            Action::Reset => return Ok(lay_out(self.options.level(shape, mode))),
            Action::ChooseShape { shape } => return Ok(lay_out(self.options.level(shape, mode))),
            Action::ChooseMode { mode: mode @ Mode::TimeAttack } => {
                return Ok(self.shuffle(shape, mode, context));
            }
            Action::ChooseMode { mode } => return Ok(lay_out(self.options.level(shape, mode))),
            Action::Paste { text } => return paste::read(&text, puzzle),

            Action::OpenReview => puzzle.reviewing = puzzle.phase.is_over(),
            Action::CloseReview => puzzle.reviewing &= puzzle.guest.take().is_some(),
            Action::Set { switch, on } => {
                if switch == Switch::Speed && on && !self.options.speed {
                    self.records.start_session();
                }
                self.options.set(switch, on);
                if puzzle.phase == Phase::Free {
                    puzzle.mode = self.options.level(shape, mode).mode;
                }
            }
            Action::ChooseColours { colours } => self.options.colours = colours,
            Action::ChoosePicture { picture } => {
                self.options.picture = picture;
                self.options.image_mode = true;
            }

            Action::ListSolves { level } => events.push(self.list(level)),
            Action::ReviewSolve { level, id } => {
                let played = self.records.of(level).and_then(|it| it.get(id)?.played());
                let (start, moves) = played.ok_or(Refusal::PlayGone)?;
                puzzle.guest = Some(Box::new(Puzzle::replayed(start, &moves)));
            }
            Action::DeleteSolve { level, id } => {
                self.records.of_mut(level).delete(id);
                self.drop_lost_claims(seat.last.into_iter().chain([puzzle]));
                return Ok(Step::Stay(vec![self.list(level)]));
            }
            Action::NewSession => self.records.start_session(),
            Action::ClearRecords => {
                self.records.clear_bests();
                self.drop_lost_claims(seat.last.into_iter().chain([puzzle]));
                return Ok(Step::default());
            }
            Action::ClearHistory => self.records.clear_history(),
        }
        if is_move {
            let new = puzzle.advice().map(|it| it.lesson).filter(|&it| self.lessons.insert(it));
            events.extend(new.and_then(teach));
        }
        Ok(Step::Stay(events))
    }

    fn finish(&mut self, puzzle: &mut Puzzle, play: &PlayView, context: &Context) -> Option<Score> {
        let (at, level, moves) = (context.timestamp(), puzzle.level(), puzzle.track.count());
        let is_won = matches!(puzzle.phase, Phase::Won { .. });
        let mut beaten = Beaten::default();
        // A board that is given up untouched was never timed, and one against the clock is a race
        // that is often lost.
        if play.sets_records && (is_won || (moves > 0 && level.mode != Mode::TimeAttack)) {
            let (start, played) = (puzzle.track.start(), puzzle.track.moves());
            let replay = || format!("{start} {}", notation::write_moves(start, played));
            beaten = self.records.of_mut(level).add(Solve {
                id: 0,
                at: Some(at),
                time: if is_won { Time::Finished(play.elapsed) } else { Time::Unfinished },
                moves: Some(moves),
                replay: level.shape.has_par().then(replay),
            });
        }
        if !is_won {
            return None;
        }
        puzzle.phase = Phase::Won { beaten };
        let par = puzzle.settle_par().map(Par::from);
        let (origin, time, hints, coached) =
            (play.origin, play.elapsed, puzzle.hints.used(), puzzle.coached);
        self.records.add_to_history(Win { at, level, origin, moves, time, par, hints, coached });
        Some(Score { moves, time, par: par?.moves, coached })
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
    pub(crate) fn pushed_by(&self, board: &Board, tile: Tile) -> Vec<Tile> {
        let line = board.cell_of(tile).map(|cell| board.line_to(cell)).unwrap_or_default();
        let pushes_lines = self.options.push_lines || self.options.speed;
        if pushes_lines || line.len() == 1 { line } else { Vec::new() }
    }

    fn shuffle(&self, shape: Shape, mode: Mode, context: &Context) -> Step<Puzzle> {
        let level = self.options.level(shape, mode);
        let (mut puzzle, events) = Puzzle::dealt(Deal { level, seed: Seed::fresh(context) });
        puzzle.for_speed = self.options.speed;
        Step::Start((puzzle, events))
    }

    fn list(&self, level: Level) -> Event {
        let played = |&it: &Level| self.records.of(it).is_some_and(|solves| !solves.is_empty());
        let levels = Level::all().filter(played).collect();
        Event::Listed { statistics: self.records.statistics(level), levels }
    }

    /// A result must not claim a record that has been cleared or deleted.
    fn drop_lost_claims<'a>(&self, puzzles: impl Iterator<Item = &'a mut Puzzle>) {
        for puzzle in puzzles {
            let solves = self.records.of(puzzle.level());
            let stands = solves.is_some_and(|it| it.latest_counts(puzzle.track.count()));
            if let (Phase::Won { beaten }, false) = (&mut puzzle.phase, stands) {
                *beaten = Beaten::default();
            }
        }
    }
}

fn teach(lesson: Lesson) -> Option<Event> {
    Some(Event::Lesson { example: lesson.example()? })
}

impl Validate for Sliding {
    fn validate(&self) -> Result<(), Invalid> {
        self.records.validate()
    }
}

//! The sliding puzzle as a whole: its plays, options and records.

use parlor_common::{
    Context, DailyLog, Date, Errand, Game, Invalid, Millis, Origin, PhotoId, Picture, Refusal,
    Seed, Slots, Summary, UnderWay, Validate, ensure,
};
use serde::{Deserialize, Serialize};

use crate::play::Play;
use crate::records::Records;
use crate::track::Track;
use crate::{Action, Deal, Event, Level, Mode, Options, Phase, Tile, View, Win, deal, errands};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sliding {
    pub(crate) slots: Slots<Play>,
    pub(crate) options: Options,
    pub(crate) records: Records,
    dailies: DailyLog,
}

impl Game for Sliding {
    const NAME: &'static str = "sliding";
    const TITLE: &'static str = "Sliding Puzzle";
    const CODE_LETTER: char = deal::CODE_LETTER;

    type Action = Action;
    type Event = Event;
    type View = View;

    fn act(&mut self, action: Action, context: &Context) -> Result<Vec<Event>, Refusal> {
        let level = self.slots.current().level();
        let mut events = match action {
            Action::Slide { tile } => self.push(self.pushed_by(tile)),
            Action::Nudge { direction } => {
                self.push(Vec::from_iter(self.slots.current().track.tile_going(direction)))
            }
            Action::Undo => self.retrace(Track::undo),
            Action::Redo => self.retrace(Track::redo),
            Action::Hint => self.hint(),
            Action::Shuffle => self.shuffle(level, context),
            Action::Reset => self.lay_out(level),
            Action::ChooseSize { size } => self.lay_out(Level { size, ..level }),
            Action::ChooseMode { mode } => match mode {
                Mode::Classic => self.lay_out(Level { mode, ..level }),
                Mode::TimeAttack => self.shuffle(Level { mode, ..level }, context),
            },
            Action::TryAgain => self.try_again(),
            Action::PlayCode { code } => self.start(Deal::from_code(&code)?, Origin::Known),
            Action::PlayDaily => self.play_daily(context.today()),
            Action::Continue => self.turn_to_unfinished(),
            Action::BringBack => {
                let returned = self.slots.bring_back(Play::is_worth_keeping);
                Vec::from_iter(returned.then_some(Event::Returned))
            }
            Action::BringBackDaily => {
                self.slots.turn_to_daily(None);
                Vec::from_iter(self.slots.at_daily().then_some(Event::Returned))
            }
            quiet @ (Action::Pause
            | Action::Resume
            | Action::GiveUp
            | Action::OpenReview
            | Action::CloseReview
            | Action::Set { .. }
            | Action::ChoosePicture { .. }
            | Action::ClearRecords
            | Action::ClearHistory) => {
                self.adjust(quiet);
                Vec::new()
            }
        };
        if self.slots.current().has_reached_goal() {
            self.note_win(context);
            events.push(Event::Won);
        }
        Ok(events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn pass_time(&mut self, elapsed: Millis) -> bool {
        self.slots.current_mut().pass_time(elapsed)
    }

    fn is_result(event: &Event) -> bool {
        *event == Event::Won
    }

    fn summary(&self) -> Summary {
        let daily = self.slots.daily().filter(|daily| daily.phase.is_unfinished());
        Summary {
            under_way: self.unfinished().map(|play| UnderWay {
                label: play.label(),
                progress: play.progress(),
                picture: self.options.picture.clone().filter(|_| self.options.image_mode),
            }),
            daily_under_way: daily.and_then(|daily| daily.origin.daily_date()),
            dailies: self.dailies.clone(),
        }
    }

    fn photos_in_use(&self) -> Vec<PhotoId> {
        self.options.picture.iter().filter_map(Picture::photo).cloned().collect()
    }

    fn errand(&self) -> Option<Errand<Self>> {
        errands::next(self.slots.current())
    }
}

impl Sliding {
    /// The tiles that a click on this one slides, nearest to the gap first.
    pub(crate) fn pushed_by(&self, tile: Tile) -> Vec<Tile> {
        let line = self.slots.current().track.line_to(tile);
        if self.options.push_lines || line.len() == 1 { line } else { Vec::new() }
    }

    fn push(&mut self, mut tiles: Vec<Tile>) -> Vec<Event> {
        let play = self.slots.current_mut();
        if !play.phase.takes_moves() {
            return Vec::new();
        }
        tiles.retain(|&tile| play.step(|track| track.slide(tile)).is_some());
        vec![if tiles.is_empty() { Event::Blocked } else { Event::Slid { tiles } }]
    }

    fn retrace(&mut self, step: fn(&mut Track) -> Option<Tile>) -> Vec<Event> {
        let tile = self.slots.current_mut().step(step);
        Vec::from_iter(tile.map(|tile| Event::Slid { tiles: vec![tile] }))
    }

    fn hint(&mut self) -> Vec<Event> {
        let play = self.slots.current_mut();
        let tile = (play.phase == Phase::Playing).then(|| play.hints.ask(play.track.board()));
        Vec::from_iter(tile.flatten().map(|tile| Event::Hinted { tile }))
    }

    /// The actions that leave the tiles where they are, and show only in the view.
    fn adjust(&mut self, action: Action) {
        let play = self.slots.current_mut();
        match action {
            Action::Pause if play.phase == Phase::Playing => play.phase = Phase::Paused,
            Action::Resume if play.phase == Phase::Paused => play.phase = Phase::Playing,
            Action::GiveUp if play.phase.is_unfinished() => {
                play.phase = Phase::GaveUp;
                self.adjust(Action::OpenReview);
            }
            Action::OpenReview if play.phase.is_over() => {
                play.settle_par();
                play.reviewing = true;
            }
            Action::CloseReview => play.reviewing = false,
            Action::Set { switch, on } => self.options.set(switch, on),
            Action::ChoosePicture { picture } => {
                self.options.picture = picture;
                self.options.image_mode = true;
            }
            Action::ClearRecords => self.records.clear_bests(),
            Action::ClearHistory => self.records.clear_history(),
            _ => {}
        }
    }

    fn note_win(&mut self, context: &Context) {
        let play = self.slots.current_mut();
        let win = Win {
            at: context.timestamp(),
            level: play.level(),
            origin: play.origin,
            moves: play.track.count(),
            time: play.elapsed,
            par: play.settle_par().into(),
            hints: play.hints.used(),
        };
        play.phase = Phase::Won { beaten: self.records.note(win) };
        if let Origin::Daily { date, first_try } = win.origin {
            let retry = if first_try { "" } else { ", on a retry" };
            let text =
                format!("{} moves in {} (par {}){retry}", win.moves, win.time, win.par.moves);
            self.dailies.record(date, text, context);
        }
    }

    fn lay_out(&mut self, level: Level) -> Vec<Event> {
        self.replace(Play::free(level), Event::LaidOut)
    }

    fn shuffle(&mut self, level: Level, context: &Context) -> Vec<Event> {
        self.start(Deal { level, seed: Seed::fresh(context) }, Origin::Fresh)
    }

    fn start(&mut self, deal: Deal, origin: Origin) -> Vec<Event> {
        let (play, walk) = Play::dealt(deal, origin);
        if origin.daily_date().is_none() {
            return self.replace(play, Event::Shuffled { walk });
        }
        self.slots.turn_to_daily(Some(play));
        vec![Event::Shuffled { walk }]
    }

    fn replace(&mut self, play: Play, event: Event) -> Vec<Event> {
        let left_daily = self.slots.at_daily() && self.slots.current().phase.is_unfinished();
        let set_aside = self.slots.replace(play, Play::is_worth_keeping);
        let kept = left_daily.then_some(Event::LeftDaily).or(set_aside.then_some(Event::SetAside));
        kept.into_iter().chain([event]).collect()
    }

    fn try_again(&mut self) -> Vec<Event> {
        let play = self.slots.current();
        let Some(deal) = play.deal().filter(|_| play.phase.is_over()) else { return Vec::new() };
        let daily = play.origin.daily_date().map(|date| Origin::Daily { date, first_try: false });
        self.start(deal, daily.unwrap_or(Origin::Known))
    }

    fn play_daily(&mut self, date: Date) -> Vec<Event> {
        let earlier = self.slots.daily().filter(|daily| daily.is_daily_of(date));
        if earlier.is_some_and(|daily| daily.phase.is_unfinished()) {
            self.slots.turn_to_daily(None);
            return vec![Event::Returned];
        }
        let first_try = earlier.is_none() && self.dailies.get(date).is_none();
        self.start(Deal::daily(date), Origin::Daily { date, first_try })
    }

    /// The game that the home screen offers to continue.
    fn unfinished(&self) -> Option<&Play> {
        let plays = [self.slots.current(), self.slots.everyday()].into_iter();
        plays.chain(self.slots.daily()).find(|play| play.phase.is_unfinished())
    }

    fn turn_to_unfinished(&mut self) -> Vec<Event> {
        match self.unfinished().map(|play| play.origin.daily_date()) {
            Some(Some(_)) => self.slots.turn_to_daily(None),
            Some(None) => self.slots.turn_to_everyday(),
            None => return Vec::new(),
        }
        vec![Event::Returned]
    }
}

impl Validate for Sliding {
    fn validate(&self) -> Result<(), Invalid> {
        self.slots.validate()?;
        let mut everyday = self.slots.replaced().into_iter().chain([self.slots.everyday()]);
        let is_daily = |play: &Play| play.origin.daily_date().is_some();
        let in_own_slots = !everyday.any(is_daily) && self.slots.daily().is_none_or(is_daily);
        ensure(in_own_slots, "a game is in the wrong slot")?;
        self.records.validate()
    }
}

//! Plays the game as the ui does.

use std::cell::RefCell;

use parlor_common::testing::{context, game_events, written};
use parlor_common::{BuiltIn, Picture, PlayAction, PlayId, Plays};
use parlor_jigsaw::*;
use serde_json::Value;

pub const HARBOUR: Picture = Picture::BuiltIn { name: BuiltIn::Harbour, framing: None };
/// Far enough from home not to lock, and clear of the waiting pieces.
pub const ASIDE: Point = Point::new(430, 470);

#[derive(Default)]
pub struct Player {
    pub game: Plays<Jigsaw>,
    pub screen: Screen,
    /// Of the play that was last asked about.
    pub cut: RefCell<Option<(PlayId, Cut)>>,
}

impl Player {
    pub fn at(size: Size) -> Self {
        let mut player = Self::default();
        player.start(size);
        player
    }

    pub fn start(&mut self, size: Size) -> Vec<Event> {
        self.act(Action::SetSize { size });
        self.act(Action::ChoosePicture { picture: HARBOUR, width: 4, height: 3 })
    }

    /// Returns the events, without the table's changes.
    pub fn act(&mut self, action: impl Into<Action>) -> Vec<Event> {
        let mut events = self.ask(PlayAction::Game(action.into()));
        events.retain(|event| !matches!(event, Event::Changed { .. }));
        events
    }

    pub fn ask(&mut self, action: PlayAction<Action>) -> Vec<Event> {
        game_events(self.game.act(action, &context(7)).unwrap())
    }

    pub fn puzzle(&self) -> PuzzleView {
        self.game.view().open.unwrap()
    }

    pub fn cut(&self) -> Cut {
        let id = self.puzzle().play.id;
        let mut known = self.cut.borrow_mut();
        known.take_if(|(of, _)| *of != id);
        let saved = || {
            let save: Value = written(&self.game).unwrap().parse().unwrap();
            serde_json::from_value(save["data"]["open"]["position"]["table"]["cut"].clone())
                .unwrap()
        };
        known.get_or_insert_with(|| (id, saved())).1.clone()
    }

    pub fn survey(&self) -> Change {
        let events = self.game.clone().act(Action::from(TableAction::Survey), &context(0));
        let Some(Event::Surveyed { change }) = game_events(events.unwrap()).pop() else {
            panic!("no puzzle is open");
        };
        change
    }

    /// From the bottom up.
    pub fn loose(&self) -> Vec<Group> {
        self.survey().groups
    }

    pub fn group(&self, piece: u16) -> Group {
        self.loose().into_iter().find(|group| group.pieces.contains(&PieceId(piece))).unwrap()
    }

    pub fn centre(&self, piece: u16) -> Point {
        self.group(piece).centre_of(PieceId(piece), &self.cut())
    }

    /// Whether any two groups on the table may touch.
    pub fn has_overlap(&self) -> bool {
        let (cut, mut taken) = (self.cut(), Vec::<Rect>::new());
        self.loose().iter().filter(|group| !group.is_in_a_tray()).any(|group| {
            let touches = group.footprints(&cut).any(|it| taken.iter().any(|to| to.overlaps(it)));
            taken.extend(group.footprints(&cut));
            touches
        })
    }

    pub fn drop_at(&mut self, piece: u16, to: Point, turn: Turn) -> Vec<Event> {
        let step = Move { piece: PieceId(piece), to, turn, with: Vec::new() };
        self.act(TableAction::Drop { step, screen: self.screen })
    }

    /// Drops a piece upright, `shift` away from its place.
    pub fn drop(&mut self, piece: u16, shift: Point) -> Option<Fit> {
        let to = self.cut().home(PieceId(piece)) + shift;
        match self.drop_at(piece, to, Turn::UPRIGHT).first() {
            Some(&Event::Dropped { fit, .. }) => Some(fit),
            _ => None,
        }
    }

    pub fn finish(&mut self) {
        for piece in self.cut().pieces() {
            self.drop(piece.0, Point::ORIGIN);
        }
    }
}

pub fn ids(pieces: impl IntoIterator<Item = u16>) -> Vec<PieceId> {
    pieces.into_iter().map(PieceId).collect()
}

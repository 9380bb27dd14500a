//! Plays the game as the ui does.

use parlor_common::testing::{context, game_events};
use parlor_common::{BuiltIn, Picture, PlayAction, Plays};
use parlor_jigsaw::*;

pub const HARBOUR: Picture = Picture::BuiltIn { name: BuiltIn::Harbour, framing: None };
/// Far enough from home not to lock, and clear of the waiting pieces.
pub const ASIDE: Point = Point::new(430, 470);

#[derive(Default)]
pub struct Player {
    pub game: Plays<Jigsaw>,
    pub screen: Screen,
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

    pub fn act(&mut self, action: impl Into<Action>) -> Vec<Event> {
        self.ask(PlayAction::Game(action.into()))
    }

    pub fn ask(&mut self, action: PlayAction<Action>) -> Vec<Event> {
        game_events(self.game.act(action, &context(7)).unwrap())
    }

    pub fn puzzle(&self) -> PuzzleView {
        self.game.view().open.unwrap()
    }

    pub fn group(&self, piece: u16) -> Group {
        let mut loose = self.puzzle().loose.into_iter();
        loose.find(|group| group.pieces.contains(&PieceId(piece))).unwrap()
    }

    pub fn drop_at(&mut self, piece: u16, to: Point, turn: Turn) -> Vec<Event> {
        let step = Move { piece: PieceId(piece), to, turn, with: Vec::new() };
        self.act(TableAction::Drop { step, screen: self.screen })
    }

    /// Drops a piece upright, `shift` away from its place.
    pub fn drop(&mut self, piece: u16, shift: Point) -> Option<Fit> {
        let to = self.puzzle().grid.home(PieceId(piece)) + shift;
        match self.drop_at(piece, to, Turn::UPRIGHT).first() {
            Some(&Event::Dropped { fit, .. }) => Some(fit),
            _ => None,
        }
    }

    pub fn finish(&mut self) {
        for piece in self.puzzle().grid.pieces() {
            self.drop(piece.0, Point::ORIGIN);
        }
    }
}

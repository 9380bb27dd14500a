//! How the suite plays each game.

use parlor_common::{BuiltIn, Picture, PlayView, Plays, Rules};
use serde_json::Value;

use crate::countdown::{self, Countdown};

pub trait Playable: Rules {
    fn deal(plays: &Plays<Self>) -> Self::Action;
    /// A move that brings the end nearer.
    fn next_move(plays: &Plays<Self>) -> Self::Action;
    fn on_table(view: Self::View) -> Option<PlayView>;
    fn has_a_record(saved_rules: &Value) -> bool;
}

impl Playable for parlor_sliding::Sliding {
    fn deal(_: &Plays<Self>) -> Self::Action {
        parlor_sliding::Action::Shuffle
    }

    fn next_move(plays: &Plays<Self>) -> Self::Action {
        // Each quick solution may be another, so only a single plan is sure to arrive.
        thread_local!(static PLAN: std::cell::RefCell<Vec<parlor_sliding::Tile>> = const { std::cell::RefCell::new(Vec::new()) });
        let board = plays.view().board;
        PLAN.with_borrow_mut(|plan| {
            if !board.after(plan).is_some_and(|end| end.is_solved()) {
                *plan = parlor_sliding::solver::quick(&board).moves;
            }
            parlor_sliding::Action::Slide { tile: plan.remove(0) }
        })
    }

    fn on_table(view: Self::View) -> Option<PlayView> {
        Some(view.play)
    }

    fn has_a_record(rules: &Value) -> bool {
        rules["records"]["levels"][0]["list"][0].is_object()
    }
}

impl Playable for parlor_jigsaw::Jigsaw {
    fn deal(plays: &Plays<Self>) -> Self::Action {
        let picture = Picture::BuiltIn { name: BuiltIn::Harbour, framing: None };
        let first = parlor_jigsaw::Action::ChoosePicture { picture, width: 4, height: 3 };
        plays.view().open.map_or(first, |_| parlor_jigsaw::Action::StartAgain)
    }

    fn next_move(plays: &Plays<Self>) -> Self::Action {
        use parlor_jigsaw::{Move, TableAction, Turn};
        let puzzle = plays.view().open.unwrap();
        let piece = parlor_jigsaw::PieceId(puzzle.joins as u16);
        let step = Move { piece, to: puzzle.grid.home(piece), turn: Turn::UPRIGHT, with: vec![] };
        TableAction::Drop { step, screen: Default::default() }.into()
    }

    fn on_table(view: Self::View) -> Option<PlayView> {
        view.open.map(|puzzle| puzzle.play)
    }

    fn has_a_record(rules: &Value) -> bool {
        rules["wall"].as_array().unwrap().iter().any(|finish| finish["setsRecords"] == true)
    }
}

impl Playable for parlor_war::War {
    fn deal(_: &Plays<Self>) -> Self::Action {
        parlor_war::Action::NewGame
    }

    fn next_move(_: &Plays<Self>) -> Self::Action {
        parlor_war::Action::Draw
    }

    fn on_table(view: Self::View) -> Option<PlayView> {
        view.play.map(|duel| duel.play)
    }

    fn has_a_record(rules: &Value) -> bool {
        let totals = &rules["statistics"][0];
        totals["fewestRounds"].is_number() || totals["bestBank"].is_number()
    }
}

impl Playable for Countdown {
    fn deal(_: &Plays<Self>) -> Self::Action {
        countdown::Action::Deal
    }

    fn next_move(_: &Plays<Self>) -> Self::Action {
        countdown::Action::Count
    }

    fn on_table(view: Self::View) -> Option<PlayView> {
        view
    }

    fn has_a_record(rules: &Value) -> bool {
        rules["best"].is_number()
    }
}

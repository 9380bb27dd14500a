//! Best times, and the wall that they are read from.

use parlor_common::testing::{context, reloaded};
use parlor_common::{Framing, GameCode, Millis, Picture, PlayAction, Seed};
use parlor_jigsaw::Aids::{Aided, Unaided, Unknown};
use parlor_jigsaw::*;
use serde_json::json;

use crate::player::{HARBOUR, Player};

impl Player {
    pub fn answer(&mut self, question: Question) -> Answer {
        let Some(Event::Answered { answer }) = self.act(Action::Ask { question }).pop() else {
            panic!("a question has no answer");
        };
        answer
    }

    pub fn prospect(&mut self, choice: Choice, setup: Setup) -> Prospect {
        let choices = vec![choice];
        let Answer::Survey { mut prospects } = self.answer(Question::Survey { setup, choices })
        else {
            panic!("another question was answered");
        };
        prospects.remove(0)
    }

    fn wall(&mut self) -> Vec<Finish> {
        let Answer::Wall { finishes, .. } = self.answer(Question::Wall { from: 0, count: 99 })
        else {
            panic!("another question was answered");
        };
        finishes
    }

    /// The harbour's, in seconds.
    fn bests(&mut self, setup: Setup) -> Vec<(u32, Aids)> {
        let prospect = self.prospect(Choice { picture: HARBOUR, width: 0, height: 0 }, setup);
        prospect.bests.iter().map(|best| (best.time.0 / 1000, best.aids)).collect()
    }

    /// Whether it is a new best, and the seconds that it had to beat.
    fn finish_in(&mut self, seconds: u32) -> (bool, Option<u32>) {
        self.game.pass_time(Millis(seconds * 1000));
        self.finish();
        let outcome = self.puzzle().outcome.unwrap();
        (outcome.new_best, outcome.earlier_best.map(|time| time.0 / 1000))
    }

    fn play(&mut self, seconds: u32, aids: Aids) -> (bool, Option<u32>) {
        self.start(Size::EASY);
        if aids == Aided {
            self.act(TableAction::Hint { piece: None });
        }
        self.finish_in(seconds)
    }
}

const EASY: Setup = Setup { size: Size::EASY, style: Style::Classic, rotation: false };

#[test]
fn a_new_best_is_one_that_beats_an_earlier_time() {
    let mut player = Player::default();
    let outcomes = [60, 70, 60, 50].map(|seconds| player.play(seconds, Unaided));
    assert_eq!(outcomes, [(false, None), (false, Some(60)), (false, Some(60)), (true, Some(60))]);
    assert_eq!(player.bests(EASY), [(50, Unaided)]);
    player.act(TableAction::Undo);
    assert!(player.puzzle().outcome.is_some(), "a finish cannot be undone");
}

#[test]
fn each_size_cut_and_rotation_has_its_own_best() {
    let mut player = Player::default();
    let mut setups = vec![Setup { size: Size::about(6), ..EASY }, Setup { rotation: true, ..EASY }];
    setups.extend(Style::ALL.map(|style| Setup { style, ..EASY }));
    for (seconds, setup) in (10..).zip(&setups) {
        player.act(Action::SetStyle { style: setup.style });
        player.act(Action::SetRotation { on: setup.rotation });
        player.start(setup.size);
        assert_eq!(player.finish_in(seconds), (false, None));
    }
    for (seconds, &setup) in (10..).zip(&setups) {
        assert_eq!(player.bests(setup), [(seconds, Unaided)]);
    }
    let harbour = Choice { picture: HARBOUR, width: 0, height: 0 };
    let unplayed = player.prospect(harbour, Setup { size: Size::HARD, ..EASY });
    assert_eq!((unplayed.bests, unplayed.times_finished), (vec![], setups.len()));
}

#[test]
fn an_aided_time_is_marked_and_never_displaces_an_unaided_one() {
    let mut player = Player::default();
    player.play(40, Aided);
    assert_eq!(player.bests(EASY), [(40, Aided)]);
    assert_eq!(player.play(60, Unaided), (false, None));
    assert_eq!(player.play(50, Unaided), (true, Some(60)));
    assert_eq!(player.play(45, Aided), (false, Some(40)));
    assert_eq!(player.play(30, Aided), (true, Some(40)));
    assert_eq!(player.bests(EASY), [(50, Unaided), (30, Aided)]);
    player.play(20, Unaided);
    assert_eq!(player.bests(EASY), [(20, Unaided)]);
}

#[test]
fn the_ghost_counts_if_it_was_ever_on_during_that_puzzle() {
    let aids_after = |steps: &[Action]| {
        let mut player = Player::at(Size::EASY);
        steps.iter().for_each(|step| drop(player.act(step.clone())));
        player.game = reloaded(&player.game).unwrap();
        player.finish();
        player.puzzle().outcome.unwrap().aids
    };
    let ghost = |on| Action::SetGhost { on };
    assert_eq!(aids_after(&[ghost(true), ghost(false)]), Aided);
    assert_eq!(aids_after(&[ghost(true), Action::StartAgain]), Aided);
    assert_eq!(aids_after(&[ghost(true), Action::StartAgain, ghost(false)]), Aided);
    assert_eq!(aids_after(&[ghost(true), ghost(false), Action::StartAgain]), Unaided);
}

#[test]
fn a_time_from_format_1_is_kept_and_claims_to_be_neither_aided_nor_unaided() {
    let data = json!({
        "options": { "size": "easy", "rotation": true, "ghost": false, "felt": "theme" },
        "records": [{ "picture": HARBOUR, "size": "easy", "time": 40_000 }],
        "shelf": { "keys": [] },
        "dailies": {},
    });
    let text = json!({ "format": 1, "data": data }).to_string();
    let game = parlor_common::testing::read(&text).unwrap();
    let mut player = Player { game, ..Player::default() };
    assert_eq!(player.bests(EASY), [(40, Unknown)]);
    assert_eq!(player.bests(Setup { rotation: true, ..EASY }), []);
    assert!(matches!(player.wall()[..], [Finish { at: None, pieces: 16, .. }]));
    player.act(Action::SetRotation { on: false });
    assert_eq!(player.play(50, Unaided), (false, Some(40)));
    assert_eq!(player.bests(EASY), [(50, Unaided), (40, Unknown)]);
}

#[test]
fn a_puzzle_from_a_code_joins_the_wall_but_sets_no_record() {
    let mut player = Player::default();
    player.play(60, Unaided);
    player.ask(PlayAction::PlayCode { code: GameCode::new('J', 0, Seed::from(1)).to_string() });
    assert_eq!(player.finish_in(5), (false, Some(60)));
    assert_eq!(player.bests(EASY), [(60, Unaided)]);
    let seen = player.wall().into_iter().map(|it| (it.time.0, it.pieces, it.at));
    let now = Some(context(0).timestamp());
    assert_eq!(Vec::from_iter(seen), [(5000, 16, now), (60_000, 16, now)]);
}

#[test]
fn a_puzzle_on_the_wall_can_be_played_again_or_taken_down() {
    let mut player = Player::default();
    player.play(60, Unaided);
    let (id, framing) = ("cat".to_owned().try_into().unwrap(), Framing::new(1, [0, 0, 90, 90]));
    let picture = Picture::Photo { id, framing: framing.ok() };
    player.act(Action::SetSize { size: Size::about(12) });
    player.act(Action::ChoosePicture { picture: picture.clone(), width: 300, height: 400 });
    player.finish();
    player.play(30, Unaided);
    let [quick, cat, slow] = player.wall().try_into().unwrap();

    player.act(Action::PlayAgain { finish: cat.clone() });
    assert_eq!((player.puzzle().picture, player.puzzle().size), (picture, Size::about(12)));
    for _ in 0..2 {
        player.act(Action::TakeDown { finish: quick.clone() });
    }
    assert_eq!((player.wall(), player.bests(EASY)), (vec![cat, slow], vec![(60, Unaided)]));
    assert!(player.game.act(Action::PlayAgain { finish: quick }, &context(0)).is_err());
}

#[test]
fn the_view_does_not_grow_with_the_wall() {
    let mut player = Player::default();
    let mut length_after = |puzzles| {
        (0..puzzles).for_each(|_| _ = player.play(60, Unaided));
        serde_json::to_string(&player.game.view()).unwrap().len()
    };
    assert_eq!(length_after(10), length_after(30));
}

#[test]
fn a_wooden_puzzles_result_and_its_place_on_the_wall_name_its_figures() {
    let mut player = Player::default();
    player.act(Action::SetStyle { style: Style::Wooden });
    player.start(Size::about(50));
    let mut hidden = Vec::from_iter(player.cut().figures().map(|(_, figure)| figure));
    hidden.sort();
    assert_eq!(hidden.len(), 2);
    player.finish();
    assert_eq!(player.puzzle().outcome.unwrap().figures, hidden);
    assert_eq!(player.wall()[0].figures, hidden);
}

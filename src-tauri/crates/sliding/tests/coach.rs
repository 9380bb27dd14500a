//! The coach's method, on every shape.

#![allow(clippy::unwrap_used)]

use parlor_common::Rng;
use parlor_sliding::coach::{self, Coach};
use parlor_sliding::{Aim, Board, Lesson, Shape, Tile};

fn slide(coach: &mut Coach, board: &mut Board, tile: Tile) {
    assert!(board.slide(tile));
    coach.follow(tile, board);
}

/// Does what the coach shows, and now and then wanders off.
fn follow(mut board: Board, mut detours: usize, rng: &mut Rng) {
    let (start, mut coach) = (board, Coach::default());
    for _ in 0..(1 + detours) * 60 * board.shape().cells() {
        let Some(advice) = coach.advice(&board) else {
            assert!(board.is_solved(), "no advice on {board}");
            return;
        };
        if detours > 0 && rng.chance(0.05) {
            detours -= 1;
            for _ in 0..=rng.below(12) {
                let tile = *rng.pick(&Vec::from_iter(board.movable())).unwrap();
                slide(&mut coach, &mut board, tile);
            }
            continue;
        }
        coach.ask();
        let tile = coach.shown(&board).unwrap();
        assert_eq!(advice.ready, tile == advice.tile);
        slide(&mut coach, &mut board, tile);
        let is_home = |&tile: &Tile| board.cell_of(tile) == Some(tile.home());
        assert!(advice.finished.iter().all(is_home), "a finished tile has moved on {board}");
    }
    panic!("the coach goes in a circle from {start}, at {board}");
}

#[test]
fn the_coach_finishes_after_detours_and_leaves_finished_tiles_alone() {
    let mut rng = Rng::new(1);
    for shape in Shape::all().filter(|it| it.cells() <= 30 || it.width() == it.height()) {
        for _ in 0..(45 / shape.cells()).pow(2).max(1) {
            follow(Board::random(shape, &mut rng), 6, &mut rng);
        }
    }
}

#[test]
fn the_coach_finishes_from_any_position_of_the_tightest_shapes() {
    let mut rng = Rng::new(2);
    for shape in [Shape::new(2, 3).unwrap(), Shape::new(3, 2).unwrap()] {
        let mut boards = std::collections::HashSet::new();
        while boards.len() < 359 {
            boards.insert(Board::random(shape, &mut rng));
        }
        boards.into_iter().for_each(|board| follow(board, 0, &mut rng));
    }
}

#[test]
fn rows_come_first_and_then_the_last_two_by_columns() {
    let mut board = Board::random(Shape::MEDIUM, &mut Rng::new(3));
    let (mut coach, mut finished) = (Coach::default(), Vec::new());
    for tile in coach::solve(&board) {
        finished = coach.advice(&board).unwrap().finished;
        slide(&mut coach, &mut board, tile);
    }
    let numbers = Vec::from_iter(finished.into_iter().map(Tile::number));
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8, 13, 9, 14, 10]);
}

#[test]
fn each_lesson_has_a_short_example_of_itself() {
    for lesson in Lesson::ALL {
        let example = lesson.example().unwrap();
        assert_eq!(example.advice[0].lesson, lesson);
        assert_eq!(example.advice.len(), example.moves.len());
        assert!((3..=30).contains(&example.moves.len()), "{example:?}");
        let mut aims = Vec::from_iter(example.advice.iter().map(|it| it.aim));
        aims.dedup();
        let expected: &[Aim] = match lesson {
            Lesson::Place => &[Aim::Place],
            Lesson::RowEnd | Lesson::LastRows => &[Aim::Park, Aim::Bring, Aim::TurnIn],
            Lesson::Stuck => &[Aim::Free, Aim::ParkAgain, Aim::Bring, Aim::TurnIn],
            Lesson::Square => &[Aim::Rotate],
        };
        assert_eq!(aims, expected);
    }
}

#[test]
fn the_next_move_is_shown_only_when_asked_or_after_stray_moves() {
    let mut board: Board = "5 2 3 4/1 0 7 8/9 6 11 12/13 10 15 14".parse().unwrap();
    let mut coach = Coach::default();
    assert_eq!(coach.shown(&board), None);
    coach.ask();
    assert_eq!(coach.shown(&board), Tile::new(2));
    for (number, is_shown) in [(7, false), (8, false), (12, true), (12, false)] {
        slide(&mut coach, &mut board, Tile::new(number).unwrap());
        assert_eq!(coach.shown(&board).is_some(), is_shown);
    }
}

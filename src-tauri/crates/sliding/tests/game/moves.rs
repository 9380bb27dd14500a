use parlor_sliding::{Direction, Phase, Switch};
use proptest::prelude::*;

use super::*;

fn push_lines(game: &mut Game) {
    act(game, Action::Set { switch: Switch::PushLines, on: true });
}

proptest! {
    #[test]
    fn only_a_tile_beside_the_gap_moves(seed: u64, shape in 0..3usize, number in 1..25u8) {
        let mut game = shuffled(Shape::NAMED[shape], seed);
        let (before, board, side) = (game.clone(), game.view().board, shape + 3);
        let beside = board.cell_of(tile(number)).is_some_and(|cell| {
            let gap = board.gap();
            (cell / side).abs_diff(gap / side) + (cell % side).abs_diff(gap % side) == 1
        });
        prop_assert_eq!(before.view().movable.contains(&tile(number)), beside);
        let events = slide(&mut game, tile(number));
        if beside {
            prop_assert_eq!(game.view().board.tile_at(board.gap()), Some(tile(number)));
            prop_assert_eq!(game.view().moves, 1);
        } else {
            prop_assert_eq!((events, game.view()), (vec![Event::Blocked], before.view()));
        }
    }

    #[test]
    fn undo_and_redo_retrace_every_board_and_count_as_moves(
        seed: u64,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 1..20),
    ) {
        let mut game = shuffled(Shape::MEDIUM, seed);
        let mut boards = vec![game.view().board];
        for choice in &choices {
            let tile = *choice.get(&game.view().movable);
            slide(&mut game, tile);
            boards.push(game.view().board);
        }
        for board in boards.iter().rev().skip(1) {
            act(&mut game, Action::Undo);
            prop_assert_eq!(&game.view().board, board);
        }
        prop_assert_eq!(act(&mut game, Action::Undo), []);
        for board in &boards[1..] {
            act(&mut game, Action::Redo);
            prop_assert_eq!(&game.view().board, board);
        }
        prop_assert_eq!(act(&mut game, Action::Redo), []);
        prop_assert_eq!(game.view().moves as usize, 3 * choices.len());
    }
}

#[test]
fn a_new_move_forgets_what_could_be_redone() {
    let mut game = shuffled(Shape::MEDIUM, 1);
    move_once(&mut game);
    act(&mut game, Action::Undo);
    assert!(game.view().can_redo);
    move_once(&mut game);
    assert!(!game.view().can_redo);
}

#[test]
fn a_direction_moves_the_tile_that_can_travel_that_way_and_never_wraps() {
    use Direction::{Down, Left, Right, Up};
    let mut game = Game::default();
    let steps = [Up, Left, Down, Left, Right, Right, Right, Right, Up, Left];
    let moved = steps.map(|direction| match &act(&mut game, Action::Nudge { direction })[..] {
        [Event::Slid { tiles }] => tiles[0].number(),
        _ => 0,
    });
    assert_eq!(moved, [0, 0, 12, 0, 11, 10, 9, 0, 13, 14]);
}

#[test]
fn one_click_pushes_a_line_only_when_the_player_has_asked_for_that() {
    let mut game = Game::default();
    assert_eq!(slide(&mut game, tile(13)), [Event::Blocked]);
    push_lines(&mut game);
    assert_eq!(slide(&mut game, tile(11)), [Event::Blocked]);
    assert_eq!(slide(&mut game, tile(13)), [Event::Slid { tiles: [15, 14, 13].map(tile).into() }]);
    assert_eq!(slide(&mut game, tile(5)), [Event::Slid { tiles: [9, 5].map(tile).into() }]);
    assert_eq!(game.view().moves, 5);
}

#[test]
fn free_play_has_no_clock_hint_win_or_record() {
    let mut game = Game::default();
    slide(&mut game, tile(15));
    assert!(!game.pass_time(Millis(500)));
    assert_eq!(act(&mut game, Action::Hint), []);
    assert_eq!(slide(&mut game, tile(15)), [Event::Slid { tiles: vec![tile(15)] }]);
    let view = game.view();
    assert_eq!((view.phase, view.moves, view.history), (Phase::Free, 2, vec![]));
}

#[test]
fn the_last_move_wins_and_the_board_then_stays_still() {
    let mut game = shuffled(Shape::EASY, 1);
    assert!(win_in(&mut game, 5_000).contains(&Event::Won));
    let won = game.clone();
    assert_eq!((move_once(&mut game), act(&mut game, Action::Undo)), (vec![], vec![]));
    assert!(!game.pass_time(Millis(500)));
    assert_eq!(game.save(), won.save());
}

#[test]
fn changing_the_look_leaves_the_position_as_it_is() {
    let mut game = shuffled(Shape::MEDIUM, 1);
    move_once(&mut game);
    let mut expected = game.view();
    expected.options.image_mode = true;
    act(&mut game, Action::Set { switch: Switch::ImageMode, on: true });
    assert_eq!(game.view(), expected);
}

#[test]
fn the_chosen_photo_is_in_use_from_game_to_game_in_either_look() {
    let id = parlor_common::PhotoId::try_from("2027-a".to_owned()).unwrap();
    let picture = Some(parlor_common::Picture::Photo { id: id.clone(), framing: None });
    let mut game = Game::default();
    act(&mut game, Action::ChoosePicture { picture });
    assert!(game.view().options.image_mode);
    act(&mut game, Action::Set { switch: Switch::ImageMode, on: false });
    act(&mut game, Action::Shuffle);
    assert_eq!(game.photos_in_use(), [id]);
}

#[test]
fn the_gap_follows_the_pointer_along_its_row_and_column() {
    let mut game = Game::default();
    let slid =
        |numbers: &[u8]| [Event::Slid { tiles: numbers.iter().map(|&it| tile(it)).collect() }];
    assert_eq!(act(&mut game, Action::Point { cell: 12 }), slid(&[15, 14, 13]));
    for cell in [12, 1, 16, usize::MAX] {
        assert_eq!(act(&mut game, Action::Point { cell }), []);
    }
    assert_eq!(act(&mut game, Action::Point { cell: 4 }), slid(&[9, 5]));
}

use parlor_jigsaw::*;

use crate::player::{ASIDE, Player};

const fn right(by: i32) -> Point {
    Point::new(by, 0)
}

fn turned_puzzle() -> Player {
    let mut player = Player::default();
    player.act(Action::SetRotation { on: true });
    player.start(Size::EASY);
    player
}

#[test]
fn a_piece_near_its_place_locks_and_cannot_be_moved_again() {
    let mut player = Player::at(Size::EASY);
    assert_eq!(player.drop(5, right(176)), Some(Fit::Loose));
    assert_eq!(player.drop(5, right(175)), Some(Fit::Placed));
    assert_eq!(player.drop(5, ASIDE), None);
    assert_eq!(player.survey().placed, [PieceId(5)]);
}

#[test]
fn the_reach_widens_for_small_pieces_up_to_a_limit() {
    let cut = Cut::new(Style::Classic, Grid::new(1, 1, 100).unwrap(), 0.into(), None);
    let reach = |units_per_pixel| Screen { units_per_pixel, strip: false }.reach(&cut);
    assert_eq!([1.0, 28.0, 90.0, -5.0, f64::NAN].map(reach), [200, 280, 350, 200, 200]);
}

#[test]
fn wrong_pieces_never_stick() {
    let grid = Player::at(Size::EASY).puzzle().grid;
    for wrong in (0..16).filter(|piece| ![5, 6].contains(piece)) {
        let mut player = Player::at(Size::EASY);
        player.drop(5, ASIDE);
        for place in [grid.home(PieceId(6)) + ASIDE, grid.home(PieceId(6))] {
            player.drop_at(wrong, place, Turn::UPRIGHT);
            assert_eq!(player.group(wrong).pieces, [PieceId(wrong)]);
        }
    }
}

#[test]
fn pieces_in_line_do_not_join_across_a_corner_or_round_the_end_of_a_row() {
    let mut player = Player::at(Size::EASY);
    assert_eq!([3, 4, 9].map(|piece| player.drop(piece, ASIDE)), [Some(Fit::Loose); 3]);
}

#[test]
fn neighbours_join_anywhere_and_then_move_as_one() {
    let mut player = Player::at(Size::EASY);
    player.drop(5, ASIDE);
    assert_eq!(player.drop(6, ASIDE + right(90)), Some(Fit::Joined));
    assert_eq!(player.group(6).origin, ASIDE, "the piece that lay still stays still");
    assert_eq!(player.drop(5, right(40)), Some(Fit::Placed));
    assert_eq!(player.survey().placed.len(), 2);
}

#[test]
fn joins_cascade() {
    let mut player = Player::at(Size::EASY);
    player.drop(4, ASIDE);
    player.drop(6, ASIDE + right(100));
    player.drop(7, ASIDE - right(100));
    assert_eq!(player.loose().len(), 16);
    player.drop(5, ASIDE);
    assert_eq!(player.group(5).pieces.len(), 4);
}

#[test]
fn a_loose_piece_is_never_under_a_larger_group() {
    let mut player = Player::at(Size::EASY);
    for piece in [15, 0, 1, 2] {
        player.drop(piece, ASIDE);
    }
    let loose = player.loose();
    assert_eq!(loose[0].pieces.len(), 3);
    assert_eq!(loose.last().unwrap().pieces, [PieceId(15)]);
}

#[test]
fn a_group_dragged_far_away_stays_on_the_table() {
    let mut player = Player::at(Size::EASY);
    player.drop(0, ASIDE);
    player.drop(1, ASIDE);
    player.drop(0, Point::new(9_000_000, -9_000_000));
    let bounds = player.puzzle().bounds;
    let extent = player.group(0).footprints(&player.cut()).reduce(Rect::union).unwrap();
    assert_eq!((extent.right, extent.top), (bounds.right, bounds.top));
}

#[test]
fn a_piece_in_a_phones_strip_is_not_joined() {
    for (strip, fit) in [(true, Fit::Loose), (false, Fit::Joined)] {
        let mut player = Player::at(Size::EASY);
        player.screen.strip = strip;
        assert_eq!(player.drop(6, player.group(5).origin), Some(fit));
    }
}

#[test]
fn a_turned_piece_locks_only_once_it_is_upright() {
    let mut player = turned_puzzle();
    let home = player.puzzle().grid.home(PieceId(5));
    player.drop_at(5, home, Turn(2));
    let turn = TableAction::Turn { piece: PieceId(5), screen: player.screen };
    assert_eq!(player.act(turn.clone()), [Event::Dropped { piece: PieceId(5), fit: Fit::Loose }]);
    assert_eq!(player.act(turn), [Event::Dropped { piece: PieceId(5), fit: Fit::Placed }]);
}

#[test]
fn pieces_join_on_their_sides_if_both_are_turned_alike() {
    let mut player = turned_puzzle();
    player.drop_at(5, Point::new(2000, 1000), Turn(1));
    player.drop_at(6, Point::new(2000, 2000), Turn(3));
    assert_eq!(player.group(5).pieces.len(), 1);
    player.drop_at(6, Point::new(2000, 2000), Turn(1));
    assert_eq!(player.group(5).pieces.len(), 2);
}

#[test]
fn several_pieces_are_carried_together_and_undone_together() {
    let mut player = Player::at(Size::HARD);
    let before = [0, 20, 33].map(|piece| player.group(piece));
    let to = player.centre(0) + right(60);
    let with = vec![PieceId(20), PieceId(33)];
    let step = Move { piece: PieceId(0), to, turn: Turn::UPRIGHT, with };
    player.act(TableAction::Drop { step, screen: player.screen });
    for group in &before {
        assert_eq!(player.group(group.pieces[0].0).origin, group.origin + right(60));
    }
    player.act(TableAction::Undo);
    assert_eq!([0, 20, 33].map(|piece| player.group(piece)), before);
}

#[test]
fn undo_unlocks_and_unjoins() {
    let mut player = Player::at(Size::EASY);
    let waiting = player.group(1);
    player.drop(0, ASIDE);
    player.drop(1, ASIDE);
    player.drop(1, Point::ORIGIN);
    player.act(TableAction::Undo);
    assert_eq!((player.survey().placed.len(), player.group(0).pieces.len()), (0, 2));
    player.act(TableAction::Undo);
    assert_eq!((player.group(0).origin, player.group(1)), (ASIDE, waiting));
}

#[test]
fn inner_pieces_come_back_when_the_border_is_complete() {
    let mut player = Player::at(Size::EASY);
    player.act(TableAction::EdgesOnly { on: true });
    let cut = player.cut();
    assert_eq!(
        player.drop(4, player.group(5).origin),
        Some(Fit::Loose),
        "a hidden piece is not joined"
    );
    let edges = cut.pieces().filter(|&piece| cut.is_edge(piece));
    let place = |piece: PieceId| player.drop_at(piece.0, cut.home(piece), Turn::UPRIGHT);
    assert!(edges.map(place).collect::<Vec<_>>()[11].contains(&Event::EdgesDone));
    assert_eq!((player.loose().len(), player.puzzle().edges_only), (4, false));
}

#[test]
fn progress_counts_joins_wherever_they_are_made() {
    let mut player = Player::at(Size::EASY);
    let joins =
        [(0, ASIDE), (1, ASIDE), (15, Point::ORIGIN), (0, Point::ORIGIN)].map(|(piece, shift)| {
            player.drop(piece, shift);
            player.puzzle().joins
        });
    assert_eq!(joins, [0, 1, 2, 3]);
    assert_eq!(player.game.under_way()[0].share_done, 3.0 / 16.0);
}

#[test]
fn hexagons_turn_by_sixths_and_join_at_any_of_them() {
    let mut player = Player::default();
    player.act(Action::SetRotation { on: true });
    player.act(Action::SetStyle { style: Style::Hexagon });
    player.start(Size::HARD);
    let cut = player.cut();
    let pair = [PieceId(8), cut.neighbours(PieceId(8)).next().unwrap()];
    for piece in pair {
        player.drop_at(piece.0, cut.turned(cut.home(piece), Turn(5)) + right(900), Turn(5));
    }
    assert_eq!(player.group(8).pieces.len(), 2);
    player.act(TableAction::Turn { piece: PieceId(8), screen: player.screen });
    assert_eq!(player.group(8).turn, Turn::UPRIGHT);
}

#[test]
fn a_picture_that_is_joined_beside_the_board_is_finished() {
    let mut player = Player::at(Size::EASY);
    let fits = Vec::from_iter((0..16).map(|piece| player.drop(piece, right(400))));
    assert_eq!(fits[14..], [Some(Fit::Joined), Some(Fit::Placed)]);
    assert!(player.puzzle().outcome.is_some());
}

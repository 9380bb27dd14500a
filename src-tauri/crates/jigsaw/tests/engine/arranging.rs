//! Where loose pieces lie, and in what order.

use parlor_common::testing::reloaded;
use parlor_jigsaw::*;
use proptest::prelude::*;

use crate::player::{ASIDE, Player, ids};

const WITH_STRIP: Screen = Screen { units_per_pixel: 1.0, strip: true };

#[test]
fn hidden_pieces_come_back_clear_of_the_players_work() {
    let shown_again = [TableAction::EdgesOnly { on: false }, TableAction::MakeRoom];
    for (screen, show) in [Screen::default(), WITH_STRIP].into_iter().zip(shown_again) {
        let mut player = Player::at(Size::about(100));
        let to = player.centre(40);
        player.screen = screen;
        player.act(TableAction::EdgesOnly { on: !screen.strip });
        player.drop_at(0, to, Turn::UPRIGHT);
        assert_eq!(player.puzzle().needs_room, screen.strip);
        player.act(show);
        assert_eq!(player.centre(0), to);
        assert!(!player.has_overlap() && !player.puzzle().needs_room);
    }
}

#[test]
fn a_piece_keeps_its_place_in_the_strip_when_it_is_turned_or_its_move_is_undone() {
    let mut player = Player::default();
    player.act(Action::SetRotation { on: true });
    player.start(Size::EASY);
    let before = player.loose();
    let piece = before[7].pieces[0];
    player.act(TableAction::Turn { piece, screen: WITH_STRIP });
    assert_eq!(player.loose()[7].pieces, [piece]);
    player.drop(piece.0, ASIDE);
    player.act(TableAction::Undo);
    player.act(TableAction::Undo);
    assert_eq!(player.loose(), before);
}

#[test]
fn tidying_lays_single_pieces_out_in_the_order_asked_and_clear_of_groups() {
    let mut player = Player::at(Size::HARD);
    player.drop(1, player.group(0).origin);
    player.drop(9, ASIDE);
    player.act(TableAction::Tidy { order: ids((2..36).rev()), everything: true });
    assert!((2..36).rev().map(|piece| player.centre(piece).x).is_sorted());
    assert!(!player.has_overlap());
}

#[test]
fn tidying_spares_what_the_player_has_moved_unless_it_is_for_everything() {
    let mut player = Player::at(Size::HARD);
    player.drop(9, ASIDE);
    player.act(TableAction::Stow { pieces: ids([3]), tray: TrayId(1) });
    let (moved, stowed) = (player.group(9), player.group(3));
    player.act(TableAction::Tidy { order: ids(0..36), everything: false });
    assert_eq!(player.group(9), moved);
    player.act(TableAction::Tidy { order: ids(0..36), everything: true });
    assert_eq!((player.group(9).spot, player.group(3)), (Spot::Waiting, stowed));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn gathered_pieces_lie_apart_on_the_table_and_undo_returns_them(
        pieces in prop::collection::vec(0..110u16, 0..150),
        (x, y) in (-30_000..30_000, -30_000..30_000),
    ) {
        let mut player = Player::at(Size::about(100));
        for piece in [0, 1, 12, 50, 51] {
            player.drop(piece, ASIDE);
        }
        let (before, undone) = (player.loose(), player.puzzle().edition);
        let near = Point::new(x, y);
        player.act(TableAction::Gather { pieces: ids(pieces.clone()), near, spared: None });
        let gathered = pieces.iter().filter(|&&piece| piece < 99);
        prop_assert!(gathered.map(|&piece| player.group(piece)).all(|it| it.spot == Spot::Moved));
        prop_assert!(!player.has_overlap());
        prop_assert!(reloaded(&player.game).is_ok());
        if player.puzzle().edition > undone {
            player.act(TableAction::Undo);
        }
        prop_assert_eq!(player.loose(), before);
    }
}

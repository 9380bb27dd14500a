//! Where loose pieces lie, and in what order.

use parlor_common::testing::reloaded;
use parlor_jigsaw::*;
use proptest::prelude::*;

use crate::player::Player;

const WITH_TRAY: Screen = Screen { units_per_pixel: 1.0, tray: true };

fn order(player: &Player) -> Vec<PieceId> {
    player.puzzle().loose.iter().map(|group| group.pieces[0]).collect()
}

fn centre(player: &Player, piece: PieceId) -> Point {
    player.group(piece.0).centre_of(piece, player.puzzle().grid)
}

fn any_overlap(groups: &[Group], grid: Grid) -> bool {
    let rooms = Vec::from_iter(groups.iter().flat_map(|group| group.footprints(grid)));
    rooms.iter().enumerate().any(|(at, room)| rooms[..at].iter().any(|it| it.overlaps(*room)))
}

#[test]
fn a_hinted_piece_comes_out_from_under_another() {
    let mut player = Player::at(Size::EASY);
    player.drop_at(10, centre(&player, PieceId(0)), Turn::UPRIGHT);
    player.act(TableAction::Hint { piece: None });
    assert_eq!(order(&player).last(), Some(&PieceId(0)));
}

#[test]
fn hidden_pieces_come_back_clear_of_the_players_work() {
    for (edges_only, screen) in [(true, Screen::default()), (false, WITH_TRAY)] {
        let mut player = Player::at(Size::about(100));
        let to = centre(&player, PieceId(40));
        player.act(TableAction::EdgesOnly { on: edges_only });
        let step = Move { piece: PieceId(0), to, turn: Turn::UPRIGHT, with: Vec::new() };
        player.act(TableAction::Drop { step, screen });
        player.act(TableAction::EdgesOnly { on: false });
        let PuzzleView { grid, loose, .. } = player.puzzle();
        assert_eq!(centre(&player, PieceId(0)), to);
        assert!(!any_overlap(&loose, grid));
    }
}

#[test]
fn a_piece_keeps_its_place_in_the_tray_when_its_turn_is_undone() {
    let mut player = Player::default();
    player.act(Action::SetRotation { on: true });
    player.start(Size::EASY);
    let before = player.puzzle().loose;
    player.act(TableAction::Turn { piece: order(&player)[7], screen: WITH_TRAY });
    player.act(TableAction::Undo);
    assert_eq!(player.puzzle().loose, before);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn gathered_pieces_lie_apart_on_the_table_and_undo_returns_them(
        pieces in prop::collection::vec((0..110u16).prop_map(PieceId), 0..150),
    ) {
        let mut player = Player::at(Size::about(100));
        let places = |player: &Player| Vec::from_iter((0..99).map(|it| centre(player, PieceId(it))));
        let before = places(&player);
        player.act(TableAction::Gather { pieces: pieces.clone() });
        let PuzzleView { grid, mut loose, .. } = player.puzzle();
        loose.retain(|group| pieces.contains(&group.pieces[0]));
        prop_assert!(loose.iter().all(|group| !group.waiting) && !any_overlap(&loose, grid));
        prop_assert!(reloaded(&player.game).is_ok());
        player.act(TableAction::Undo);
        prop_assert_eq!(places(&player), before);
    }
}

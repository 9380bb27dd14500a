use parlor_jigsaw::*;

use crate::player::{ASIDE, Player, ids};

const FIRST: TrayId = TrayId(1);

/// As the tray shows them.
fn contents(player: &Player, tray: TrayId) -> Vec<u16> {
    let groups = player.loose().into_iter().rev().filter(|it| it.spot == Spot::Tray(tray));
    groups.flat_map(|group| group.pieces).map(|piece| piece.0).collect()
}

fn sort(player: &mut Player) {
    let heap = |sort, pieces| Heap { sort, pieces: ids(pieces) };
    let heaps = vec![heap(Sort::Blue, 0..8), heap(Sort::Red, 8..16), heap(Sort::Pink, 5..99)];
    player.act(TableAction::SortIntoTrays { heaps });
}

#[test]
fn sorting_puts_the_edges_first_and_then_each_colour_and_spares_the_players_work() {
    let mut player = Player::at(Size::EASY);
    player.drop(10, ASIDE);
    let before = player.survey();
    sort(&mut player);
    let trays = player.puzzle().trays;
    let sorts = Vec::from_iter(trays.iter().filter_map(|tray| tray.sort));
    assert_eq!(sorts, [Sort::Edges, Sort::Blue, Sort::Red]);
    let sorted = Vec::from_iter(trays.iter().map(|tray| contents(&player, tray.id)));
    assert_eq!(sorted, [&[0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15][..], &[5, 6], &[9]]);

    sort(&mut player);
    assert_eq!((contents(&player, trays[2].id), player.puzzle().trays), (vec![10, 9], trays));
    player.act(TableAction::Undo);
    player.act(TableAction::Undo);
    assert_eq!(player.survey(), before);
}

#[test]
fn a_piece_in_a_tray_is_not_joined_until_it_is_taken_out() {
    let mut player = Player::at(Size::EASY);
    player.drop(5, ASIDE);
    player.act(TableAction::Stow { pieces: ids([5]), tray: TrayId(1) });
    assert_eq!(player.drop(6, ASIDE), Some(Fit::Loose));
    assert_eq!(player.drop(5, ASIDE), Some(Fit::Joined));
    assert_eq!(contents(&player, FIRST), [0; 0]);
}

#[test]
fn a_tray_is_tipped_out_beside_what_is_spared_and_covers_nothing() {
    let mut player = Player::at(Size::about(100));
    player.drop(0, ASIDE);
    player.drop(1, ASIDE);
    player.act(TableAction::Stow { pieces: ids(0..40), tray: TrayId(1) });
    let (cut, board) = (player.cut(), player.puzzle().board);
    let spared = Rect { left: 0, top: 0, right: board.x, bottom: board.y };
    let near = Point::new(board.x, board.y / 2);
    player.act(TableAction::Gather { pieces: ids(0..40), near, spared: Some(spared) });
    for group in (0..40).map(|piece| player.group(piece)) {
        assert!(group.footprints(&cut).all(|it| !it.overlaps(spared) && it.right > board.x / 2));
    }
    assert!(!player.has_overlap());
}

#[test]
fn removing_a_tray_returns_its_pieces_and_can_be_undone_with_its_name() {
    let mut player = Player::at(Size::HARD);
    player.drop(1, player.group(0).origin);
    player.act(TableAction::Stow { pieces: ids(0..20), tray: TrayId(1) });
    player.act(TableAction::RenameTray { tray: FIRST, name: "  The <b>sea\n</b> ".to_owned() });
    let before = player.survey();
    assert_eq!(player.puzzle().trays[0].name.as_deref(), Some("The <b>sea </b>"));
    player.act(TableAction::RemoveTray { tray: FIRST });
    assert_eq!([0, 2].map(|piece| player.group(piece).spot), [Spot::Moved, Spot::Waiting]);
    assert!(player.puzzle().trays.is_empty() && !player.has_overlap());
    player.act(TableAction::Undo);
    assert_eq!(player.survey(), before);
}

#[test]
fn a_sketch_shows_what_is_placed_and_what_lies_near_but_not_what_is_in_a_tray() {
    let mut player = Player::at(Size::EASY);
    player.drop(5, Point::ORIGIN);
    player.drop(0, Point::new(400, 400));
    player.act(TableAction::Stow { pieces: ids(1..16), tray: TrayId(1) });
    let sketch = r#"{"columns":4,"rows":4,"board":[200,150],"placed":[5],"loose":[[0,[45,38],0]]}"#;
    assert_eq!(player.game.under_way()[0].label.sketch, sketch);
}

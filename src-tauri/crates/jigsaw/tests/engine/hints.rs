use parlor_jigsaw::*;

use crate::player::Player;

fn shortlist(player: &mut Player, hole: u16) -> Vec<PieceId> {
    match player.act(TableAction::Shortlist { hole: PieceId(hole) }).pop() {
        Some(Event::Shortlist { pieces, .. }) => pieces,
        _ => Vec::new(),
    }
}

#[test]
fn a_hint_names_the_piece_asked_about_or_one_that_is_easy_to_place() {
    let mut player = Player::at(Size::EASY);
    let mut hint = |piece: Option<u16>| player.act(TableAction::Hint { piece: piece.map(PieceId) });
    assert_eq!(hint(None), [Event::Hint { piece: PieceId(0) }]);
    assert_eq!(hint(Some(9)), [Event::Hint { piece: PieceId(9) }]);
    assert_eq!(player.puzzle().hints, 2);
}

#[test]
fn a_hinted_piece_comes_out_from_under_another() {
    let mut player = Player::at(Size::EASY);
    player.drop_at(10, player.centre(0), Turn::UPRIGHT);
    player.act(TableAction::Hint { piece: None });
    assert_eq!(player.loose().last().unwrap().pieces, [PieceId(0)]);
}

#[test]
fn a_hole_brings_up_a_dozen_like_pieces_with_its_own_anywhere_among_them() {
    let mut player = Player::at(Size::about(100));
    let (cut, mut places) = (player.cut(), Vec::new());
    for hole in 30..50 {
        let mut pieces = shortlist(&mut player, hole);
        assert_eq!(pieces, shortlist(&mut player, hole), "asking again tells nothing more");
        places.push(pieces.iter().position(|it| it.0 == hole).unwrap());
        assert!(pieces.iter().all(|&it| cut.is_edge(it) == cut.is_edge(PieceId(hole))));
        pieces.sort();
        pieces.dedup();
        assert_eq!(pieces.len(), 12);
    }
    places.sort_unstable();
    places.dedup();
    assert!(places.len() > 6, "{places:?}");
}

#[test]
fn a_filled_or_unknown_hole_costs_no_hint() {
    let mut player = Player::at(Size::EASY);
    player.drop(5, Point::ORIGIN);
    assert_eq!([5, 999].map(|hole| shortlist(&mut player, hole).len()), [0, 0]);
    assert_eq!(player.puzzle().hints, 0);
}

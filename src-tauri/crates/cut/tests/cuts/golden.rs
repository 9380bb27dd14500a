//! Saves and game codes hold a seed and not the outlines, so these cuts may never change.

use parlor_common::BuiltIn;
use parlor_cut::*;

/// FNV-1a.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn a_seed_gives_the_same_cut_on_every_device_for_ever() {
    let boards = [
        (1, 3, 6, 1, Some(BuiltIn::Farm)),
        (4, 3, 25, 2, Some(BuiltIn::Reef)),
        (3, 1, 100, 33_554_431, Some(BuiltIn::Canyon)),
        // Enough pieces for every figure.
        (2, 3, 1150, 4, None),
    ];
    let fingerprints = Style::ALL.map(|style| {
        boards.map(|(width, height, pieces, seed, subject)| {
            let cut =
                Cut::new(style, Grid::new(width, height, pieces).unwrap(), seed.into(), subject);
            let place = |it: &Place| (it.home, it.neighbours.clone(), it.is_edge, it.figure);
            let whole = (
                Vec::from_iter(cut.places().iter().map(place)),
                cut.half_piece(),
                cut.outlines(seed.into(), subject),
            );
            format!("{:08x}", hash(&serde_json::to_string(&whole).unwrap()))
        })
    });
    assert_eq!(
        fingerprints.map(|style| style.join(" ")),
        [
            "2fc29483 6ed92dcb 089156a4 dd8ad0e6",
            "cf0baa88 748f718b 2e0ca33e 99fcacda",
            "2991ce77 a2333249 1b850699 b928e608"
        ]
    );
}

#[test]
fn each_picture_chooses_among_the_same_figures_for_ever() {
    let suited = BuiltIn::ALL[..24].iter().map(|&picture| Figure::suited_to(Some(picture)));
    assert_eq!(format!("{:08x}", hash(&format!("{:?}", Vec::from_iter(suited)))), "0f41e825");
}

//! CMYK that names no profile. Viewers show it as an ordinary press would print it, since real inks
//! are far from the pure opposites of red, green and blue.
//!
//! This is Neugebauer's model, fitted to the press that libvips assumes: on average it is within
//! 3 of 255 levels of it.

/// Each overprint of solid inks in sRGB, with cyan as the lowest bit of the index and black as the
/// highest. A screen cannot show the two with less than no red.
const OVERPRINTS: [[i16; 3]; 16] = [
    [255, 255, 255],
    [-82, 147, 215],
    [225, 36, 127],
    [53, 45, 125],
    [254, 222, 15],
    [-38, 144, 71],
    [224, 45, 53],
    [50, 44, 53],
    [38, 32, 36],
    [25, 38, 45],
    [41, 30, 42],
    [25, 24, 38],
    [41, 40, 44],
    [26, 31, 35],
    [39, 27, 36],
    [30, 30, 41],
];
/// How each ink's half tones depart from a straight line.
const DOT_GAINS: [f32; 4] = [-0.22, 0.03, -0.12, -0.05];

pub fn printed(inks: &[u8; 4]) -> [u8; 3] {
    let mut colours = OVERPRINTS.map(|colour| colour.map(f32::from));
    for ink in (0..4).rev() {
        let amount = f32::from(inks[ink]) / 255.0;
        let cover = amount + DOT_GAINS[ink] * amount * (1.0 - amount);
        let (bare, inked) = colours.as_flattened_mut().split_at_mut(3 << ink);
        bare.iter_mut().zip(inked).for_each(|(bare, inked)| *bare += (*inked - *bare) * cover);
    }
    colours[0].map(|level| (level + 0.5) as u8)
}

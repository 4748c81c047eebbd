//! The measures of Arial, which stands in for the bundled fonts.
//!
//! Windows, macOS and Google Slides all have it, and Linux has Liberation Sans with the same widths.

/// The advances of the characters from the space to the tilde, in thousandths of an em.
const ADVANCES: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// The advance of a character in ems, if it is printable ASCII.
pub fn advance(character: char) -> Option<f64> {
    let index = (character as usize).checked_sub(' ' as usize)?;
    ADVANCES.get(index).map(|&thousandths| f64::from(thousandths) / 1000.0)
}

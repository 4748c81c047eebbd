//! Checks that colours can be told apart with each kind of colour blindness, and when printed in grey.

use palette::color_difference::Ciede2000;
use palette::{FromColor, Lab, LinSrgb};

use super::Rgb;
use crate::message::{Message, catalogued};

/// A way of seeing colours.
struct Vision {
    /// The words that end the sentence "A and B look alike ...".
    name: fn() -> Message,
    /// The matrix that turns a colour in linear RGB into the one that is seen.
    matrix: [[f64; 3]; 3],
    /// The least CIEDE2000 distance at which two colours are told apart.
    least_distance: f64,
}

/// The weights of linear red, green and blue in the luminance of sRGB.
const LUMINANCE: [f64; 3] = [0.2126, 0.7152, 0.0722];

/// The matrices for colour blindness are those of Machado, Oliveira and Fernandes (2009) at full severity.
#[rustfmt::skip]
const VISIONS: [Vision; 5] = [
    Vision { name: || catalogued!("vision-usual"), least_distance: 8.0, matrix:
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] },
    Vision { name: || catalogued!("vision-protanopia"), least_distance: 8.0, matrix:
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]] },
    Vision { name: || catalogued!("vision-deuteranopia"), least_distance: 8.0, matrix:
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]] },
    Vision { name: || catalogued!("vision-tritanopia"), least_distance: 8.0, matrix:
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]] },
    Vision { name: || catalogued!("vision-grey"), least_distance: 4.0, matrix: [LUMINANCE; 3] },
];

impl Vision {
    /// The CIEDE2000 distance between two colours, as they are seen.
    fn distance(&self, pair: [Rgb; 2]) -> f64 {
        let [a, b] = pair.map(|colour| {
            let (red, green, blue) = colour.srgb().into_linear::<f64>().into_components();
            let seen =
                self.matrix.map(|[r, g, b]| (r * red + g * green + b * blue).clamp(0.0, 1.0));
            Lab::from_color(LinSrgb::from(seen))
        });
        a.difference(b)
    }
}

/// Every pair of colours from a list, each once.
fn pairs(colours: &[Rgb]) -> impl Iterator<Item = [Rgb; 2]> {
    colours.iter().enumerate().flat_map(move |(index, &first)| {
        colours[index + 1..].iter().map(move |&second| [first, second])
    })
}

/// A sentence about the first two colours that look too much alike, if any do.
pub fn confusable(colours: &[Rgb]) -> Option<Message> {
    VISIONS.iter().find_map(|vision| {
        let [a, b] = pairs(colours).find(|&pair| vision.distance(pair) < vision.least_distance)?;
        Some(catalogued!("colours-alike", a, b, vision = (vision.name)()))
    })
}

#[cfg(test)]
mod tests {
    use super::super::palette::NAMED;
    use super::*;
    use crate::style::{Style, Theme};

    #[test]
    fn every_named_palette_is_well_clear_in_every_vision_and_theme() {
        for (name, fills) in NAMED {
            for theme in [Theme::Light, Theme::Dark] {
                let defect = Style::new().theme(theme).inks().defect;
                let colours = [&fills.map(Rgb::hex)[..], &[defect]].concat();
                for vision in &VISIONS {
                    let closest =
                        pairs(&colours).map(|pair| vision.distance(pair)).fold(100.0, f64::min);
                    let wanted = if name == "grey" { 1.0 } else { 1.5 } * vision.least_distance;
                    assert!(
                        closest >= wanted,
                        "{name}, {theme:?}, {:?}: {closest}",
                        (vision.name)()
                    );
                }
            }
        }
    }

    #[test]
    fn each_deficiency_has_its_own_confusion() {
        let warning = |a, b| {
            confusable(&[Rgb::hex(a), Rgb::hex(b)])
                .unwrap_or_default()
                .spelt(&crate::message::Keywords)
        };
        assert!(warning(0xFF0000, 0xFA0505).ends_with("to anyone"));
        assert!(warning(0xC04000, 0x406800).ends_with("protanopia"));
        assert!(warning(0xD62728, 0x2CA02C).ends_with("deuteranopia"));
        assert!(warning(0x0070FF, 0xD04000).ends_with("in grey"));
        assert_eq!(warning(0x000000, 0xFFFFFF), "");
    }
}

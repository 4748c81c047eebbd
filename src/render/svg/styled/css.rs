//! The names in a file, and the rules that turn it dark and that play it.

use std::fmt;
use std::time::Duration;

use super::stamps::Paint;
use crate::render::timeline::Showing;
use crate::style::{DARK_SCREEN, Rgb};

/// The checksum of a file's contents, with which every id, class and animation in it begins. So
/// files that are inlined in one web page share a name only if they mean the same by it.
#[derive(Clone, Copy)]
pub struct Scope(pub u32);

impl Scope {
    /// The id of a glyph's outline.
    pub fn outline(self, number: usize) -> String {
        format!("{self}g{number}")
    }

    /// The id of a clip path.
    pub fn clip(self, number: usize) -> String {
        format!("{self}w{number}")
    }

    /// The class of the elements that have the same dark colours.
    pub fn dark(self, number: usize) -> String {
        format!("{self}k{number}")
    }

    /// The class of the elements that show in the same frames, and the name of their animation.
    pub fn showing(self, number: usize) -> String {
        format!("{self}s{number}")
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "t{:08x}", self.0)
    }
}

/// The rules that give each class its dark colours.
pub fn dark_rules(paints: &[Paint], scope: Scope) -> String {
    let value = |colour: Option<Rgb>| colour.map_or("none".into(), |colour| colour.to_string());
    let mut css = format!("@media {DARK_SCREEN}{{\n");
    for (number, paint) in paints.iter().enumerate() {
        let (class, fill, stroke) = (scope.dark(number), value(paint.fill), value(paint.stroke));
        css += &format!(".{class}{{fill:{fill};stroke:{stroke}}}\n");
    }
    css + "}"
}

/// The rules that show each class in its own frames. `starts` has the time at which each frame
/// starts, and then the time at which the last one ends.
pub fn animation_rules(showings: &[Showing], starts: &[Duration], scope: Scope) -> String {
    let frames = starts.len() - 1;
    let seconds = starts[frames].as_secs_f64();
    let keyframe = |frame: usize, visibility: &str| {
        let share = format!("{:.4}", 100.0 * starts[frame].as_secs_f64() / seconds);
        let share = share.trim_end_matches('0').trim_end_matches('.');
        format!("{share}%{{visibility:{visibility}}}")
    };
    let mut css = String::from("@media screen and (prefers-reduced-motion:no-preference){\n");
    for (number, showing) in showings.iter().enumerate() {
        let name = scope.showing(number);
        css += &format!(".{name}{{animation:{name} {seconds:.3}s step-end infinite}}");
        css += &format!("@keyframes {name}{{");
        if showing.first().is_some_and(|first| first.start > 0) {
            css += &keyframe(0, "hidden");
        }
        for range in showing {
            // With `visible`, the element would show even where a page hides the whole figure.
            css += &keyframe(range.start, "inherit");
            if range.end < frames {
                css += &keyframe(range.end, "hidden");
            }
        }
        css += "}\n";
    }
    css + "}"
}

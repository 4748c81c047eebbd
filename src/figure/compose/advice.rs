//! What to tell the user when text does not fit.

use super::Composition;
use super::settle::Fitter;
use crate::error::Error;
use crate::scene::Document;
use crate::style::{MM_PER_INCH, POINTS_PER_INCH};

/// To find a page that has room, its sides grow by this factor, up to so many times.
const GROWTH: f64 = 1.1;
const MOST_GROWTHS: usize = 40;

impl Fitter<'_> {
    pub(super) fn with_note(&self, fitting: Composition, wanted: f64) -> Composition {
        let (is, wanted) = (self.spelled(fitting.fit.scale.em), self.spelled(wanted));
        let has_text = fitting.page(fitting.len() - 1).is_ok_and(|page| page.has_text());
        let note = format!(
            "the text is {is}, since the usual {wanted} does not fit; a larger figure has room for it"
        );
        Composition { note: has_text.then(|| note.into()), ..fitting }
    }

    pub(super) fn too_large(&self, fitting: Composition) -> Error {
        let (request, em) = (&self.request, self.request.scale.em);
        let grown = |factor: f64| {
            let [width, height] =
                [request.width, request.height].map(|side| side.map(|side| (side * factor).ceil()));
            let mut request = request.clone();
            (request.width, request.height) = (width, height);
            Fitter { plan: self.plan.clone(), request, ..*self }
        };
        let mut factors =
            std::iter::successors(Some(GROWTH), |factor| Some(factor * GROWTH)).take(MOST_GROWTHS);
        let roomy = factors.find(|&factor| grown(factor).has_room(em));
        let sides = roomy.into_iter().flat_map(|factor| {
            let sides = [("width", request.width), ("height", request.height)].into_iter();
            sides.filter_map(move |(key, side)| {
                Some(format!("--{key} {}", self.side(side? * factor)))
            })
        });
        let (smaller, least) =
            (fitting.fit.scale.em, request.medium.smallest_text(request.scale.inch));
        let other = if self.plan.parts > 1 { ", or --layout frames" } else { "" };
        let hints = [
            (smaller > least && self.has_room(smaller))
                .then(|| format!("--text-size {} would fit", self.spelled(smaller))),
            roomy.map(|_| format!("it would fit with {}", Vec::from_iter(sides).join(" "))),
            Some(format!("or give fewer words{other}")),
        ];
        let error = Error::input(format!(
            "text of {} leaves too little room for the boards",
            self.spelled(em)
        ));
        hints.into_iter().flatten().fold(error, Error::hint).about("text-size")
    }

    /// A size of text as it would be typed, rounded down.
    fn spelled(&self, em: f64) -> String {
        let (size, unit) = if self.request.is_physical() {
            (em / self.request.scale.inch * POINTS_PER_INCH, "pt")
        } else {
            (em, "px")
        };
        format!("{}{unit}", (size * 10.0 + 1e-6).floor() / 10.0)
    }

    /// A side of the page as it would be typed, rounded up.
    fn side(&self, pixels: f64) -> String {
        if self.request.is_physical() {
            let millimetres = (pixels + 1.0) / self.request.scale.inch * MM_PER_INCH;
            format!("{}cm", millimetres.ceil() / 10.0)
        } else {
            pixels.ceil().to_string()
        }
    }
}

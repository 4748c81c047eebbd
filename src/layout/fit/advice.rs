//! What to tell the user when a figure or its text does not fit.

use super::page::{Content, Misfit};
use super::text::{Candidate, Fitter};
use crate::error::Error;
use crate::layout::{Px, TOLERANCE};
use crate::limits::show_a_part;
use crate::message::{Message, catalogued};
use crate::option::Key;

/// To find a page that is large enough, its sides are multiplied by this factor again and again.
const GROWTH: f64 = 1.1;
const MOST_GROWTHS: usize = 40;

impl<C: Content> Fitter<'_, C> {
    /// Puts a misfit into words.
    pub fn explain(&self, misfit: Misfit) -> Error {
        match misfit {
            Misfit::TextFillsPage => Error::input(catalogued!("text-fills-page"))
                .hint(catalogued!("text-fills-page-hint")),
            Misfit::MarginFillsPage => Error::input(catalogued!("margin-fills-figure"))
                .hint(catalogued!("margin-fills-figure-hint"))
                .about(Key::MARGIN),
            Misfit::TooFewPixels { needed } => {
                let given = self.request.sides();
                let mut settings = Vec::new();
                if given.width < needed.width {
                    settings.push(Message::setting(Key::WIDTH, needed.width));
                }
                if given.height < needed.height {
                    settings.push(Message::setting(Key::HEIGHT, needed.height));
                }
                let sides = settings
                    .into_iter()
                    .reduce(|first, second| catalogued!("both", first, second))
                    .unwrap_or_default();
                Error::input(catalogued!("too-few-pixels"))
                    .hint(catalogued!("too-few-pixels-hint", sides))
                    .hint(catalogued!("or-else", advice = show_a_part()))
            }
            Misfit::SideTooShort { side, given: Px(given), needed: Px(needed) } => {
                let larger = Message::setting(side, needed);
                Error::input(catalogued!(
                    "side-too-short",
                    side = Message::option(side),
                    needed,
                    given
                ))
                .hint(catalogued!("side-too-short-hint", larger))
                .about(side)
            }
        }
    }

    /// The error for a page on which no size of text would leave enough for the boards.
    pub fn text_crowds_boards() -> Error {
        Error::input(catalogued!("text-crowds-boards")).hint(catalogued!("text-fills-page-hint"))
    }

    /// The note for a figure whose text is smaller than the `default` size.
    pub fn text_shrunk(&self, fitting: &Candidate, default: Px) -> Message {
        catalogued!(
            "text-shrunk",
            size = self.typed_text_size(fitting.placement.scale.em),
            default = self.typed_text_size(default),
        )
    }

    /// The note for a figure whose boxes hold text of only this size, which is less than was given.
    pub fn boxed_text_shrunk(&self, size: Px) -> Message {
        catalogued!(
            "box-text-shrunk",
            size = self.typed_text_size(size),
            given = self.typed_text_size(self.request.scale.em)
        )
    }

    /// The error for text whose given size does not fit, while that of `fitting` would.
    pub fn text_too_large(&self, fitting: &Candidate) -> Error {
        let request = &self.request;
        let given = self.typed_text_size(request.scale.em);
        let mut error = Error::input(catalogued!("text-too-large", size = given));

        let smaller = fitting.placement.scale.em;
        let is_legible = smaller > request.medium.least_legible_text(request.scale.inch);
        if is_legible && self.fits_with_text(smaller) {
            let size = self.typed_text_size(smaller);
            error = error.hint(catalogued!("fits-with-text-size", size));
        } else if self.design.is_slide {
            error = error.hint(catalogued!("leave-out", option = Message::option(Key::TEXT_SIZE)));
        }
        // A slide is shown at the size of the screen, however large it is made.
        if !self.design.is_slide
            && let Some(factor) = self.growth_that_fits()
        {
            let mut settings = Vec::new();
            if let Some(width) = request.width {
                settings.push(Message::setting(Key::WIDTH, self.typed_side(width * factor)));
            }
            if let Some(height) = request.height {
                settings.push(Message::setting(Key::HEIGHT, self.typed_side(height * factor)));
            }
            let sides = Message::joined(settings, " ");
            error = error.hint(catalogued!("fits-with-sides", sides));
        }
        let has_panels = self.arrangements[0].preferences().has_panels;
        error = match (self.has_users_words(), has_panels) {
            (true, true) => error.hint(catalogued!("fewer-words-or-frames")),
            (true, false) => error.hint(catalogued!("fewer-words")),
            (false, true) => {
                let advice = Message::setting(Key::LAYOUT, "frames");
                error.hint(catalogued!("or-else", advice))
            }
            (false, false) => error,
        };
        error.about(Key::TEXT_SIZE)
    }

    /// Whether words that the user gave take room from the figure. A slide's title takes none, and
    /// the panels of a recipe have words of their own.
    fn has_users_words(&self) -> bool {
        let words = &self.design.style.words;
        let has_title = words.title.is_some() && !self.design.is_slide;
        has_title || words.captions.is_some() || self.arrangements[0].preferences().grows_with_text
    }

    /// The factor by which the given sides must grow for the text to fit.
    fn growth_that_fits(&self) -> Option<f64> {
        let mut factor = 1.0;
        for _ in 0..MOST_GROWTHS {
            factor *= GROWTH;
            let mut request = self.request.clone();
            request.width = request.width.map(|width| (width * factor).ceil());
            request.height = request.height.map(|height| (height * factor).ceil());
            let larger = Fitter { request, ..*self };
            if larger.fits_with_text(self.request.scale.em) {
                return Some(factor);
            }
        }
        None
    }

    /// A size of text as the user would type it, rounded down. It has the unit of any given size.
    fn typed_text_size(&self, em: Px) -> String {
        if let Some(given) = self.design.style.size.text_size {
            return given.scaled(em / self.request.scale.em).rounded_down().to_string();
        }
        let to_tenths = |size: f64| (size * 10.0 + TOLERANCE).floor() / 10.0;
        if self.request.is_physical() {
            format!("{}pt", to_tenths(em.to_points(self.request.scale.inch)))
        } else {
            format!("{}px", to_tenths(em.0))
        }
    }

    /// A side of the page as the user would type it, rounded up.
    fn typed_side(&self, side: Px) -> String {
        if self.request.is_physical() {
            let millimetres = (side + Px(1.0)).to_mm(self.request.scale.inch);
            format!("{}cm", millimetres.0.ceil() / 10.0)
        } else {
            side.ceil().0.to_string()
        }
    }
}

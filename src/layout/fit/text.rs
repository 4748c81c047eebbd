//! Chooses the arrangement of a figure and the size of its text.
//!
//! The text's size comes from the page alone, and the squares take what it leaves. Text keeps that
//! size for as long as the boards stay large enough, in any arrangement of the panels. Past that:
//!
//! - text of the default size shrinks, with a note;
//! - text of a given size makes the page grow, if the page has no given size;
//! - text of a given size on a page of a given size is an error, which says what would fit.
//!
//! Text in boxes, such as the values of a sort, can be no larger than its boxes. If its size is
//! given, the squares grow to hold it where they are free to, and otherwise there is a note.

use super::page::{Content, Misfit, Placement};
use crate::error::Result;
use crate::layout::request::PageRequest;
use crate::layout::{Design, LEAST_WALLED_SQUARE, Medium, Px};
use crate::message::Message;

/// Text may shrink the squares to this fraction of what they would be without it, and no further.
const LEAST_SQUARE_FRACTION: f64 = 0.4;
/// A figure with no side given is at most this many ems wide. Past that, its text grows with it.
const WIDEST_IN_EMS: f64 = 52.0;
/// The number of steps of the bisection for the largest text that fits.
const TEXT_HALVINGS: u32 = 8;

/// How a figure fits its page.
#[derive(Clone, Debug)]
pub struct PageFit {
    /// The index of the arrangement that was chosen.
    pub choice: usize,
    pub placement: Placement,
    /// Whether the figure's [`Needs`](crate::layout::Needs) are met. If not, then no size meets
    /// them, and painting the figure fails with an error that names the detail that is too small.
    pub meets_needs: bool,
    /// A note for the user, if the text had to be smaller than its default or its given size.
    pub text_note: Option<Message>,
}

/// Fits a figure to the page that a design's size options describe.
///
/// `arrangements` are the ways to lay the figure out, such as each number of columns, with the best
/// first. There must be at least one.
pub fn fit_page<C: Content>(
    arrangements: &[C],
    design: &Design,
    medium: Medium,
) -> Result<PageFit> {
    let request = PageRequest::new(design, medium)?;
    let fitter = Fitter { arrangements, request, design };
    fitter.hold_boxed_text(fitter.run()?)
}

/// One arrangement, placed on the page.
#[derive(Clone, Copy)]
pub struct Candidate {
    choice: usize,
    pub placement: Placement,
}

impl Candidate {
    fn square(&self) -> Px {
        self.placement.scale.square
    }
}

/// The inputs of [`fit_page`].
pub struct Fitter<'a, C> {
    pub arrangements: &'a [C],
    pub request: PageRequest,
    pub design: &'a Design,
}

impl<C: Content> Fitter<'_, C> {
    fn run(&self) -> Result<PageFit> {
        let mut textless = self.arrange(Px::ZERO).map_err(|misfit| self.explain(misfit))?;
        let preferences = self.arrangements[textless.choice].preferences();
        let is_unsized = self.request.is_unsized();
        if is_unsized && preferences.grows_with_text {
            return self.grow_until_needs_are_met(textless);
        }
        let wanted = self.wanted_text(&textless);
        if !preferences.depends_on_text {
            textless.placement.scale.em = wanted;
            return Ok(self.finish(textless));
        }

        let least_square = self.least_square(&textless);
        if let Some(fitting) = self.try_text(wanted, least_square) {
            return Ok(self.finish(fitting));
        }

        let is_text_given = self.design.has_text_size();
        if is_text_given && is_unsized {
            return self.grow_page(textless, wanted);
        }
        match self.largest_text(wanted, least_square) {
            Some(smaller) if is_text_given => Err(self.text_too_large(&smaller)),
            Some(smaller) => {
                let text_note = Some(self.text_shrunk(&smaller, wanted));
                Ok(PageFit { text_note, ..self.finish(smaller) })
            }
            None if is_unsized => self.grow_page(textless, wanted),
            None => self.without_remedy(wanted, least_square),
        }
    }

    /// Enlarges the squares of a fit until its boxes hold text of the given size. If the page does
    /// not allow that, the fit gets a note.
    fn hold_boxed_text(&self, fit: PageFit) -> Result<PageFit> {
        /// Text that falls short by less than this fraction looks no smaller.
        const UNNOTICED: f64 = 0.03;
        if !self.design.has_text_size() {
            return Ok(fit);
        }
        let PageFit { choice, mut placement, .. } = fit;
        let scale = placement.scale;
        let wanted = self.arrangements[choice].needs(scale, self.design).square_for_text;
        if self.request.is_unsized() && scale.square < wanted {
            placement.scale.square = wanted.ceil();
            return self.grow_page(Candidate { choice, placement }, scale.em);
        }
        if scale.square < wanted * (1.0 - UNNOTICED) {
            let text_note = Some(self.boxed_text_shrunk(scale.em * (scale.square / wanted)));
            return Ok(PageFit { text_note, ..fit });
        }
        Ok(fit)
    }

    fn finish(&self, candidate: Candidate) -> PageFit {
        let meets_needs = self.meets_needs(&candidate);
        let Candidate { choice, placement } = candidate;
        PageFit { choice, placement, meets_needs, text_note: None }
    }

    fn meets_needs(&self, candidate: &Candidate) -> bool {
        let scale = candidate.placement.scale;
        let needs = self.arrangements[candidate.choice].needs(scale, self.design);
        needs.are_met(scale, self.design, self.request.medium)
    }

    /// The size that the text should have, given the figure as it would be without any.
    fn wanted_text(&self, textless: &Candidate) -> Px {
        let em = self.request.scale.em;
        if self.design.has_text_size() || self.request.is_physical() || self.request.has_side() {
            return em;
        }
        em.max(Px(textless.placement.extent.size.width) / WIDEST_IN_EMS)
    }

    /// The smallest squares that the text may leave, given the figure as it would be without any.
    fn least_square(&self, textless: &Candidate) -> Px {
        let least = LEAST_SQUARE_FRACTION * textless.square();
        // Whoever sets both sizes may want small boards, but not ones without walls.
        if self.design.has_text_size() && !self.request.is_unsized() {
            least.min(LEAST_WALLED_SQUARE)
        } else {
            least
        }
    }

    /// The figure with text of size `em`, if that leaves large enough squares and meets its needs.
    fn try_text(&self, em: Px, least_square: Px) -> Option<Candidate> {
        let candidate = self.arrange(em).ok()?;
        (candidate.square() >= least_square && self.meets_needs(&candidate)).then_some(candidate)
    }

    /// Whether the figure fits with text of size `em`.
    pub fn fits_with_text(&self, em: Px) -> bool {
        self.arrange(Px::ZERO)
            .is_ok_and(|textless| self.try_text(em, self.least_square(&textless)).is_some())
    }

    /// The figure with the largest text under `too_large` that fits, if any does.
    fn largest_text(&self, mut too_large: Px, least_square: Px) -> Option<Candidate> {
        let legible = self.request.medium.least_legible_text(self.request.scale.inch);
        // With the least legible text, squares of any size will do. A figure that shows no text,
        // and only measures its gaps in ems, can do with an em of zero.
        let mut best = self
            .try_text(legible.min(too_large), Px::ZERO)
            .or_else(|| self.try_text(Px::ZERO, Px::ZERO))?;
        for _ in 0..TEXT_HALVINGS {
            let em = best.placement.scale.em.midpoint(too_large);
            match self.try_text(em, least_square) {
                Some(candidate) => best = candidate,
                None => too_large = em,
            }
        }
        Some(best)
    }

    /// Keeps the squares of a candidate, and makes the page grow around them and text of size `em`.
    fn grow_page(&self, candidate: Candidate, em: Px) -> Result<PageFit> {
        let Candidate { choice, placement } = candidate;
        let scale = placement.scale.with_em(em);
        let placement = self
            .request
            .place_at(&self.arrangements[choice], scale, placement.wrap_width)
            .map_err(|misfit| self.explain(misfit))?;
        Ok(self.finish(Candidate { choice, placement }))
    }

    /// Makes the page grow around the text, with squares that are doubled up to twice if the
    /// figure's needs call for that.
    fn grow_until_needs_are_met(&self, textless: Candidate) -> Result<PageFit> {
        let preferences = self.arrangements[textless.choice].preferences();
        let square = textless.square().max(preferences.least_default_square);
        let enlarged = |factor: f64| {
            let mut candidate = textless;
            candidate.placement.scale.square = square * factor;
            candidate.placement.wrap_width = None;
            self.grow_page(candidate, self.request.scale.em)
        };
        for factor in [1.0, 2.0, 4.0] {
            let fit = enlarged(factor)?;
            if fit.meets_needs {
                return Ok(fit);
            }
        }
        enlarged(1.0)
    }

    /// The outcome when no size of text fits a page of a given size. If a detail of the figure is
    /// to blame, the fit is returned with its needs unmet. Otherwise it is an error.
    fn without_remedy(&self, em: Px, least_square: Px) -> Result<PageFit> {
        let is_text_given = self.design.has_text_size();
        match self.arrange(em) {
            Ok(candidate) if is_text_given && candidate.square() < least_square => {
                Err(Self::text_crowds_boards())
            }
            Ok(candidate) if self.meets_needs(&candidate) => Err(Self::text_crowds_boards()),
            Ok(candidate) => Ok(self.finish(candidate)),
            Err(_) if is_text_given => Err(Self::text_crowds_boards()),
            Err(misfit) => Err(self.explain(misfit)),
        }
    }

    /// The best arrangement for text of size `em`. If none fits, the reason is that of the first.
    fn arrange(&self, em: Px) -> Result<Candidate, Misfit> {
        let place = |choice: usize| -> Result<Candidate, Misfit> {
            Ok(Candidate { choice, placement: self.request.place(&self.arrangements[choice], em)? })
        };
        if self.arrangements.len() == 1 {
            return place(0);
        }
        let mut candidates: Vec<Candidate> = (0..self.arrangements.len()).flat_map(place).collect();
        if self.fills_a_box() {
            let score = |candidate: &Candidate| {
                candidate.square().0 * self.arrangements[candidate.choice].preferences().merit
            };
            candidates.sort_by(|a, b| score(b).total_cmp(&score(a)));
        }
        let Some(&best) = candidates.first() else { return place(0) };

        // A later arrangement wins if it is the first with tidy captions, and not much smaller.
        let is_tidy = |candidate: &&Candidate| {
            let Placement { scale, wrap_width, .. } = candidate.placement;
            scale.square >= Px(f64::EPSILON)
                && self.arrangements[candidate.choice].has_tidy_captions(scale, wrap_width)
        };
        Ok(match candidates.iter().find(is_tidy) {
            Some(&tidy) if tidy.square() >= LEAST_SQUARE_FRACTION * best.square() => tidy,
            _ => best,
        })
    }

    /// Whether both sides of the page are limited while the square is free, so that arrangements
    /// can be ranked by their squares.
    fn fills_a_box(&self) -> bool {
        let is_on_default_paper = self.request.is_unsized() && self.request.medium == Medium::Paper;
        self.request.cell.is_none() && (self.design.aspect().is_some() || is_on_default_paper)
    }
}

//! Chooses the columns, the squares and, if it was not asked for, the size of the text.
//!
//! Text keeps its size while the boards can take what is left, or the panels can wrap. Past that,
//! a size that was asked for is an error that says what would fit, and the usual one gives way.

use std::time::Duration;

use super::{Composition, Plan};
use crate::error::{Error, Result};
use crate::layout::{Design, Fit, Medium, Request, WALLED};
use crate::scene::Document;

/// Text may shrink the squares to this part of what they would be without it, and no further.
const LEAST_SHARE: f64 = 0.4;
/// Panels that suit one row are wrapped only if that makes their squares this much larger.
const ROW_WORTH: f64 = 1.5;
/// A figure with no size given is at most so many ems wide: past that, its text grows with it.
const WIDEST_IN_EMS: f64 = 52.0;
/// Steps of the bisection for the largest text that fits.
const TRIALS: u32 = 8;

pub struct Fitter<'a> {
    pub plan: Plan,
    /// If they are not to be chosen.
    pub columns: Option<usize>,
    pub request: Request,
    pub design: &'a Design,
    pub delay: Duration,
}

impl Fitter<'_> {
    pub fn settle(&self) -> Result<Composition> {
        let bare = self.arrange(0.0)?;
        let is_asked = self.design.has_text_size();
        let mut wanted = self.request.scale.em;
        // An author's panels may hold any amount of text, and their page has no usual size to keep.
        if self.request.is_unsized() && !self.plan.series.is_even() {
            return self.grown(bare, wanted);
        }
        if !is_asked
            && !self.request.is_physical()
            && self.request.width.or(self.request.height).is_none()
        {
            wanted = wanted.max(bare.1.extent.size.width / WIDEST_IN_EMS);
        }
        if !self.plan.depends_on_text() {
            let (plan, mut fit) = bare;
            fit.scale.em = wanted;
            return Ok(self.composition(plan, fit));
        }

        let least = self.least_square(&bare.1);
        let error = match self.attempt(wanted, least) {
            Ok(composition) => return Ok(composition),
            Err(error) => error,
        };
        let smaller = || self.largest_text(wanted, least);
        match (is_asked, self.request.is_unsized()) {
            (true, true) => self.around(bare, wanted),
            (true, false) => Err(smaller().map_or(error, |fitting| self.too_large(fitting))),
            (false, is_unsized) => match smaller() {
                Some(fitting) => Ok(self.with_note(fitting, wanted)),
                None if is_unsized => self.around(bare, wanted),
                None => Err(self
                    .arrange(wanted)
                    .and_then(|(plan, fit)| self.tried(plan, fit))
                    .err()
                    .unwrap_or(error)),
            },
        }
    }

    /// The smallest squares that the text may leave, given the figure without it.
    fn least_square(&self, bare: &Fit) -> f64 {
        let least = LEAST_SHARE * bare.scale.square;
        // Whoever sets the size of the text may want small boards, but not ones without walls.
        let is_asked = self.design.has_text_size();
        if is_asked && !self.request.is_unsized() { least.min(WALLED) } else { least }
    }

    pub(super) fn has_room(&self, em: f64) -> bool {
        self.arrange(0.0).and_then(|(_, bare)| self.attempt(em, self.least_square(&bare))).is_ok()
    }

    fn composition(&self, plan: Plan, fit: Fit) -> Composition {
        let (design, medium) = (self.design.clone(), self.request.medium);
        Composition { plan, fit, design, medium, delay: self.delay, note: None }
    }

    /// Only drawing tells whether labels, hatching and the like have room in the squares.
    fn tried(&self, plan: Plan, fit: Fit) -> Result<Composition> {
        let composition = self.composition(plan, fit);
        composition.page(composition.len() - 1)?;
        Ok(composition)
    }

    fn attempt(&self, em: f64, least_square: f64) -> Result<Composition> {
        match self.arrange(em) {
            Ok((plan, fit)) if fit.scale.square >= least_square => self.tried(plan, fit),
            _ => Err(Error::input("the text leaves too little room for the boards")
                .hint("give a larger --width or --height, or fewer words")),
        }
    }

    /// With no size given, the page can grow around the boards as they would be without text.
    fn around(&self, (plan, fit): (Plan, Fit), em: f64) -> Result<Composition> {
        let mut scale = fit.scale;
        scale.em = em;
        let fit = self.request.place(&plan, scale, fit.width)?;
        self.tried(plan, fit)
    }

    /// The same for an author's panels, whose squares grow too until all that is in them has room.
    fn grown(&self, (plan, fit): (Plan, Fit), em: f64) -> Result<Composition> {
        let least = fit.scale.square.max(plan.series.least_square());
        let at = |factor: f64| {
            let scale = fit.scale.with_square(least * factor);
            self.around((plan.clone(), Fit { width: None, scale, ..fit }), em)
        };
        at(1.0).or_else(|error| at(2.0).or_else(|_| at(4.0)).map_err(|_| error))
    }

    /// At the smallest legible size anything that can be drawn will do, and a figure whose text is
    /// only in its gaps can do with none.
    fn largest_text(&self, most: f64, least_square: f64) -> Option<Composition> {
        let smallest = self.request.medium.smallest_text(self.request.scale.inch).min(most);
        let mut best = self.attempt(smallest, 0.0).or_else(|_| self.attempt(0.0, 0.0)).ok()?;
        let mut too_large = most;
        for _ in 0..TRIALS {
            let em = best.fit.scale.em.midpoint(too_large);
            match self.attempt(em, least_square) {
                Ok(composition) => best = composition,
                Err(_) => too_large = em,
            }
        }
        Some(best)
    }

    /// The best number of columns for text of a size, and its fit. An `em` of 0 leaves text out.
    fn arrange(&self, em: f64) -> Result<(Plan, Fit)> {
        let fit = |columns| {
            let plan = Plan { columns, ..self.plan.clone() };
            self.request.fit(&plan, em).map(|fit| (plan, fit))
        };
        if let Some(columns) = self.columns.or((self.plan.parts == 1).then_some(1)) {
            return fit(columns);
        }
        let is_tidy = |(plan, fit): &(Plan, Fit)| {
            fit.scale.square >= f64::EPSILON && plan.has_room_for_captions(fit.scale, fit.width)
        };
        let aspect = self.design.aspect();
        let (choices, prefers_row) =
            (self.plan.column_choices(aspect), self.plan.prefers_row(aspect));
        let mut fits = Vec::from_iter(choices.iter().filter_map(|&columns| fit(columns).ok()));
        let has_box =
            aspect.is_some() || self.request.is_unsized() && self.request.medium == Medium::Paper;
        if has_box && self.request.cell.is_none() {
            let worth = |(plan, fit): &(Plan, Fit)| {
                let is_the_row = prefers_row && plan.columns == plan.parts;
                fit.scale.square / plan.raggedness(plan.columns).sqrt()
                    * if is_the_row { ROW_WORTH } else { 1.0 }
            };
            fits.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        }
        let best = fits
            .iter()
            .position(is_tidy)
            .filter(|&at| fits[at].1.scale.square >= LEAST_SHARE * fits[0].1.scale.square);
        fits.into_iter().nth(best.unwrap_or(0)).map_or_else(|| fit(choices[0]), Ok)
    }
}

//! Chooses the columns, the squares and, if it was not asked for, the size of the text.
//!
//! Text keeps its size while the boards can take what is left, or the panels can wrap. Past that,
//! a size that was asked for is an error that says what would fit, and the usual one gives way.

use std::time::Duration;

use super::{Composition, Plan};
use crate::error::{Error, Result};
use crate::layout::{Design, Fit, Lattice, Medium, Request, WALLED};
use crate::scene::Document;

/// Text may shrink the squares to this part of what they would be without it, and no further.
const LEAST_SHARE: f64 = 0.4;
/// A caption that wraps more often than this is better off in a wider column.
const MOST_WRAPS: usize = 2;
/// The shape that panels are arranged to fill, if no size says otherwise.
const USUAL_ASPECT: f64 = 1.6;
/// Panels that make a row no longer than this many of their heights simply stay in one.
const LONGEST_ROW: f64 = 4.2;
/// A figure with no size that needs more pixels than so many ems is seen from further away.
const WIDEST_IN_EMS: f64 = 52.0;
/// Each halves the doubt about the largest text that fits.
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
        let is_asked = self.design.style.size.text_size.is_some();
        let mut wanted = self.request.scale.em;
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
        let is_asked = self.design.style.size.text_size.is_some();
        if is_asked && !self.request.is_unsized() { least.min(WALLED) } else { least }
    }

    fn has_room(&self, em: f64) -> bool {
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

    fn arrange(&self, em: f64) -> Result<(Plan, Fit)> {
        let fit = |columns| {
            let plan = Plan { columns, ..self.plan.clone() };
            self.request.fit(&plan, em).map(|fit| (plan, fit))
        };
        if let Some(columns) = self.columns.or((self.plan.parts == 1).then_some(1)) {
            return fit(columns);
        }
        let is_tidy = |(plan, fit): &(Plan, Fit)| {
            fit.scale.square >= f64::EPSILON
                && plan.most_caption_wraps(fit.scale, fit.width) <= MOST_WRAPS
        };
        let (choices, prefers_row) = self.column_choices();
        let mut fits = Vec::from_iter(choices.iter().filter_map(|&columns| fit(columns).ok()));
        let has_box = self.design.aspect().is_some()
            || self.request.is_unsized() && self.request.medium == Medium::Paper;
        if has_box && self.request.cell.is_none() {
            let worth = |(plan, fit): &(Plan, Fit)| {
                let is_the_row = prefers_row && plan.columns == plan.parts;
                fit.scale.square / self.raggedness(plan.columns).sqrt()
                    * if is_the_row { 1.5 } else { 1.0 }
            };
            fits.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        }
        let best = fits
            .iter()
            .position(is_tidy)
            .filter(|&at| fits[at].1.scale.square >= LEAST_SHARE * fits[0].1.scale.square);
        fits.into_iter().nth(best.unwrap_or(0)).map_or_else(|| fit(choices[0]), Ok)
    }

    /// By how well the bare parts would fill the page, and whether they are few enough for a row.
    fn column_choices(&self) -> (Vec<usize>, bool) {
        let (count, part, aspect) =
            (self.plan.parts, self.plan.series.size().in_squares(), self.design.aspect());
        let prefers_row =
            aspect.is_none() && count as f64 * part.width <= LONGEST_ROW * part.height;
        let cost = |&columns: &usize| {
            let height = count.div_ceil(columns) as f64 * part.height * 1.15;
            let extent = (columns as f64 * part.width).max(height * aspect.unwrap_or(USUAL_ASPECT));
            if prefers_row && columns == count { 0.0 } else { extent * self.raggedness(columns) }
        };
        let mut choices = Vec::from_iter(Lattice::shapes(count));
        choices.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        (choices, prefers_row)
    }

    /// 1 for a full grid, and more for one with empty cells.
    fn raggedness(&self, columns: usize) -> f64 {
        (self.plan.parts.div_ceil(columns) * columns) as f64 / self.plan.parts as f64
    }

    fn with_note(&self, fitting: Composition, wanted: f64) -> Composition {
        let (is, wanted) = (self.spelled(fitting.fit.scale.em), self.spelled(wanted));
        let has_text = fitting.page(fitting.len() - 1).is_ok_and(|page| page.has_text());
        let note = format!(
            "the text is {is}, since the usual {wanted} does not fit; a larger figure has room for it"
        );
        Composition { note: has_text.then_some(note), ..fitting }
    }

    fn too_large(&self, fitting: Composition) -> Error {
        let (request, em) = (&self.request, self.request.scale.em);
        let grown = |factor: f64| {
            let [width, height] =
                [request.width, request.height].map(|side| side.map(|side| (side * factor).ceil()));
            let mut request = request.clone();
            (request.width, request.height) = (width, height);
            Fitter { plan: self.plan.clone(), request, ..*self }
        };
        let mut factors = std::iter::successors(Some(1.1), |factor| Some(factor * 1.1)).take(40);
        let roomy = factors.find(|&factor| grown(factor).has_room(em));
        let sides = roomy.into_iter().flat_map(|factor| {
            let sides = [("width", request.width), ("height", request.height)].into_iter();
            sides.filter_map(move |(key, side)| {
                Some(format!("--{key} {}", self.side(side? * factor)))
            })
        });
        let hints = [
            (fitting.fit.scale.em >= 1.0)
                .then(|| format!("--text-size {} would fit", self.spelled(fitting.fit.scale.em))),
            roomy.map(|_| format!("it would fit with {}", Vec::from_iter(sides).join(" "))),
            Some("or give fewer words, or --layout frames for parts".into()),
        ];
        let error = Error::input(format!(
            "text of {} leaves too little room for the boards",
            self.spelled(em)
        ));
        hints.into_iter().flatten().fold(error, Error::hint).about("text-size")
    }

    /// Rounded down, as it would be typed.
    fn spelled(&self, em: f64) -> String {
        let (size, unit) = match self.request.is_physical() {
            true => (em / self.request.scale.inch * 72.0, "pt"),
            false => (em, "px"),
        };
        format!("{}{unit}", (size * 10.0 + 1e-6).floor() / 10.0)
    }

    /// Rounded up, as it would be typed.
    fn side(&self, pixels: f64) -> String {
        match self.request.is_physical() {
            true => {
                format!("{}cm", ((pixels + 1.0) / self.request.scale.inch * 25.4).ceil() / 10.0)
            }
            false => pixels.ceil().to_string(),
        }
    }
}

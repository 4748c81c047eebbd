//! The frames of one page: a title, over a spread of captioned parts, over a legend.

use std::sync::Arc;

use kurbo::{Insets, Rect, Size, Vec2};

use super::wording::Wording;
use crate::figure::series::Series;
use crate::layout::{Entry, Fittable, Frame, Lattice, Room, Scale, Span, Spread};
use crate::scene::Align;

/// Against the size of the text.
const TITLE: f64 = 1.2;
const ABOVE_CAPTION: Span = Span::ems(0.4);
const BETWEEN_BLOCKS: Span = Span::ems(0.5);
/// Between panels, there is this much and a share of a part's width.
const GUTTER: Span = Span::ems(0.8);
const GUTTER_SHARE: f64 = 0.05;
/// Captions part the rows too, so under them this part of a gutter is enough.
const BELOW_CAPTIONS: f64 = 0.7;
/// Where no width is given, text under a narrow part may still be this wide.
const CAPTION_MEASURE: Span = Span::ems(11.0);
const LINE_MEASURE: Span = Span::ems(20.0);
const NESTED_MEASURE: Span = Span::ems(6.0);
/// Longer lines are hard to read, unless the boards are as wide.
const LONGEST_LINE: Span = Span::ems(40.0);

/// On a screen with no size given. Panels get more, since they share it.
const USUAL_WIDTH: f64 = 1024.0;
const USUAL_WIDTH_OF_PANELS: f64 = 1440.0;
/// The shape that panels are arranged to fill, if no size says otherwise.
const USUAL_ASPECT: f64 = 1.6;
/// Panels that make a row no longer than this many of their heights simply stay in one.
const LONGEST_ROW: f64 = 4.2;
/// An author's own panels are meant to be compared, and stay in a longer one.
const LONGEST_OWN_ROW: f64 = 6.5;
/// A caption that wraps more often than this is better off in a wider column. An author's are longer.
const MOST_WRAPS: usize = 2;
const MOST_OWN_WRAPS: usize = 5;
/// The height of a part with its caption, against the part alone.
const CAPTIONED: f64 = 1.15;

#[derive(Clone)]
pub struct Plan {
    pub series: Arc<dyn Series>,
    pub wording: Arc<Wording>,
    /// Parts on a page, and in a row.
    pub parts: usize,
    pub columns: usize,
    /// Whether it is a panel of a larger figure.
    pub is_nested: bool,
}

impl Plan {
    /// With no `page` it draws nothing, which is enough to measure it.
    pub fn frame(&self, scale: Scale, width: Option<f64>, page: Option<usize>) -> Frame {
        self.lay_out(scale, width, page).0
    }

    pub fn room(&self, scale: Scale) -> Room {
        let (frame, core) = self.lay_out(scale, None, None);
        Room::within(frame.size, core)
    }

    /// The frame, and where its boards are.
    fn lay_out(&self, scale: Scale, width: Option<f64>, page: Option<usize>) -> (Frame, Rect) {
        let spread = self.spread(scale, width);
        let shown = page.into_iter().flat_map(|first| first..first + self.parts);
        let body = spread.frame(shown.map(|part| self.place(part, scale, width)));

        let usual = scale.px(if self.is_nested { NESTED_MEASURE } else { LINE_MEASURE });
        let measure = width.map_or(usual, |width| width.min(scale.px(LONGEST_LINE)));
        let measure = measure.max(body.size.width);
        let title = self.wording.titles.frame(page, TITLE * scale.em, measure);
        let legend = self.wording.legends.frame(page, scale.em, measure);
        let gap = scale.px(BETWEEN_BLOCKS);
        let top = if title.size.height > 0.0 { title.size.height + gap } else { 0.0 };
        let frame = Frame::stack([title, body, legend], gap, Align::Centre);
        let core = spread.core + Vec2::new((frame.size.width - spread.size.width) / 2.0, top);
        (frame, core)
    }

    fn spread(&self, scale: Scale, width: Option<f64>) -> Spread {
        let (gutter, rows) = (self.gutter(scale), self.parts.div_ceil(self.columns));
        let below = if self.wording.captions.is_empty() { gutter } else { BELOW_CAPTIONS * gutter };
        let gap = Size::new(gutter, below);
        let distinct = if self.series.is_even() { 1 } else { self.series.len() };
        let entries = Vec::from_iter((0..distinct).map(|part| self.entry(part, scale, width)));
        let union = |some: &mut dyn Iterator<Item = &Entry>| {
            some.copied().fold(Entry::default(), Entry::union)
        };
        if distinct != self.parts {
            let any = union(&mut entries.iter());
            return Spread::new(vec![any; self.columns], vec![any; rows], gap);
        }
        let column = |first| union(&mut entries.iter().skip(first).step_by(self.columns));
        let rows = entries.chunks(self.columns).map(|row| union(&mut row.iter()));
        Spread::new((0..self.columns).map(column), rows, gap)
    }

    /// Among even parts, one stands for all, and has room for the largest caption.
    fn entry(&self, part: usize, scale: Scale, width: Option<f64>) -> Entry {
        let (picture, captions) = (self.series.room(part, scale), &self.wording.captions);
        let measure = self.caption_measure(picture, scale, width);
        let mut caption = match captions.get(part) {
            Some(own) if !self.series.is_even() => own.size(scale.em, measure),
            _ => captions.size(scale.em, measure),
        };
        if caption.height > 0.0 {
            caption.height += scale.px(ABOVE_CAPTION);
        }
        Entry { picture, caption }
    }

    fn place(&self, part: usize, scale: Scale, width: Option<f64>) -> (Room, Frame, Frame) {
        let (series, room) = (self.series.clone(), self.series.room(part, scale));
        let picture = Frame::drawn(room.size(), move |canvas| series.draw(part, canvas));
        let measure = self.caption_measure(room, scale, width);
        let caption = self.wording.captions.get(part);
        let caption = caption.map(|text| text.frame(scale.em, measure, Align::Centre));
        let above = Insets::new(0.0, scale.px(ABOVE_CAPTION), 0.0, 0.0);
        (room, picture, caption.unwrap_or_default().padded(above))
    }

    fn gutter(&self, scale: Scale) -> f64 {
        scale.px(GUTTER + Span::squares(GUTTER_SHARE * self.series.size().in_squares().width))
    }

    /// The width that a caption is wrapped to: all of its column, evenly to either side of its core.
    fn caption_measure(
        &self,
        Room { core, around }: Room,
        scale: Scale,
        width: Option<f64>,
    ) -> f64 {
        let (gutter, columns) = (self.gutter(scale), self.columns as f64);
        let usual = match self.parts {
            _ if self.is_nested => NESTED_MEASURE,
            1 => LINE_MEASURE,
            _ => CAPTION_MEASURE,
        };
        let column = width.map_or(scale.px(usual), |width| (width + gutter) / columns - gutter);
        (column - (around.x0 - around.x1).abs()).max(core.width + 2.0 * around.x0.min(around.x1))
    }

    pub fn has_room_for_captions(&self, scale: Scale, width: Option<f64>) -> bool {
        let measure = |part| self.caption_measure(self.series.room(part, scale), scale, width);
        let captions = &self.wording.captions;
        if self.series.is_even() {
            return captions.most_wraps(scale.em, measure(0)) <= MOST_WRAPS;
        }
        let wraps = |part| Some(captions.get(part)?.wraps(scale.em, measure(part)));
        (0..self.series.len()).filter_map(wraps).all(|wraps| wraps <= MOST_OWN_WRAPS)
    }

    /// Whether the size of the text has any bearing on the layout.
    pub fn depends_on_text(&self) -> bool {
        let (Wording { titles, captions, legends, .. }, series) = (&*self.wording, &self.series);
        [titles, captions, legends].iter().any(|text| !text.is_empty())
            || self.parts > 1
            || !series.is_even()
            || series.room(0, Scale::UNIT).size() != series.size().in_squares()
    }

    /// Whether the parts are few enough for one row, on a page of some shape or of none.
    pub fn prefers_row(&self, aspect: Option<f64>) -> bool {
        let part = self.series.size().in_squares();
        let longest = if self.series.is_even() { LONGEST_ROW } else { LONGEST_OWN_ROW };
        aspect.is_none() && self.parts as f64 * part.width <= longest * part.height
    }

    /// The numbers of columns to try, best first: by how well the parts would fill such a page.
    pub fn column_choices(&self, aspect: Option<f64>) -> Vec<usize> {
        let (count, part) = (self.parts, self.series.size().in_squares());
        let cost = |&columns: &usize| {
            let height = count.div_ceil(columns) as f64 * part.height * CAPTIONED;
            let extent = (columns as f64 * part.width).max(height * aspect.unwrap_or(USUAL_ASPECT));
            let is_the_row = columns == count && self.prefers_row(aspect);
            if is_the_row { 0.0 } else { extent * self.raggedness(columns) }
        };
        let mut choices = Vec::from_iter(Lattice::shapes(count));
        choices.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        choices
    }

    /// 1 for a full grid, and more for one with empty cells.
    pub fn raggedness(&self, columns: usize) -> f64 {
        (self.parts.div_ceil(columns) * columns) as f64 / self.parts as f64
    }
}

impl Fittable for Plan {
    fn size(&self, scale: Scale, width: Option<f64>) -> Size {
        if self.depends_on_text() {
            self.frame(scale, width, None).size
        } else {
            scale.size(self.series.size())
        }
    }

    fn overhang(&self, scale: Scale) -> f64 {
        self.series.overhang(scale)
    }

    /// A long column of panels is scrolled through, and never seen whole.
    fn breadth(&self, size: Size) -> f64 {
        if self.parts > 1 { size.max_side().min(2.0 * size.width) } else { size.max_side() }
    }

    fn usual_width(&self) -> f64 {
        if self.columns > 1 { USUAL_WIDTH_OF_PANELS } else { USUAL_WIDTH }
    }

    fn least_square(&self) -> f64 {
        self.series.least_square()
    }
}

//! The frames of one page: a title, over a grid of captioned parts, over a legend.

use std::sync::Arc;

use kurbo::Size;

use super::wording::{Alike, Wording};
use crate::figure::series::Series;
use crate::layout::{Area, Fittable, Frame, Lattice, Scale, Span};
use crate::scene::Align;

/// Against the size of the text.
const TITLE: f64 = 1.2;
const ABOVE_CAPTION: Span = Span::ems(0.4);
const BETWEEN_BLOCKS: Span = Span::ems(0.5);
/// Between panels, there is this much and a share of a part's width.
const GUTTER: Span = Span::ems(0.8);
const GUTTER_SHARE: f64 = 0.05;
/// Where no width is given, text under a narrow part may still be this wide.
const CAPTION_MEASURE: Span = Span::ems(11.0);
const LINE_MEASURE: Span = Span::ems(20.0);
/// Longer lines are hard to read, unless the boards are as wide.
const LONGEST_LINE: Span = Span::ems(40.0);

/// On a screen with no size given. Panels get more, since they share it.
const USUAL_WIDTH: f64 = 1024.0;
const USUAL_WIDTH_OF_PANELS: f64 = 1440.0;

#[derive(Clone)]
pub struct Plan {
    pub series: Arc<dyn Series>,
    pub wording: Arc<Wording>,
    /// Parts on a page, and in a row.
    pub parts: usize,
    pub columns: usize,
}

impl Plan {
    /// With no page, it has only its size.
    pub fn frame(&self, scale: Scale, width: Option<f64>, page: Option<usize>) -> Frame {
        let body = self.body(scale, width, page);
        let measure =
            width.map_or(scale.px(LINE_MEASURE), |width| width.min(scale.px(LONGEST_LINE)));
        let measure = measure.max(body.size.width);
        let block = |text: &Alike, size| text.frame(page, size, measure, text.size(size, measure));
        let (title, legend) =
            (block(&self.wording.titles, TITLE * scale.em), block(&self.wording.legends, scale.em));
        Frame::stack([title, body, legend], scale.px(BETWEEN_BLOCKS), Align::Centre)
    }

    fn body(&self, scale: Scale, width: Option<f64>, page: Option<usize>) -> Frame {
        let (part, measure) = (scale.size(self.series.size()), self.caption_measure(scale, width));
        let captions = &self.wording.captions;
        let room = captions.size(scale.em, measure);
        let panel = |nth: Option<usize>| {
            let drawing = nth.map_or(Frame::empty(part), |nth| {
                let series = self.series.clone();
                Frame::drawn(part, move |canvas| series.draw(nth, canvas))
            });
            let caption = captions.frame(nth, scale.em, measure, room);
            Frame::stack([drawing, caption], scale.px(ABOVE_CAPTION), Align::Centre)
        };
        let gutter = self.gutter(scale);
        let gap = Size::new(gutter, if captions.is_empty() { gutter } else { 0.7 * gutter });
        let grid =
            Lattice { count: self.parts, columns: self.columns, cell: panel(None).size, gap };
        let shown = page.into_iter().flat_map(|first| first..first + self.parts);
        grid.frame(shown.map(|nth| panel(Some(nth))))
    }

    fn gutter(&self, scale: Scale) -> f64 {
        scale.px(GUTTER + Span::squares(GUTTER_SHARE * self.series.size().in_squares().width))
    }

    /// The width that a caption is wrapped to: all of its column.
    fn caption_measure(&self, scale: Scale, width: Option<f64>) -> f64 {
        let (gutter, columns) = (self.gutter(scale), self.columns as f64);
        let usual = if self.parts > 1 { CAPTION_MEASURE } else { LINE_MEASURE };
        let column = width.map_or(scale.px(usual), |width| (width + gutter) / columns - gutter);
        column.max(scale.px(self.series.size().width))
    }

    pub fn most_caption_wraps(&self, scale: Scale, width: Option<f64>) -> usize {
        self.wording.captions.most_wraps(scale.em, self.caption_measure(scale, width))
    }

    /// Whether the size of the text has any bearing on the layout.
    pub fn depends_on_text(&self) -> bool {
        let (Wording { titles, captions, legends, .. }, part) =
            (&*self.wording, self.series.size());
        let has_words = [titles, captions, legends].iter().any(|text| !text.is_empty());
        has_words || self.parts > 1 || part != Area::squares(part.in_squares())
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

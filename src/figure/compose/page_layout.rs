//! The layout of one page of a figure: a title, over a table of captioned parts, over a legend.

use std::sync::Arc;

use kurbo::{Insets, Rect, Size, Vec2};

use super::text_set::Measure;
use super::wording::Wording;
use crate::figure::series::{Series, part_frame};
use crate::layout::{
    CellContent, CellSize, Content, Design, Envelope, Frame, Grid, Needs, Preferences, Px, Scale,
    Span, Table,
};
use crate::scene::{Align, Role};

/// The size of the title's text.
const TITLE_SIZE: Span = Span::ems(1.2);
const ABOVE_CAPTION: Span = Span::ems(0.4);
/// The gap between the title, the table and the legend.
const BETWEEN_BLOCKS: Span = Span::ems(0.5);
/// The gutter between panels is this much, plus a fraction of a part's width.
const GUTTER: Span = Span::ems(0.8);
const GUTTER_FRACTION: f64 = 0.05;
/// Captions separate the rows too, so under them this fraction of a gutter is enough.
const GUTTER_BELOW_CAPTIONS: f64 = 0.7;

/// Where the page sets no width, a panel's caption may be this wide, however narrow its picture is.
const CAPTION_WIDTH: Span = Span::ems(11.0);
/// Where the page sets no width, a title, a legend or the caption of its only part may be this wide.
const LINE_WIDTH: Span = Span::ems(20.0);
/// In a figure that is itself a panel, any text may be this wide, however narrow the picture is.
const NESTED_WIDTH: Span = Span::ems(6.0);
/// Longer lines are hard to read, unless the boards are as wide.
const LONGEST_LINE: Span = Span::ems(40.0);

/// A text is short, and is better left whole, if it is no wider than this.
const SHORT_TEXT: Span = Span::ems(8.0);
/// A text is short too if it is no wider than this many times the width that it would be wrapped to.
const SHORT_TEXT_FACTOR: f64 = 1.25;
/// To leave short captions whole, the pictures may shrink to this fraction of what fills the page.
const LEAST_LEFT_BY_CAPTIONS: f64 = 0.7;
/// For speed, a page with more panels than this does not widen single columns.
const MOST_WIDENED_PANELS: usize = 32;

/// The width of the page on a screen, if no size is given. Panels get more, since they share it.
const DEFAULT_WIDTH: Px = Px(1024.0);
const DEFAULT_WIDTH_OF_PANELS: Px = Px(1440.0);
/// The shape of page that panels are arranged to fill, if no size says otherwise.
const DEFAULT_ASPECT: f64 = 1.6;
/// Panels that make a row no longer than this many of their heights simply stay in one.
const LONGEST_ROW: f64 = 4.2;
/// The panels of a recipe are meant to be compared, and stay in a longer row.
const LONGEST_RECIPE_ROW: f64 = 6.5;
/// Panels that suit one row are wrapped only if that makes their squares this much larger.
const ROW_MERIT: f64 = 1.5;
/// A caption that wraps more often than this is better off in a wider column.
const MOST_WRAPS: usize = 2;
/// The captions of a recipe's panels tend to be longer, and so may wrap this often.
const MOST_RECIPE_WRAPS: usize = 5;
/// An estimate of how much taller a part is with its caption than without.
const CAPTION_ALLOWANCE: f64 = 1.15;

/// A series and its text, in one number of columns. It can be measured at any scale.
#[derive(Clone)]
pub struct PageLayout {
    pub series: Arc<dyn Series>,
    pub wording: Arc<Wording>,
    /// All the parts of the series for panels, and 1 for frames.
    pub parts_per_page: usize,
    columns: usize,
    /// The width of the page over its height, if both are given.
    aspect: Option<f64>,
    /// Whether this figure is a panel of a larger one.
    is_nested: bool,
    /// Whether the title is no part of this layout, as on a slide.
    pub has_title_apart: bool,
    /// Whether the size of the text has any bearing on the layout.
    depends_on_text: bool,
}

/// How the captions of a page are wrapped.
#[derive(Clone, Copy)]
struct Wrapping {
    /// The width that the page sets for its text, if it sets one.
    page_width: Option<Px>,
    /// Whether a short caption stays whole, however narrow its column would be.
    keeps_short_whole: bool,
    /// Whether each column is as wide as its own captions need, even among uniform parts.
    has_own_columns: bool,
}

impl PageLayout {
    /// The layout in one column.
    pub fn new(
        series: Arc<dyn Series>,
        wording: Wording,
        parts_per_page: usize,
        aspect: Option<f64>,
    ) -> Self {
        let has_axes_or_braces =
            series.envelope(0, Scale::UNIT).size() != series.size().in_squares();
        // The text of marks leaves a board whose squares are too small for it.
        let has_text_to_move =
            series.envelope(0, Scale::UNIT.with_square(Px::ZERO)).size().area() > 0.0;
        let depends_on_text = wording.has_visible_text()
            || parts_per_page > 1
            || !series.is_uniform()
            || has_axes_or_braces
            || has_text_to_move;
        Self {
            series,
            wording: Arc::new(wording),
            parts_per_page,
            columns: 1,
            aspect,
            is_nested: false,
            has_title_apart: false,
            depends_on_text,
        }
    }

    /// The layout of a figure that is a panel of a larger one. It has no page to fill, so it takes
    /// the given or the most natural number of columns.
    pub fn nested(series: Arc<dyn Series>, wording: Wording, columns: Option<usize>) -> Self {
        let parts = series.len();
        let layout = Self { is_nested: true, ..Self::new(series, wording, parts, None) };
        layout.arrangements(columns).swap_remove(0)
    }

    /// This layout in the given number of columns, or else in each number that is worth trying.
    /// The layouts whose shape best matches the page come first.
    pub fn arrangements(&self, columns: Option<usize>) -> Vec<Self> {
        let in_columns = |columns| Self { columns, ..self.clone() };
        if let Some(columns) = columns {
            return vec![in_columns(columns.min(self.parts_per_page))];
        }
        let mut all: Vec<Self> = Grid::column_counts(self.parts_per_page).map(in_columns).collect();
        all.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        all
    }

    /// An estimate of the width of page that the parts need, in squares. Lower is better.
    fn cost(&self) -> f64 {
        if self.is_preferred_row() {
            return 0.0;
        }
        let part = self.series.size().in_squares();
        let width = self.columns as f64 * part.width;
        let height = self.rows() as f64 * part.height * CAPTION_ALLOWANCE;
        width.max(height * self.aspect.unwrap_or(DEFAULT_ASPECT)) * self.raggedness()
    }

    fn rows(&self) -> usize {
        self.parts_per_page.div_ceil(self.columns)
    }

    /// The number of cells over the number of parts, which is 1 if no cell is empty.
    fn raggedness(&self) -> f64 {
        (self.rows() * self.columns) as f64 / self.parts_per_page as f64
    }

    /// Whether the parts stand in one row, which is short, on a page of no given shape.
    fn is_preferred_row(&self) -> bool {
        let part = self.series.size().in_squares();
        let longest = if self.series.is_uniform() { LONGEST_ROW } else { LONGEST_RECIPE_ROW };
        let is_short = self.parts_per_page as f64 * part.width <= longest * part.height;
        self.rows() == 1 && is_short && self.aspect.is_none()
    }

    /// The page of some index, without its margins.
    pub fn frame(&self, scale: Scale, wrap_width: Option<Px>, page: usize) -> Frame {
        self.lay_out(scale, wrap_width, Some(page)).0
    }

    /// The envelope of the whole as a panel. Its core is the rectangle around all the boards.
    pub fn envelope(&self, scale: Scale) -> Envelope {
        let (frame, core) = self.lay_out(scale, None, None);
        Envelope::within(frame.size, core)
    }

    /// The frame of a page, and the rectangle around its boards. With no `page` the frame has the
    /// right size but is empty, which is quicker.
    fn lay_out(&self, scale: Scale, wrap_width: Option<Px>, page: Option<usize>) -> (Frame, Rect) {
        let wrapping = self.wrapping(scale, wrap_width);
        let table = self.table(scale, wrapping);
        // A frame shows the part of its own index, and the one page of panels shows them all.
        let parts = page.map_or(0..0, |first| first..first + self.parts_per_page);
        let body = table.frame(parts.map(|part| self.cell_content(part, scale, wrapping)));

        let line_width = match wrap_width {
            Some(width) => width.min(scale.px(LONGEST_LINE)),
            None if self.is_nested => scale.px(NESTED_WIDTH),
            None => scale.px(LINE_WIDTH),
        };
        let whole = short_text(line_width, scale).min(wrap_width.unwrap_or(Px::INFINITY));
        let measure = Measure { wrapped: line_width.max(body.width()), whole };
        let title = if self.has_title_apart {
            Frame::default()
        } else {
            self.wording.titles.frame(page, scale.px(TITLE_SIZE), measure)
        };
        let legend = self.wording.legends.frame(page, scale.em, measure).in_role(Role::Caption);

        let gap = scale.px(BETWEEN_BLOCKS);
        let table_top = if title.height() > Px::ZERO { title.height() + gap } else { Px::ZERO };
        let frame = Frame::stack([title, body, legend], gap, Align::Centre);
        let table_left = (frame.size.width - table.size.width) / 2.0;
        (frame, table.core + Vec2::new(table_left, table_top.0))
    }

    /// Short captions are left whole if the page has room for that, or would have with somewhat
    /// smaller pictures. In the second case the table is too wide, and so the fit shrinks them.
    fn wrapping(&self, scale: Scale, page_width: Option<Px>) -> Wrapping {
        let even = Wrapping { page_width, keeps_short_whole: false, has_own_columns: false };
        let Some(width) = page_width else { return Wrapping { keeps_short_whole: true, ..even } };
        if self.parts_per_page > MOST_WIDENED_PANELS || self.parts_per_page != self.series.len() {
            return even;
        }

        let columns = self.columns as f64;
        let part_width = self.series.size().in_squares().width;
        let in_squares = part_width * (columns + GUTTER_FRACTION * (columns - 1.0));
        let filling = (width - scale.px(GUTTER) * (columns - 1.0)) / in_squares;
        let least = (LEAST_LEFT_BY_CAPTIONS * filling).max(Px::ZERO);
        let shrunk = scale.with_square(scale.square.min(least));

        let column = self.column_width(scale, page_width);
        let short = short_text(column, scale);
        let gains = |part| {
            self.wording.captions.get(part).is_some_and(|text| {
                let whole = text.whole_width(scale.em);
                let measure = || self.measure(self.series.envelope(part, scale), scale, even);
                whole <= short && whole > measure().wrapped
            })
        };
        let widened = Wrapping { keeps_short_whole: true, has_own_columns: true, ..even };
        if (0..self.parts_per_page).any(gains) && self.table(shrunk, widened).size.width <= width.0
        {
            return widened;
        }
        // A word that is wider than a column must not widen all the others too.
        let narrowest = Measure { wrapped: Px::ZERO, whole: Px::ZERO };
        let widest_word = self.wording.captions.largest_size(scale.em, narrowest).width;
        Wrapping { has_own_columns: widest_word > column.0, ..even }
    }

    fn table(&self, scale: Scale, wrapping: Wrapping) -> Table {
        let gutter = self.gutter(scale);
        let has_captions = !self.wording.captions.is_empty();
        let between_rows = if has_captions { GUTTER_BELOW_CAPTIONS * gutter } else { gutter };
        let gap = Size::new(gutter.0, between_rows.0);

        let measured = if self.has_one_cell(wrapping) { 1 } else { self.series.len() };
        let cells: Vec<CellSize> =
            (0..measured).map(|part| self.cell_size(part, scale, wrapping)).collect();
        if measured != self.parts_per_page {
            // Uniform panels, and frames of any sizes, all get the same cell.
            let cell = union(&cells);
            return Table::new(&vec![cell; self.columns], &vec![cell; self.rows()], gap);
        }
        let columns: Vec<CellSize> = (0..self.columns)
            .map(|column| union(cells.iter().skip(column).step_by(self.columns)))
            .collect();
        let rows: Vec<CellSize> = cells.chunks(self.columns).map(union).collect();
        Table::new(&columns, &rows, gap)
    }

    /// Whether one cell stands for all.
    fn has_one_cell(&self, wrapping: Wrapping) -> bool {
        self.series.is_uniform() && !wrapping.has_own_columns
    }

    /// The space for a part and its caption. A cell that stands for all gets space for the largest
    /// caption.
    fn cell_size(&self, part: usize, scale: Scale, wrapping: Wrapping) -> CellSize {
        let picture = self.series.envelope(part, scale);
        let measure = self.measure(picture, scale, wrapping);
        let captions = &self.wording.captions;
        let mut caption = match captions.get(part) {
            Some(own) if !self.has_one_cell(wrapping) => {
                own.size(scale.em, measure.for_text(own, scale.em))
            }
            _ => captions.largest_size(scale.em, measure),
        };
        if caption.height > 0.0 {
            caption.height += scale.px(ABOVE_CAPTION).0;
        }
        CellSize { picture, caption }
    }

    fn cell_content(&self, part: usize, scale: Scale, wrapping: Wrapping) -> CellContent {
        let envelope = self.series.envelope(part, scale);
        let measure = self.measure(envelope, scale, wrapping);
        let caption = match self.wording.captions.get(part) {
            Some(text) => text.frame(scale.em, measure.for_text(text, scale.em), Align::Centre),
            None => Frame::default(),
        };
        CellContent {
            envelope,
            picture: part_frame(self.series.clone(), part, scale),
            caption: caption.in_role(Role::Caption).padded(Insets::new(
                0.0,
                scale.px(ABOVE_CAPTION).0,
                0.0,
                0.0,
            )),
        }
    }

    fn gutter(&self, scale: Scale) -> Px {
        let part_width = self.series.size().in_squares().width;
        scale.px(GUTTER + Span::squares(GUTTER_FRACTION * part_width))
    }

    /// The width of a column before any is widened, by its picture or its caption.
    fn column_width(&self, scale: Scale, page_width: Option<Px>) -> Px {
        let gutter = self.gutter(scale);
        match page_width {
            Some(width) => (width + gutter) / self.columns as f64 - gutter,
            None if self.is_nested => scale.px(NESTED_WIDTH),
            None if self.parts_per_page == 1 => scale.px(LINE_WIDTH),
            None => scale.px(CAPTION_WIDTH),
        }
    }

    /// The width that a caption may take. It is wrapped to as much of the column as lies evenly to
    /// either side of the picture's core, on which it is centred.
    fn measure(&self, picture: Envelope, scale: Scale, wrapping: Wrapping) -> Measure {
        let column = self.column_width(scale, wrapping.page_width);
        let Insets { x0: left, x1: right, .. } = picture.around;
        let under_picture = Px(picture.core.width + 2.0 * left.min(right));
        Measure {
            wrapped: (column - Px((left - right).abs())).max(under_picture),
            whole: if wrapping.keeps_short_whole { short_text(column, scale) } else { Px::ZERO },
        }
    }
}

/// The width of the longest text that counts as short, where text is wrapped to some width.
fn short_text(width: Px, scale: Scale) -> Px {
    scale.px(SHORT_TEXT).max(SHORT_TEXT_FACTOR * width)
}

/// The least cell that has space for any of these.
fn union<'a>(cells: impl IntoIterator<Item = &'a CellSize>) -> CellSize {
    cells.into_iter().copied().fold(CellSize::default(), CellSize::union)
}

impl Content for PageLayout {
    fn size(&self, scale: Scale, wrap_width: Option<Px>) -> Size {
        if self.depends_on_text {
            self.lay_out(scale, wrap_width, None).0.size
        } else {
            scale.size(self.series.size())
        }
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.series.overhang(scale)
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        let Wording { titles, captions, legends, .. } = &*self.wording;
        let mut needs = self.series.needs(scale, design);
        if !titles.is_empty() && !self.has_title_apart {
            needs = needs.and(Needs::text(scale.px(TITLE_SIZE)));
        }
        if !captions.is_empty() || !legends.is_empty() {
            needs = needs.and(Needs::text(scale.em));
        }
        needs
    }

    fn has_tidy_captions(&self, scale: Scale, wrap_width: Option<Px>) -> bool {
        let wrapping = self.wrapping(scale, wrap_width);
        let measure = |part| self.measure(self.series.envelope(part, scale), scale, wrapping);
        let captions = &self.wording.captions;
        if self.series.is_uniform() {
            return captions.most_wraps(scale.em, measure(0)) <= MOST_WRAPS;
        }
        (0..self.series.len()).all(|part| {
            captions.get(part).is_none_or(|text| {
                text.wraps(scale.em, measure(part).for_text(text, scale.em)) <= MOST_RECIPE_WRAPS
            })
        })
    }

    fn preferences(&self) -> Preferences {
        let row_merit = if self.is_preferred_row() { ROW_MERIT } else { 1.0 };
        Preferences {
            default_width: if self.columns > 1 { DEFAULT_WIDTH_OF_PANELS } else { DEFAULT_WIDTH },
            least_default_square: self.series.least_default_square(),
            merit: row_merit / self.raggedness().sqrt(),
            depends_on_text: self.depends_on_text,
            // The panels of a recipe may hold any amount of text.
            grows_with_text: !self.series.is_uniform(),
            has_panels: self.parts_per_page > 1,
        }
    }
}

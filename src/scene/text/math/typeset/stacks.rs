//! Sets formulas over one another: fractions, binomial coefficients and tables.

use kurbo::{Rect, Vec2};

use super::{AXIS_HEIGHT, BAR, CLEARANCE, Typesetter, brackets, empty_line};
use crate::error::Result;
use crate::scene::text::math::{Columns, Formula};
use crate::scene::text::{CAP_HEIGHT, Line};

/// The space between the columns of a table.
const COLUMN_GAP: f64 = 0.9;
/// The space between the rows of a table.
const ROW_GAP: f64 = 0.25;
/// The space between a table and each of its brackets.
const TABLE_PADDING: f64 = 0.12;
/// Every row of a table has this much room under its baseline, so that the rows are even.
const ROW_DESCENT: f64 = 0.24;
/// Every row of a table has this much room over its baseline.
const ROW_ASCENT: f64 = 0.78;

impl Typesetter<'_> {
    pub(super) fn fraction(self, over: &Formula, under: &Formula) -> Result<Line> {
        /// On each side, the bar sticks out by this much, and has this much space beyond it.
        const PADDING: f64 = 0.08;
        let (over, scale) = self.smaller(over)?;
        let (under, _) = self.smaller(under)?;
        let width = over.width.max(under.width) * scale + 4.0 * PADDING;
        let bar =
            Rect::new(PADDING, -AXIS_HEIGHT - BAR / 2.0, width - PADDING, -AXIS_HEIGHT + BAR / 2.0);
        let centred = |part: &Line| (width - part.width * scale) / 2.0;
        let over_at = Vec2::new(centred(&over), bar.y0 - CLEARANCE - over.descent * scale);
        // Short letters stand where digits would, so that neighbouring fractions line up.
        let under_ascent = under.ascent.max(CAP_HEIGHT);
        let under_at = Vec2::new(centred(&under), bar.y1 + CLEARANCE + under_ascent * scale);

        let mut line = Line { width, ..empty_line() };
        line.add_bar(bar);
        line.place(over, over_at, scale);
        line.place(under, under_at, scale);
        Ok(line)
    }

    pub(super) fn binomial(self, upper: &Formula, lower: &Formula) -> Result<Line> {
        let (upper, scale) = self.smaller(upper)?;
        let (lower, _) = self.smaller(lower)?;
        let width = upper.width.max(lower.width) * scale;
        let centred = |part: &Line| (width - part.width * scale) / 2.0;
        let upper_y = -AXIS_HEIGHT - CLEARANCE - upper.descent * scale;
        let lower_y = -AXIS_HEIGHT + CLEARANCE + lower.ascent.max(CAP_HEIGHT) * scale;
        let upper_at = Vec2::new(centred(&upper), upper_y);
        let lower_at = Vec2::new(centred(&lower), lower_y);
        let mut stack = empty_line();
        stack.place(upper, upper_at, scale);
        stack.place(lower, lower_at, scale);

        let height = brackets::height_around(std::slice::from_ref(&stack));
        let mut line = empty_line();
        for part in [self.bracket('(', height)?, stack, self.bracket(')', height)?] {
            line.place(part, Vec2::new(line.width, 0.0), 1.0);
        }
        Ok(line)
    }

    /// Sets the cells of a table in rows and columns, and centres the whole on the axis.
    pub(super) fn table(self, rows: &[Vec<Formula>], columns: Columns) -> Result<Line> {
        let mut widths = vec![0.0_f64; rows.iter().map(Vec::len).max().unwrap_or(0)];
        let mut set_rows = Vec::new();
        for row in rows {
            let cells = row.iter().map(|cell| self.formula(cell)).collect::<Result<Vec<_>>>()?;
            for (width, cell) in widths.iter_mut().zip(&cells) {
                *width = width.max(cell.width);
            }
            set_rows.push(cells);
        }

        let share = if columns == Columns::Centred { 0.5 } else { 0.0 };
        let mut body = empty_line();
        let mut top = 0.0;
        for cells in set_rows {
            let baseline = top + cells.iter().map(|cell| cell.ascent).fold(ROW_ASCENT, f64::max);
            let descent = cells.iter().map(|cell| cell.descent).fold(ROW_DESCENT, f64::max);
            let mut left = TABLE_PADDING;
            for (cell, width) in cells.into_iter().zip(&widths) {
                let at = Vec2::new(left + share * (width - cell.width), baseline);
                body.place(cell, at, 1.0);
                left += width + COLUMN_GAP;
            }
            body.descent = baseline + descent;
            top = body.descent + ROW_GAP;
        }
        body.width += TABLE_PADDING;

        let rise = body.descent / 2.0 + AXIS_HEIGHT;
        let mut line = empty_line();
        line.place(body, Vec2::new(0.0, -rise), 1.0);
        Ok(line)
    }
}

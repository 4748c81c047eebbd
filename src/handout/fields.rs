//! The line of blanks at the top of a sheet, for the pupil's name and the like.

use super::paper::{FIELD, Paper, RULE, SMALL};
use crate::error::{Error, Result};
use crate::layout::{Frame, Paragraph, Span};
use crate::scene::Align;

const BETWEEN_FIELDS: Span = Span::mm(5.0);
const AFTER_LABEL: Span = Span::mm(2.0);
/// The least room to write in: for the name, and for each other field.
const LEAST_NAME: Span = Span::mm(25.0);
const LEAST_OTHER: Span = Span::mm(15.0);
/// A name that is filled in, against the size of the text.
const FILLED_IN: f64 = 1.15;
/// How much of a label's height is above the line.
const ABOVE_LINE: f64 = 0.85;

impl Paper {
    /// Each field has room for its label, and the name gets most of what is left.
    pub fn field_line(&self, name: &str) -> Result<Frame> {
        const NAME_SHARE: f64 = 2.6;
        let labels = self.fields.iter().map(|label| self.words(label.clone(), 1.0));
        let labels = labels.collect::<Result<Vec<_>>>().map_err(|error| error.about("fields"))?;
        let others = labels.len().saturating_sub(1) as f64;
        let taken = labels.iter().map(|label| label.size.width + self.px(AFTER_LABEL)).sum::<f64>();
        let blank = self.area().width - taken - others * self.px(BETWEEN_FIELDS);
        if blank < self.px(LEAST_NAME + LEAST_OTHER * others) {
            return Err(Error::input("the labels of --fields leave no room to write")
                .hint("give shorter or fewer labels")
                .about("fields"));
        }
        let field = |(nth, label): (usize, Frame)| {
            let (value, share) = if nth == 0 { (name, NAME_SHARE) } else { ("", 1.0) };
            let field = self.field(label, value, share * blank / (NAME_SHARE + others));
            field.map_err(|error| {
                error.context(format!("in `{} {value}`", self.fields[nth].plain_text()))
            })
        };
        let fields = labels.into_iter().enumerate().map(field).collect::<Result<Vec<_>>>()?;
        Ok(Frame::row(fields, self.px(BETWEEN_FIELDS)))
    }

    /// A label, and a line to write on that may be filled in already.
    fn field(&self, label: Frame, value: &str, length: f64) -> Result<Frame> {
        let (line, start, indent) =
            (self.px(FIELD), label.size.width + self.px(AFTER_LABEL), self.px(Span::mm(1.0)));
        let (value, room) = (Paragraph::new(&self.design.font, value)?, length - 2.0 * indent);
        let usual = self.unless_set(FILLED_IN) * self.scale.em;
        // A long name takes two lines rather than become tiny.
        let size = value.size_to_fit(usual, room, 0).max(value.size_to_fit(
            SMALL * self.scale.em,
            room,
            1,
        ));
        let value = value.frame(size, room, Align::Left);
        Ok(Frame::empty((start + length, line))
            .with((0.0, line - ABOVE_LINE * label.size.height), label)
            .with((start + indent, line - value.size.height - self.px(RULE)), value)
            .with((start, line), self.rule(length)))
    }
}

//! The line of blanks at the top of a worksheet, for the pupil's name, the date and the like. In large
//! print, each blank may have a line of its own.

use super::paper::{Paper, RULE_WEIGHT, SMALL_TEXT};
use crate::error::{Error, Result};
use crate::language::say;
use crate::layout::{Design, Frame, Paragraph, Px, Span};
use crate::message::catalogued;
use crate::option::Key;
use crate::scene::text::{LEADING, Prose};
use crate::scene::{Align, Role};

/// The catalogue ids of the default labels.
const DEFAULT_LABELS: [&str; 2] = ["field-name", "field-date"];
const MOST_FIELDS: usize = 3;

/// The height of a field, down to the line that is written on.
const FIELD_HEIGHT: Span = Span::ems(1.8);
const GAP_BETWEEN_FIELDS: Span = Span::mm(5.0);
const GAP_AFTER_LABEL: Span = Span::mm(2.0);
/// The least length of the blank for the name.
const LEAST_NAME_LENGTH: Span = Span::mm(25.0);
/// The least length of each other blank.
const LEAST_OTHER_LENGTH: Span = Span::mm(15.0);
/// The blank for the name is this many times as long as each other one.
const NAME_SHARE: f64 = 2.6;
/// The default size in ems of a name that is filled in.
const NAME_SIZE: f64 = 1.15;
/// A name that is filled in keeps this far from each end of its blank.
const NAME_INDENT: Span = Span::mm(1.0);
/// The fraction of a label's height that is above the line.
const LABEL_ABOVE_LINE: f64 = 0.85;

/// The labels of the fields: the teacher's own, or else the default ones.
pub fn labels(design: &Design) -> Result<Vec<Prose>> {
    let words = &design.style.words;
    let count = words.fields.len();
    if words.has_no_fields() {
        return Ok(Vec::new());
    }
    if count == 0 {
        return Ok(DEFAULT_LABELS.iter().map(|id| say!(design.language, id).into()).collect());
    }
    if count > MOST_FIELDS {
        let message = catalogued!("too-many-fields", most = MOST_FIELDS, count);
        return Err(Error::input(message)
            .hint(catalogued!("too-many-fields-hint"))
            .about(Key::FIELDS));
    }
    words.fields.iter().map(|label| design.prose(label.trim(), |text| Ok(text.into()))).collect()
}

/// The height of the fields with this name filled in, if the paper has any.
pub fn height(paper: &Paper, name: &str) -> Result<Option<Px>> {
    if paper.field_labels.is_empty() {
        Ok(None)
    } else if paper.design.has_text_size() {
        Ok(Some(line(paper, name)?.height()))
    } else {
        Ok(Some(paper.px(FIELD_HEIGHT)))
    }
}

/// All the fields in a row across the page, with a name filled in on the first. It may be empty.
pub fn line(paper: &Paper, name: &str) -> Result<Frame> {
    let mut labels = Vec::new();
    for text in &paper.field_labels {
        labels.push(paper.label(text.clone(), 1.0).map_err(|error| error.about(Key::FIELDS))?);
    }
    let others = labels.len().saturating_sub(1) as f64;
    let gap = paper.px(GAP_BETWEEN_FIELDS);
    let mut labels_width = Px::ZERO;
    for label in &labels {
        labels_width = labels_width + (label.width() + paper.px(GAP_AFTER_LABEL));
    }
    let blanks_width = Px(paper.content_size().width) - labels_width - others * gap;
    let least_width = paper.growth * paper.px(LEAST_NAME_LENGTH + LEAST_OTHER_LENGTH * others);
    if paper.design.has_text_size() {
        let name_length = NAME_SHARE * blanks_width / (NAME_SHARE + others);
        let fits = |name: Frame| name.width() + 2.0 * paper.px(NAME_INDENT) <= name_length;
        if blanks_width < least_width || !paper.label(name, 1.0).is_ok_and(fits) {
            return column(paper, name);
        }
    } else if blanks_width < least_width {
        return Err(Error::input(catalogued!("labels-too-long"))
            .hint(catalogued!("labels-too-long-hint"))
            .about(Key::FIELDS));
    }

    let mut fields = Vec::new();
    for (label, text) in labels.into_iter().zip(&paper.field_labels) {
        let is_for_name = fields.is_empty();
        let value = if is_for_name { name } else { "" };
        let share = if is_for_name { NAME_SHARE } else { 1.0 };
        let length = share * blanks_width / (NAME_SHARE + others);
        let field = field(paper, label, value, length).map_err(|error| {
            error.context(catalogued!("in-field", label = text.plain_text(), value))
        })?;
        fields.push(field);
    }
    Ok(Frame::row(fields, gap))
}

/// The fields one below another. A label stands above its blank if the two do not fit side by side,
/// and a long name then wraps.
fn column(paper: &Paper, name: &str) -> Result<Frame> {
    let width = Px(paper.content_size().width);
    let mut fields = Vec::new();
    for (index, text) in paper.field_labels.iter().enumerate() {
        let value = if index == 0 { name } else { "" };
        let in_field =
            |error: Error| error.context(catalogued!("in-field", label = text.plain_text(), value));
        let label = paper.label_within(text.clone(), 1.0, width)?;
        let length = width - label.width() - paper.px(GAP_AFTER_LABEL);
        let needed =
            paper.label(value, 1.0).map_err(in_field)?.width() + 2.0 * paper.px(NAME_INDENT);
        if length >= needed.max(paper.growth * paper.px(LEAST_OTHER_LENGTH)) {
            fields.push(field(paper, label, value, length)?);
            continue;
        }
        let mut written = paper.paragraph(value, 1.0, width, usize::MAX).map_err(in_field)?;
        written.size.height = written.height().max(paper.px(Span::ems(LEADING))).0;
        fields.push(
            Frame::stack([label, written, paper.rule(width)], Px::ZERO, Align::Left)
                .in_role(Role::Body),
        );
    }
    Ok(Frame::stack(fields, Px::ZERO, Align::Left))
}

/// A label, and after it a blank of some length with a value written on it.
fn field(paper: &Paper, label: Frame, value: &str, length: Px) -> Result<Frame> {
    let line_y = paper.px(FIELD_HEIGHT);
    let line_start = label.width() + paper.px(GAP_AFTER_LABEL);
    let indent = paper.px(NAME_INDENT);
    let value_width = length - 2.0 * indent;

    // A long name takes two lines rather than become tiny.
    let em = paper.scale.em;
    let value = Paragraph::new(&paper.design.font, value)?;
    let size_on_one_line = value.size_to_fit(paper.size_unless_set(NAME_SIZE) * em, value_width, 0);
    let size_on_two_lines = value.size_to_fit(SMALL_TEXT * em, value_width, 1);
    let value = value.frame(size_on_one_line.max(size_on_two_lines), value_width, Align::Left);

    let label_top = line_y - LABEL_ABOVE_LINE * label.height();
    let value_top = line_y - value.height() - paper.px(RULE_WEIGHT);
    let value_start = line_start + indent;
    let line_end = line_start + length;
    Ok(Frame::empty((line_end.0, line_y.0))
        .with((0.0, label_top.0), label)
        .with((value_start.0, value_top.0), value)
        .with((line_start.0, line_y.0), paper.rule(length))
        .in_role(Role::Body))
}

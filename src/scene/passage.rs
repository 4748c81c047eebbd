//! What the items of a page mean: which are one paragraph or one picture, and how that is read.

use std::ops::Range;

/// Items that follow each other on a page, and that a reader takes as one thing.
///
/// A page's passages do not overlap, and they stand in reading order, which is also the order of
/// painting. An item in no passage is decoration, such as a footer or a line to write on.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub role: Role,
    /// The indices of the items in [`Page::items`](super::Page::items). There is at least one.
    pub items: Range<usize>,
    /// The alt text of a figure. For any other role it is the words, unwrapped and in the order in
    /// which they are spoken, with their formulas spelt out.
    pub text: String,
}

/// The part that a passage plays on its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The heading of a whole page.
    Title,
    /// The heading of a section under a title.
    Heading,
    /// A paragraph, with all its lines.
    Body,
    /// The words under a figure.
    Caption,
    /// A picture, with any labels in it.
    Figure,
}

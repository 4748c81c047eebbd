//! The text of a Fluent file together with its syntax tree.

use fluent_syntax::ast::Resource;
use fluent_syntax::parser::{self, ParserError};

/// A parsed file. The names in its tree are slices of its text, which is how their places are known.
pub struct FluentFile<'a> {
    pub source: &'a str,
    /// The entries that could be parsed. Comments are left out.
    pub tree: Resource<&'a str>,
    pub errors: Vec<ParserError>,
}

impl<'a> FluentFile<'a> {
    pub fn parse(source: &'a str) -> Self {
        match parser::parse_runtime(source) {
            Ok(tree) => Self { source, tree, errors: Vec::new() },
            Err((tree, errors)) => Self { source, tree, errors },
        }
    }

    /// The text that comes before a slice from the tree.
    pub fn text_before(&self, slice: &str) -> &'a str {
        let offset = slice.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        self.source.get(..offset).unwrap_or_default()
    }

    /// The line, from 1, on which a slice from the tree starts.
    pub fn line_of(&self, slice: &str) -> usize {
        1 + self.text_before(slice).matches('\n').count()
    }
}

//! The standard streams, for a host that has them.

use std::io::{Read, Write};

/// Standard input and output.
pub trait Terminal: Send + Sync {
    /// What the name `-` reads.
    fn input(&self) -> Box<dyn Read>;

    /// Where results are printed.
    fn output(&self) -> Box<dyn Write>;

    /// `None` if the output goes to a pipe or a file.
    fn screen(&self) -> Option<Screen>;
}

/// What somebody sees the output on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Characters in a line.
    pub columns: u32,
    /// Lines in view.
    pub lines: u32,
    /// `None` if it has no colours, or its user wants none.
    pub gamut: Option<Gamut>,
}

/// How many colours a screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gamut {
    /// 24 bits.
    Full,
    /// The 6×6×6 cube of xterm's 256.
    Cube,
}

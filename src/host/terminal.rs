//! The interface to the standard streams, which only the command line's host has.

use std::io::{Read, Write};

/// Standard input and output.
pub trait Terminal: Send + Sync {
    /// Standard input, which the file name `-` reads.
    fn input(&self) -> Box<dyn Read>;

    /// Standard output, where results are printed.
    fn output(&self) -> Box<dyn Write>;

    /// The screen that shows standard output, or `None` if that goes to a pipe or a file.
    fn screen(&self) -> Option<Screen>;
}

/// The size and the colours of a terminal's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// The number of characters in a line.
    pub columns: u32,
    /// The number of lines in view.
    pub lines: u32,
    /// The colours to use, or `None` if the screen has none or its user wants none.
    pub gamut: Option<Gamut>,
}

/// How many colours a screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gamut {
    /// Any 24-bit colour.
    Full,
    /// The 6×6×6 colour cube of xterm's 256 colours.
    Cube,
}

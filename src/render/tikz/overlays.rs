//! The body of a picture that shows another frame on each slide of a Beamer frame.
//!
//! Beamer's overlays only choose the number of a frame. The commands stand in plain conditionals,
//! which TeX skips without storing them. So the file needs only the memory of its fullest frame,
//! whereas the argument of an `\only` would be held as well.

use std::io::Write;
use std::ops::Range;

use super::escape;
use crate::error::Result;
use crate::render::numbered::Numbered;
use crate::render::timeline::{Showing, Timeline};

/// Lists the frames' alt texts, and defines `\triominoframe` as the number of the frame to draw.
///
/// The frames take their slides as if a `\pause` stood between each two. Before the first one's
/// turn the number is negative, so the picture only keeps its room. In an overlay specification,
/// `.(1)` is the slide that the pauses so far have reached.
pub fn write_choice_of_frame(alts: &[String], out: &mut dyn Write) -> Result<()> {
    for (frame, alt) in alts.iter().enumerate() {
        writeln!(out, "  {}", escape::comment(&format!("{frame}: {alt}")))?;
    }
    let count = alts.len();
    let last = count.saturating_sub(1);
    Ok(write!(
        out,
        r"  % Beamer shows a frame on each slide. Handouts and other classes show the last.
  \def\triominoframe{{{last}}}
  \ifcsname c@beamerpauses\endcsname
    \only<all:0|beamer:-.({count})>{{\edef\triominoframe{{%
      \the\numexpr\csname beamer@slideinframe\endcsname-\value{{beamerpauses}}\relax}}}}
    \addtocounter{{beamerpauses}}{{{last}}}
  \fi
"
    )?)
}

/// The commands of all the frames as one list, in which what they share stands only once.
///
/// The commands that a frame has in the list are exactly its own, in their own order. So what lies
/// on top stays on top, and every scope that a frame opens is closed.
pub struct MergedFrames {
    commands: Numbered<String>,
    /// The numbers of the commands.
    timeline: Timeline<usize>,
}

impl MergedFrames {
    pub fn new() -> Self {
        Self { commands: Numbered::default(), timeline: Timeline::new() }
    }

    pub fn add_frame(&mut self, commands: &[String]) {
        let numbers: Vec<_> =
            commands.iter().map(|command| self.commands.number(command)).collect();
        self.timeline.add_frame(&numbers);
    }

    /// The text of all the different commands.
    pub fn source(&self) -> String {
        self.commands.values.concat()
    }

    /// Writes each run of commands that belong to the same frames inside a test for those frames.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "  % This is 1 if the frame is in a range, and otherwise 0.")?;
        // Some languages of babel make `<` and `>` active, and `\string` undoes that.
        writeln!(
            out,
            r"  \def\triominoin#1#2{{\ifnum\triominoframe\string<#1 0\else\ifnum\triominoframe\string>#2 0\else1\fi\fi}}"
        )?;
        let entries: Vec<_> = self.timeline.entries().collect();
        for run in entries.chunk_by(|a, b| a.showing == b.showing) {
            writeln!(out, r"  \ifnum{}=1", is_showing(&run[0].showing))?;
            for entry in run {
                writeln!(out, "    {}", self.commands.values[entry.item])?;
            }
            writeln!(out, r"  \fi")?;
        }
        Ok(())
    }
}

/// A number for TeX, which is 1 in some frames and 0 in all others.
fn is_showing(showing: &Showing) -> String {
    /// TeX reads a line into a buffer of a fixed size.
    const TERMS_PER_LINE: usize = 4;
    let term =
        |frames: &Range<usize>| format!(r"\triominoin{{{}}}{{{}}}", frames.start, frames.end - 1);
    if let [only] = &showing[..] {
        return term(only);
    }
    let terms: Vec<_> = showing.iter().map(term).collect();
    let lines: Vec<_> = terms.chunks(TERMS_PER_LINE).map(|terms| terms.join("+")).collect();
    format!(r"\numexpr{}\relax", lines.join("+%\n      "))
}

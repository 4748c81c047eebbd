//! The body of a picture that shows another frame on each slide of a Beamer frame.
//!
//! Beamer's overlays only choose the number of a frame. The commands stand in plain conditionals,
//! which TeX skips without storing them. So the file needs only the memory of its fullest frame,
//! whereas the argument of an `\only` would be held as well.

use std::io::Write;

use super::escape;
use super::merge::MergedFrames;
use crate::error::Result;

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

/// Writes each run of commands that belong to the same frames inside a test for those frames.
pub fn write_commands(merged: &MergedFrames, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "  % This is 1 if the frame is in a range, and otherwise 0.")?;
    // Some languages of babel make `<` and `>` active, and `\string` undoes that.
    writeln!(
        out,
        r"  \def\triominoin#1#2{{\ifnum\triominoframe\string<#1 0\else\ifnum\triominoframe\string>#2 0\else1\fi\fi}}"
    )?;
    let entries: Vec<_> = merged.entries().collect();
    for run in entries.chunk_by(|a, b| a.frames == b.frames) {
        let (first, last) = (run[0].frames.start(), run[0].frames.end());
        writeln!(out, r"  \ifnum\triominoin{{{first}}}{{{last}}}=1")?;
        for entry in run {
            writeln!(out, "    {}", entry.command)?;
        }
        writeln!(out, r"  \fi")?;
    }
    Ok(())
}

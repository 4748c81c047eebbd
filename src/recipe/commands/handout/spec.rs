//! The specifications of the `handout` commands. That of each kind follows from what the kind uses.

use std::path::Path;

use super::file_names;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::handout::{KindSpec, paper};
use crate::host::Screen;
use crate::message::message;
use crate::option::Key;
use crate::recipe::Recipe;
use crate::recipe::commands::groups::{
    BOARD, DEFECT_LOOK, GRID, SHORT_DEFECT_MARK_HELP, SQUARES, VISIBLE,
};
use crate::recipe::spec::{CHESSBOARD, DefaultBoard, Family, Members, Spec, Work};
use crate::recipe::target::{Target, no_output};
use crate::style::{Style, Theme};

static FAMILY: Family = Family {
    name: "handout",
    about: "Print puzzles for a class, with a key",
    members: Members::List(
        "The kind of puzzle. Several, with commas between them, make a booklet for each pupil",
    ),
    examples: "\
Examples:
  triomino handout --copies 28 -o class.pdf --key key.pdf
  triomino handout ladder,unique,possible --names class.csv --lang fr -o class.pdf --guide guide.pdf
  triomino handout unique --copies 28 --only 17 -o again.pdf --key again-key.pdf
  triomino handout cutout --size 4 --cell 25mm --copies 28 --duplex -o young.pdf
  triomino handout unique --difficulty hard --paper letter -o puzzle.pdf
  triomino handout unique --book --puzzles 40 --paper a5 -o book.pdf
  triomino handout cutout --defect 0,1 --cell 25mm -o laser.svg",
};

/// The options that say how to read a class list.
pub const LIST_READING: &[&str] =
    &[Key::NAME_COLUMN, Key::LIST_ROWS, Key::LIST_SHEET, Key::ENCODING];

/// The options that say who the pupils are, and which of them get which puzzles.
pub const CLASS: &[&str] = &[Key::COPIES, Key::NAMES, Key::NAMES_TEXT, Key::ONLY, Key::PUZZLES];

/// The options that change only the pupils' pages.
pub const PUPILS_PAGES: &[&str] = &[Key::DUPLEX, Key::INSTRUCTIONS, Key::FIELDS];

/// The options for the look of all that is printed, besides its colours and words.
pub const PRINT: &[&str] =
    &[Key::PAPER, Key::MARGIN, Key::TEXT_SIZE, Key::OUTLINE, Key::CHEQUER, Key::AXES, Key::FONT];

/// The specification of the command that prints one kind.
pub fn spec(kind: &'static KindSpec) -> Spec {
    let side = kind.default_side.unwrap_or(CHESSBOARD);
    let mut spec = shared(kind.name, kind.help, Work::Handout(kind))
        .default_board(DefaultBoard::Example { side, defect: None });
    let optional: [(bool, &[&str]); 5] = [
        (kind.uses.teachers_board, BOARD),
        (kind.uses.unsolved, &[Key::UNSOLVED]),
        (kind.uses.levels, &[Key::DIFFICULTY, Key::LEVEL_COLUMN]),
        (kind.uses.boards_per_page, &[Key::PER_PAGE]),
        (kind.uses.spare_pieces, &[Key::SPARES]),
    ];
    for (is_used, keys) in optional {
        if is_used {
            spec = spec.with(keys);
        }
    }
    spec
}

/// The specification of the command that binds several kinds. It hands its other options to them.
pub fn booklet_spec() -> Spec {
    shared("", FAMILY.about, Work::Booklet).with(&[Key::LEVEL_COLUMN])
}

fn shared(word: &'static str, about: &'static str, work: Work) -> Spec {
    Spec::new(word, about, targets, work)
        .in_family(&FAMILY)
        .default_style(Style::new().theme(Theme::Print).dpi(paper::DPI))
        .with(VISIBLE)
        .with(SQUARES)
        .with(GRID)
        .with(DEFECT_LOOK)
        .with(PRINT)
        .with(CLASS)
        .with(PUPILS_PAGES)
        .with(LIST_READING)
        .with(&[Key::DEFECT, Key::CELL, Key::KEY, Key::GUIDE, Key::BOOK])
        .sharing(&[Key::CELL, Key::TITLE, Key::ALT])
        .always_using(&[Key::SEED])
        .help(
            Key::SIZE,
            "Squares a side, such as 4, or rows by columns, such as 5x8 [default: the kind's own, \
             such as 8 for cutout and 5 for which]",
        )
        .help(
            Key::SHAPE,
            "An outline, fitted to the size or else to 12x12: heart, cross, diamond, ring, stairs, l, \
             t, u, circle or house, or the dark part of a PNG, JPEG or WebP picture. Repeat it for \
             more, which are taken in turn",
        )
        .help(Key::ORDER, "A side of 2^K squares")
        .help(
            Key::DEFECT,
            "The missing square, the same for all: ROW,COL from 0 at the top left, or a chess name \
             such as b8 [default: each puzzle gets its own]",
        )
        .help(Key::SEED, "Another number gives another set of puzzles [default: 0]")
        .help(
            Key::UNSOLVED,
            "Set the board as it is given, whether or not it can be tiled; the key has a tiling or \
             the reason",
        )
        .help(
            Key::OUTPUT,
            "The pdf to write; with {name} in it, each pupil gets a file. For cutout, an svg is a \
             file for a laser cutter",
        )
        .help(
            Key::CELL,
            "The side of one square, with its unit, such as 20mm [default: the largest that fits a \
             page]",
        )
        .help(Key::MARGIN, "The blank edge of the paper, with its unit [default: 13mm; 10mm on a5]")
        .help(Key::TEXT_SIZE, "The size of the text, with its unit [default: 11pt; 9pt on a5]")
        .help(Key::THEME, "print is black and greys only [default: print]")
        .help(Key::DEFECT_MARK, SHORT_DEFECT_MARK_HELP)
        .help(Key::OUTLINE, "The width of the walls, with its unit")
        .help(
            Key::TITLE,
            "A heading; {name} stands for the pupil, and {row}, {col} and {chess} for the defect",
        )
}

/// The pupils' pages, and then the key and the guide.
fn targets(recipe: &Recipe, _: Option<Screen>) -> Result<Vec<Target>> {
    let options = &recipe.output;
    if options.output.is_empty() {
        return Err(no_output(message!("name a pdf, as in [output=class.pdf]")));
    }
    let can_be_cut =
        recipe.command.spec().handout_kind().is_some_and(|kind| kind.uses.cutting_file);
    let mut targets = Vec::new();
    for name in &options.output {
        if can_be_cut && Format::of(name).is_ok_and(|format| format == Format::Svg) {
            targets.push(Target::File(name.clone(), Format::Svg));
        } else {
            check_pdf(name)?;
            targets.push(Target::File(name.clone(), Format::Pdf));
        }
    }
    if let Some(name) = &options.key {
        check_pdf(name).map_err(|error| error.about(Key::KEY))?;
        targets.push(Target::Key(name.clone()));
    }
    if let Some(name) = &options.guide {
        check_pdf(name).map_err(|error| error.about(Key::GUIDE))?;
        if file_names::is_pattern(name) {
            return Err(Error::input("there is one guide for the whole class")
                .hint("leave {name} out of its file's name")
                .about(Key::GUIDE));
        }
        targets.push(Target::Guide(name.clone()));
    }
    for (key, name) in targets.iter().filter_map(Target::file) {
        file_names::check_pattern(name).map_err(|error| error.about(key))?;
    }
    Ok(targets)
}

fn check_pdf(name: &Path) -> Result<()> {
    if Format::of(name).is_ok_and(|format| format == Format::Pdf) {
        return Ok(());
    }
    let message =
        format!("a handout, its key and its guide are pdf files, and {} is not", name.display());
    Err(Error::input(message).hint(message!(
        "name them as in [output=class.pdf] [key=key.pdf]; only cutout can be an svg too"
    )))
}

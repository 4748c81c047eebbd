//! The one place that judges whether an option has any effect in a run.
//!
//! Most needs can be judged from the recipe. The rest show only in the tiling or the picture, and
//! `examine` reports those.

use std::collections::{BTreeMap, BTreeSet};

use super::Run;
use super::options::{FIXED_FIGURES, Layout};
use super::target::Target;
use crate::board::place::Defect;
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::notation::template;
use crate::option::command::handouts;
use crate::option::{Command, Declaration, Need, Setting, Syntax, Value};
use crate::style::{Axes, Background, Palette, Rgb, Style, Theme, Words};

#[derive(Default)]
pub struct Findings {
    pub pictures: Vec<Picture>,
    /// The options that have had their warning.
    idle: BTreeSet<&'static str>,
    /// In a part: the options that it has from the whole, and why each is idle if it is.
    pub inherited: BTreeMap<&'static str, Option<String>>,
    /// In the whole: the same for all its parts so far. One that any of them uses is not idle.
    pub handed_down: BTreeMap<&'static str, Option<String>>,
}

impl Findings {
    /// Takes note of which inherited options a part had no use for.
    pub fn add_part(&mut self, part: Self) {
        for (key, why) in part.inherited {
            let known = self.handed_down.entry(key).or_insert_with(|| why.clone());
            *known = known.take().and(why);
        }
    }
}

pub fn unused(option: &'static Declaration, why: &str) -> Error {
    let key = option.key.as_str();
    Error::input(format!("no output of this run would use --{key}")).hint(why).about(key)
}

impl Run<'_> {
    pub fn check_needs(&self) -> Result<()> {
        let needs = self.judged.iter().flat_map(|(option, _)| &option.needs);
        let mut unmet = needs.filter_map(|&need| Some((need, self.foreseen_lack(need)?)));
        unmet.try_for_each(|(need, why)| self.lacks(need, why))
    }

    /// Refuses the options that need this, or warns of them.
    pub fn lacks(&self, need: Need, why: &str) -> Result<()> {
        self.lacks_for(need, why, |value| need != Need::Colour || !is_colourless(value))
    }

    /// The same, where only some values have the need.
    pub fn lacks_for(
        &self,
        need: Need,
        why: &str,
        is_affected: impl Fn(&Value) -> bool,
    ) -> Result<()> {
        if self.is_in_any_format() && follows_from_format(need) {
            return Ok(());
        }
        let asked = self.judged.iter();
        for (option, value) in
            asked.filter(|(option, value)| option.needs.contains(&need) && is_affected(value))
        {
            if let Some(idle) = self.findings.borrow_mut().inherited.get_mut(&*option.key) {
                // A part with no formula leaves `--math` in use: the whole may have one.
                *idle = idle.take().or((need != Need::Formula).then(|| why.into()));
                continue;
            }
            if self.is_refused(need) {
                return Err(unused(option, why));
            }
            // `--labels none` and its like ask for nothing, and so need no warning.
            let is_nothing = value.is("none") && option.syntax != Syntax::Text;
            if !is_nothing && self.findings.borrow_mut().idle.insert(&option.key) {
                self.warn_of_idle(option, why);
            }
        }
        Ok(())
    }

    pub fn warn_of_idle(&self, option: &Declaration, why: &str) {
        self.warn(format!("--{} changes nothing: {why}", option.key));
    }

    /// Whether the lack is an error, and not a warning. No warning may become an error, since
    /// users' command lines must go on working.
    fn is_refused(&self, need: Need) -> bool {
        use Need::*;
        match need {
            AltText | SeveralParts | LaidTiles | RoomForLines | Text | FreeSquares | Symmetry
            | Chance | Print | NamedSquares | Painted | Shown | Formula | OwnType | ClassList => {
                false
            }
            _ if self.recipe.is_redirected() && follows_from_format(need) => false,
            Recursion => matches!(self.recipe.command, Command::Draw | Command::Steps),
            Defect => self.recipe.figure.map.is_some(),
            BoardText => self.example_board().is_none(),
            Picture | View | ViewOrJson | WebPicture | Density | Tex | Animation | Panels
            | Colour | Fills | Tilings | Pages | PagesOrKey | NameField => true,
        }
    }

    /// Why a need is not met, if the recipe alone shows that.
    fn foreseen_lack(&self, need: Need) -> Option<&'static str> {
        const PICTURES: &str =
            "it changes pictures only: add one, as in -o board.png, or leave it out";
        const GREYS: &str = "the print theme has no colours: give a grey, or choose --theme light";
        const LASER: &str = "a laser cutter's file holds one board and its pieces, and no pages";
        let (recipe, look) = (self.recipe, &self.style.look);
        let any = |wanted: &dyn Fn(&Target) -> bool| self.targets.iter().any(wanted);
        let has = |wanted: &dyn Fn(Format) -> bool| any(&|to| to.format().is_some_and(wanted));
        let has_picture = self.has_picture();
        let has_view = has_picture || any(&|to| matches!(to, Target::Screen(_)));
        let has_colour = look.theme() != Theme::Print;
        let is_printed = !handouts().contains(&recipe.command) || has(&|f| f == Format::Pdf);

        let (is_met, why) = match need {
            Need::Picture => (has_picture, PICTURES),
            Need::View => (has_view, PICTURES),
            Need::ViewOrJson => (has_view || has(&|format| format == Format::Json), PICTURES),
            Need::WebPicture => {
                (has(&Format::shows_on_web_page), "a page can show png, svg, gif, jpg or webp")
            }
            // A batch's manifest holds it too.
            Need::AltText => (
                has(&Format::holds_alt_text) || recipe.command == Command::Batch,
                "jpg and webp files hold no alt text",
            ),
            Need::Density => (
                has(&Format::holds_density) || has_paper_units(&self.style),
                "it sets the size of a png, jpg, pdf or tex on paper, and converts lengths such as --width 8cm",
            ),
            Need::Tex => (has(&Format::can_be_standalone), "it wraps a tex file"),
            Need::Animation => (
                recipe.figure.map.is_none() && any(&|to| self.is_animation(to)),
                "it paces the frames of a gif",
            ),
            Need::Panels => (
                any(&|to| to.picture_format().is_some() && self.layout(to) == Layout::Panels),
                "it arranges --layout panels",
            ),
            Need::Colour => (has_colour, GREYS),
            Need::Fills => (!look.hatch(), "--hatch uses patterns in place of colours"),
            Need::Tilings => (recipe.figure.map.is_none(), "a map shows no tiling"),
            Need::Chance => (
                recipe.board.shuffle()
                    || recipe.board.puzzle.is_some()
                    || recipe.board.defect.contains(&Defect::Random)
                    || handouts().contains(&recipe.command),
                "nothing is random without --shuffle or --defect random",
            ),
            Need::NamedSquares => (
                !FIXED_FIGURES.contains(&recipe.command) || look.axes() == Axes::Index,
                "this figure names no square",
            ),
            Need::BoardText => (recipe.board.is_read(), "it names a symbol in a --board file"),
            Need::Pages => (any(&|to| matches!(to, Target::File(_, Format::Pdf))), LASER),
            Need::PagesOrKey | Need::Print => (is_printed, LASER),
            Need::ClassList => (
                recipe.pages.names.is_some() || recipe.pages.names_text.is_some(),
                "there is no class list; give --names",
            ),
            Need::NameField => {
                let Words { title, instructions, .. } = &self.style.words;
                let is_named =
                    title.iter().chain(instructions).any(|text| template::has_name(text));
                (
                    is_named || !self.style.words.has_no_fields(),
                    "a name needs a field, or {name} in the title",
                )
            }
            Need::SeveralParts
            | Need::LaidTiles
            | Need::Painted
            | Need::Shown
            | Need::Formula
            | Need::OwnType
            | Need::RoomForLines
            | Need::Text
            | Need::Recursion
            | Need::Defect
            | Need::FreeSquares
            | Need::Symmetry => return None,
        };
        (!is_met).then_some(why)
    }

    fn is_animation(&self, target: &Target) -> bool {
        let is_one_file = !matches!(target, Target::Numbered(..));
        is_one_file
            && target.format().is_some_and(Format::is_animated)
            && self.layout(target) == Layout::Frames
    }
}

/// Whether an output in another format could meet the need.
fn follows_from_format(need: Need) -> bool {
    use Need::*;
    matches!(
        need,
        Picture
            | View
            | ViewOrJson
            | AltText
            | Density
            | Tex
            | OwnType
            | Animation
            | Panels
            | Pages
            | PagesOrKey
            | Print
    )
}

fn has_paper_units(Style { size, look, .. }: &Style) -> bool {
    let lengths = [
        size.cell,
        size.width,
        size.height,
        size.margin,
        size.text_size,
        look.outline,
        look.gap,
        look.round,
    ];
    lengths.into_iter().flatten().any(|length| length.inches().is_some())
}

/// Whether a value is no colour, or only greys.
fn is_colourless(value: &Value) -> bool {
    let greys = |palette: Palette| palette.0.iter().all(|colour| colour.is_grey());
    match Background::read(value) {
        Ok(Background(colour)) => colour.is_none_or(Rgb::is_grey),
        Err(_) => Palette::read(value).is_ok_and(greys),
    }
}

//! How big a figure is and how it looks: a flag for each of the style's settings.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueHint, value_parser};

use crate::cli::console::Console;
use crate::cli::target::Target;
use crate::error::Result;
use crate::export::Format;
use crate::notation::text;
use crate::style::settings::{self, Group, SETTINGS, SWITCH, Setting};
use crate::style::{Length, Style, Theme, vision};
use crate::tile::Tiling;

/// The settings in `GROUPS`.
pub struct StyleOptions<const GROUPS: Group> {
    file: Option<PathBuf>,
    given: Vec<(&'static Setting, String)>,
}

impl<const GROUPS: Group> StyleOptions<GROUPS> {
    /// The style file with the flags on top. A flag that none of the targets would use is refused.
    pub fn style(&self, targets: &[Target], console: &Console) -> Result<Style> {
        self.style_over(Style::new(), targets, console)
    }

    /// The same, starting from other defaults.
    pub fn style_over(
        &self,
        mut style: Style,
        targets: &[Target],
        console: &Console,
    ) -> Result<Style> {
        let saved = self.file.as_deref().map(read).transpose()?.unwrap_or_default();
        // A size on the command line replaces the file's, rather than contradict it.
        let sizes = ["cell", "width", "height"];
        let is_replaced = |name| sizes.contains(&name) && sizes.iter().any(|size| self.has(size));
        for setting in Self::settings().filter(|setting| !is_replaced(setting.name)) {
            saved
                .typed
                .get(setting.name)
                .map(|text| setting.apply(&mut style, text))
                .transpose()?;
        }
        // A course's font lives beside its style file, wherever the command is run.
        style.font = self
            .file
            .as_ref()
            .zip(style.font)
            .map(|(file, font)| file.with_file_name("").join(font));
        for (setting, text) in &self.given {
            setting
                .apply(&mut style, text)
                .map_err(|error| error.context(format!("--{}", setting.name)))?;
        }
        for (setting, _) in &self.given {
            if let Some(why) = why_unused(setting, &style, targets) {
                return Err(super::unused(setting.name, why));
            }
        }

        let inks = style.inks();
        let is_chosen = style.palette.is_some() || style.defect_colour.is_some();
        let colours = [&inks.palette.0[..], &[inks.defect]].concat();
        if let Some(warning) = vision::confusable(&colours).filter(|_| is_chosen && !style.hatch) {
            console.warn(format!("{warning}; the named palettes keep their colours apart"));
        }
        Ok(style)
    }

    fn settings() -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|setting| setting.group & GROUPS != 0)
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(setting, _)| setting.name == name)
    }

    pub fn refuse_unless_recursive(&self, tiling: &Tiling) -> Result<()> {
        if self.has("quadrants") { tiling.levels_for("--quadrants").map(drop) } else { Ok(()) }
    }

    /// Refuses these flags, for a figure that has no use for them.
    pub fn refuse(&self, names: &[&str], why: &str) -> Result<()> {
        names
            .iter()
            .find(|name| self.has(name))
            .map_or(Ok(()), |name| Err(super::unused(name, why)))
    }
}

fn read(path: &Path) -> Result<Style> {
    text::from_file(path, |file| Style::from_toml(&text::read(file)?))
}

fn why_unused(setting: &Setting, style: &Style, targets: &[Target]) -> Option<&'static str> {
    let any = |wanted: fn(Format) -> bool| targets.iter().filter_map(Target::format).any(wanted);
    let (picture, screen) =
        (any(Format::is_picture), targets.iter().any(|target| target.format().is_none()));
    let lengths = [
        style.cell,
        style.width,
        style.height,
        style.margin,
        style.outline,
        style.gap,
        style.round,
    ];
    let converts = lengths.into_iter().flatten().any(|length| Length::inches(length).is_some());
    let (used, why) = match setting.name {
        "step" | "depth" | "window" => (true, ""),
        "palette" | "defect-colour" if style.theme == Some(Theme::Print) => {
            (false, "the print theme is black ink only: choose --theme light")
        }
        "background" if style.theme == Some(Theme::Print) && style.background != Some(None) => {
            (false, "the print theme is black ink only: choose --theme light")
        }
        "palette" if style.hatch => (false, "--hatch uses patterns in place of colours"),
        "dpi" if picture => (
            converts
                || any(|format| {
                    matches!(format, Format::Png | Format::Jpeg | Format::Pdf | Format::Tex)
                }),
            "it sets the size of a png, jpg, pdf or tex on paper, and converts lengths such as --width 8cm",
        ),
        "colouring" if any(|format| format == Format::Json) => (true, ""),
        "colouring" | "theme" | "palette" | "defect-colour" | "background" | "defect-mark"
        | "chequer" | "highlight"
            if screen =>
        {
            (true, "")
        }
        _ => (picture, "it changes pictures only: add one, as in -o board.png, or leave it out"),
    };
    (!used).then_some(why)
}

impl<const GROUPS: Group> Args for StyleOptions<GROUPS> {
    fn augment_args(command: Command) -> Command {
        let file = Arg::new("style")
            .long("style")
            .value_name("FILE.toml")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .help("These options, saved in a file; flags win")
            .help_heading(LOOK);
        command.args(Self::settings().map(flag::<GROUPS>)).arg(file)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

const LOOK: &str = "How it looks (C is a CSS name, or hex with or without #)";

fn flag<const GROUPS: Group>(setting: &Setting) -> Arg {
    let heading = match setting.group & !settings::PRINTED {
        settings::SIZE if GROUPS == settings::PRINTED => "How big (LEN carries mm, cm, in or pt)",
        settings::SIZE => "How big (LEN is pixels, or carries px, mm, cm, in or pt)",
        settings::PART => "Which part",
        _ => LOOK,
    };
    let flag = Arg::new(setting.name).long(setting.name).help(setting.help).help_heading(heading);
    let flag = match setting.name {
        "colouring" => flag.alias("coloring"),
        "defect-colour" => flag.alias("defect-color"),
        "chequer" => flag.alias("checker"),
        "font" => flag.value_hint(ValueHint::FilePath),
        _ => flag,
    };
    match setting.value {
        // `--grid=false` turns off what a style file turned on.
        SWITCH => flag
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .value_name("false"),
        words if words.starts_with(char::is_lowercase) => flag
            .value_name("WHICH")
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(words.split('|'))),
        placeholder => flag.value_name(placeholder).allow_hyphen_values(true),
    }
}

impl<const GROUPS: Group> FromArgMatches for StyleOptions<GROUPS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Self::settings().filter_map(|setting| {
            Some((setting, matches.get_one::<String>(setting.name)?.clone()))
        });
        Ok(Self { file: matches.get_one("style").cloned(), given: given.collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

//! How big a figure is and how it looks: a flag for each of the style's settings.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint, value_parser};

use crate::cli::console::Console;
use crate::cli::target::Target;
use crate::error::Result;
use crate::export::Format;
use crate::figure::Medium;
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
        for setting in self.asked() {
            if let Some(why) = why_unused(setting, &style, targets) {
                return Err(super::unused(setting.name, why));
            }
        }

        let inks = style.inks();
        let is_chosen = style.palette.is_some() || style.defect_colour.is_some();
        let colours = [&inks.palette.0[..], &[inks.defect]].concat();
        if let Some(warning) = vision::confusable(&colours).filter(|_| is_chosen && !style.hatch) {
            console.warn(format!(
                "{warning}; a named --palette with the usual --defect-colour avoids that"
            ));
        }
        warn_of_specks(&style, targets, console);
        Ok(style)
    }

    fn settings() -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|setting| setting.group & GROUPS != 0)
    }

    /// The flags that ask for something. Turning a switch off does not.
    fn asked(&self) -> impl Iterator<Item = &'static Setting> {
        let asking = self.given.iter().filter(|(setting, text)| !setting.is_turned_off(text));
        asking.map(|&(setting, _)| setting)
    }

    pub fn has(&self, name: &str) -> bool {
        self.asked().any(|setting| setting.name == name)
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

/// On paper, `--width 8` is far more often meant as centimetres than as pixels.
fn warn_of_specks(style: &Style, targets: &[Target], console: &Console) {
    let on_paper =
        targets.iter().filter_map(Target::format).any(|format| format.medium() == Medium::Paper);
    let dpi = style.dpi_or_usual();
    let mut sides =
        style.width.into_iter().chain(style.height).filter(|side| side.inches().is_none());
    if let Some(side) = sides.find(|side| on_paper && side.pixels(dpi) < dpi / 4.0) {
        let millimetres = side.pixels(dpi) / dpi * 25.4;
        console.warn(format!("{side} is only {millimetres:.1} mm on paper; add a unit, as in 8cm"));
    }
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
            (false, "the print theme has no colours: choose --theme light")
        }
        "background" if style.theme == Some(Theme::Print) && style.background != Some(None) => {
            (false, "the print theme has no colours: choose --theme light")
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
        let help = match Self::settings().any(|setting| setting.value == SWITCH) {
            true => {
                "These options, saved in a file. Flags win; --no-chequer and its like turn switches off"
            }
            false => "These options, saved in a file. Flags win",
        };
        let file = Arg::new("style")
            .long("style")
            .value_name("FILE.toml")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .help(help)
            .help_heading(LOOK);
        command.args(Self::settings().flat_map(flags::<GROUPS>)).arg(file)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

const LOOK: &str = "How it looks (C is a CSS name, or hex with or without #)";

/// Those of a setting's flag that are not its name.
const SPELLINGS: [(&str, &str); 3] =
    [("colouring", "coloring"), ("defect-colour", "defect-color"), ("chequer", "checker")];

/// A setting's flag, and for a switch the hidden one that turns it off.
fn flags<const GROUPS: Group>(setting: &Setting) -> Vec<Arg> {
    let heading = match setting.group {
        group if group & settings::SIZE != 0 => match GROUPS {
            settings::PRINTED => "How big (LEN carries mm, cm, in or pt)",
            _ => "How big (LEN is pixels, or carries px, mm, cm, in or pt)",
        },
        settings::PART => "Which part",
        _ => LOOK,
    };
    let named = |prefix: &str| {
        let others = SPELLINGS.iter().filter(|(name, _)| *name == setting.name);
        let name = format!("{prefix}{}", setting.name);
        Arg::new(&name).long(name).aliases(others.map(|(_, other)| format!("{prefix}{other}")))
    };
    let flag = named("").help(setting.help).help_heading(heading);
    if setting.value == SWITCH {
        let set = |flag: Arg, value: &'static str| {
            flag.num_args(0).action(ArgAction::Set).default_missing_value(value)
        };
        return vec![
            set(flag, "true"),
            set(named("no-"), "false").hide(true).conflicts_with(setting.name),
        ];
    }
    let flag = match setting.choices() {
        Some(words) => flag
            .value_name("WHICH")
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(words)),
        None if setting.name == "font" => {
            flag.value_name(setting.value).value_hint(ValueHint::FilePath)
        }
        None => flag.value_name(setting.value).allow_hyphen_values(true),
    };
    vec![flag]
}

impl<const GROUPS: Group> FromArgMatches for StyleOptions<GROUPS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Self::settings().filter_map(|setting| {
            let value = |name: &str| matches.try_get_one::<String>(name).ok().flatten().cloned();
            Some((setting, value(setting.name).or_else(|| value(&format!("no-{}", setting.name)))?))
        });
        Ok(Self { file: matches.get_one("style").cloned(), given: given.collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

//! The commands as `clap` sees them. Those that are recipes are built from their specifications.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use clap_complete::Shell;

use super::flags;
use crate::error::Result;
use crate::recipe::command_names::starting_with;
use crate::recipe::spec::{Family, Members, Work};
use crate::recipe::{Command, Recipe};

// These are the ids of the arguments that are no options of a recipe.
pub const PRINT_RECIPE: &str = "print-recipe";
pub const RECIPES: &str = "recipes";
pub const REDIRECT: &str = "redirect";
pub const ROOT: &str = "root";
pub const SHELL: &str = "shell";
/// The argument that names one or more members of a family.
const MEMBER: &str = "kind";

const EXAMPLES: &str = "\
Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino explain induction -o proof.pdf
  triomino handout pencil --copies 28 -o class.pdf --key key.pdf
  triomino draw --help";

pub fn program() -> clap::Command {
    page("triomino", "Tile a chessboard that lacks a square with L-shaped triominoes, and draw it")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(flags::globals())
        .subcommands(recipe_pages())
        .subcommands([run(), completions(), man()])
        .after_help(EXAMPLES)
}

/// The recipe that was named, with no options yet, and the arguments after its name.
pub fn chosen(mut matches: &ArgMatches) -> Result<(Recipe, &ArgMatches)> {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word.to_owned());
        matches = inner;
    }
    if let Ok(Some(members)) = matches.try_get_many::<String>(MEMBER) {
        let members: Vec<_> = members.cloned().collect();
        words.push(members.join(","));
    }
    Ok((Recipe::named(&words.join(" "))?, matches))
}

fn page(name: &'static str, about: &'static str) -> clap::Command {
    clap::Command::new(name).about(about)
}

/// A page for each family of commands, and for each command that is in none.
///
/// A page gets its flags only if it is chosen, since those of all pages take longer to make than a
/// small figure does.
fn recipe_pages() -> Vec<clap::Command> {
    let mut pages: Vec<clap::Command> = Vec::new();
    for spec in Command::every().map(Command::spec) {
        // The parts of a composed figure can only be given in a file.
        let needs_file = matches!(spec.work, Work::Compose);
        if needs_file || pages.iter().any(|page| page.get_name() == spec.first_word()) {
            continue;
        }
        pages.push(match spec.family {
            Some(family) => family_page(family),
            None => page(spec.word, spec.about).after_help(spec.examples).defer(with_flags_by_name),
        });
    }
    pages
}

fn family_page(family: &'static Family) -> clap::Command {
    let specs = starting_with(family.name).map(Command::spec).filter(|spec| !spec.word.is_empty());
    let specs: Vec<_> = specs.collect();
    let values = specs.iter().map(|spec| PossibleValue::new(spec.word).help(spec.about));
    let member = Arg::new(MEMBER).value_parser(PossibleValuesParser::new(values)).ignore_case(true);
    let shared = page(family.name, family.about).after_help(family.examples);
    match family.members {
        Members::Argument => {
            shared.arg(member.value_name("NAME").required(true)).defer(with_flags_by_name)
        }
        Members::List(help) => {
            let members = member.value_name("KIND").value_delimiter(',').help(help);
            shared.arg(members).defer(with_flags_by_name)
        }
        Members::Subcommands => {
            let pages = specs.iter().map(|spec| {
                page(spec.word, spec.about).after_help(spec.examples).defer(with_flags_of_member)
            });
            shared.subcommand_required(true).arg_required_else_help(true).subcommands(pages)
        }
    }
}

/// Adds the flags of all commands that start with the page's name.
fn with_flags_by_name(page: clap::Command) -> clap::Command {
    let commands: Vec<_> = starting_with(page.get_name()).collect();
    with_flags(page, &commands)
}

/// Adds the flags of the family's member that has the page to itself.
fn with_flags_of_member(page: clap::Command) -> clap::Command {
    let has_page = |command: &Command| {
        let spec = command.spec();
        spec.word == page.get_name()
            && spec.family.is_some_and(|family| matches!(family.members, Members::Subcommands))
    };
    let commands: Vec<_> = Command::every().filter(has_page).collect();
    with_flags(page, &commands)
}

fn with_flags(page: clap::Command, commands: &[Command]) -> clap::Command {
    let print = Arg::new(PRINT_RECIPE)
        .long(PRINT_RECIPE)
        .action(ArgAction::SetTrue)
        .help("Print this command as a recipe for `triomino run`, and do nothing else")
        .help_heading("How it runs");
    let globals = page.get_arguments().filter(|flag| flag.is_global_set());
    let globals: Vec<_> = globals.map(|flag| flag.get_id().clone()).collect();
    let mut page = page.args(flags::of(commands)).arg(print);
    // Headings come in the order of their flags, and `mut_arg` moves a flag to the end.
    for id in globals {
        page = page.mut_arg(id, |flag| flag);
    }
    page
}

fn run() -> clap::Command {
    let path =
        |id| Arg::new(id).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::AnyPath);
    let recipes = path(RECIPES)
        .action(ArgAction::Append)
        .value_name("FILE")
        .required(true)
        .help("A recipe; - is standard input. They run in order, until one fails");
    let redirect = path(REDIRECT)
        .action(ArgAction::Append)
        .short('o')
        .long("output")
        .value_name("PATH")
        .help("Replaces the output of a single recipe")
        .help_heading("Where it goes");
    let root = path(ROOT)
        .long(ROOT)
        .value_name("DIR")
        .help("Lets recipes take class lists and boards from anywhere under this folder")
        .help_heading("What it may read");
    page("run", "Run recipes: commands that are saved as TOML files")
        .args([recipes, redirect, root])
        .after_help(
            "\
A recipe's paths count from its folder. Its outputs, class lists and boards must lie there.

Examples:
  triomino explain induction --theme dark -o proof.pdf --print-recipe > proof.toml
  triomino run proof.toml
  triomino run proof.toml -o proof.png",
        )
}

fn completions() -> clap::Command {
    let shell = Arg::new(SHELL).value_name("SHELL").value_parser(value_parser!(Shell));
    page("completions", "Print completions for a shell")
        .arg(shell.required(true).ignore_case(true))
        .after_help(
            "\
Examples:
  mkdir -p ~/.local/share/bash-completion/completions
  triomino completions bash > ~/.local/share/bash-completion/completions/triomino",
        )
}

fn man() -> clap::Command {
    page("man", "Print the manual page").after_help(
        "\
Examples:
  mkdir -p ~/.local/share/man/man1
  triomino man > ~/.local/share/man/man1/triomino.1",
    )
}

//! The command line: arguments become a recipe, and its report goes to the terminal. It is public
//! only for the sake of the binary and of Python's script, and is no part of the API.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod console;
mod flags;
mod grammar;
mod manual;
mod mistakes;
mod signals;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;
use console::{DONE, Status};

use crate::error::{Error, Result};
use crate::host::Host;
use crate::recipe::{Ledger, Recipe};

/// Runs a command line as the whole of a process, and gives its exit status.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> Status {
    let arguments = with_squares_joined(arguments);
    let outcome = match grammar::program().try_get_matches_from(&arguments) {
        Ok(matches) => dispatch(&matches),
        Err(error) => mistakes::respond(&error, &arguments).map(|()| DONE),
    };
    outcome.unwrap_or_else(|error| console::report(&error))
}

/// The arguments, with an unquoted `--defect 2 3` or `--defect 2, 3` joined into one value.
fn with_squares_joined(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let is_number =
        |text: &OsString| text.to_string_lossy().trim_end_matches(',').parse::<u64>().is_ok();
    let mut joined = Vec::<OsString>::new();
    for argument in arguments {
        match &mut joined[..] {
            [.., flag, row]
                if (flag == "-d" || flag == "--defect")
                    && is_number(row)
                    && is_number(&argument) =>
            {
                row.extend([" ".into(), argument]);
            }
            _ => joined.push(argument),
        }
    }
    joined
}

/// Does what the arguments ask for.
fn dispatch(matches: &ArgMatches) -> Result<Status> {
    let host = &console::host();
    let recipes = match matches.subcommand() {
        Some(("completions", matches)) => return manual::completions(matches, grammar::program()),
        Some(("man", _)) => return manual::page(grammar::program()),
        Some(("run", matches)) => open_all(matches, host)?,
        _ => {
            let (recipe, matches) = grammar::chosen(matches)?;
            let recipe = flags::apply(recipe, matches, |_| true)?;
            if matches.get_flag(grammar::PRINT_RECIPE) {
                recipe.warnings_if_saved(host).iter().for_each(console::remark);
                return console::print(recipe.to_toml()?.as_bytes());
            }
            vec![recipe]
        }
    };
    signals::clean_up_when_killed();
    let ledger = &mut Ledger::default();
    for recipe in recipes {
        if let Some(rejection) = recipe.run_among(host, ledger)?.rejection() {
            return Ok(console::report(rejection));
        }
    }
    Ok(DONE)
}

/// Opens the recipes of `run`. All are read before any is run, so that a mistake in the last wastes no time.
fn open_all(matches: &ArgMatches, host: &Host) -> Result<Vec<Recipe>> {
    let paths = |id| -> Vec<&PathBuf> { matches.get_many(id).into_iter().flatten().collect() };
    let files = paths(grammar::RECIPES);
    let outputs = paths(grammar::REDIRECT);
    if files.len() > 1 && !outputs.is_empty() {
        return Err(Error::input("-o needs a single recipe")
            .hint("run each by itself, or leave -o out: each has its own `output`"));
    }
    let open = |file| {
        let mut recipe = flags::apply(Recipe::open(file, host)?, matches, flags::is_global)?;
        if let Some(root) = matches.get_one::<PathBuf>(grammar::ROOT) {
            recipe = recipe.root(root);
        }
        Ok(if outputs.is_empty() { recipe } else { recipe.redirect(&outputs) })
    };
    files.into_iter().map(open).collect()
}

//! The manual's tables of options are made from the declarations of the options and the commands.
//!
//! A table stands between `<!-- options: NAME -->` and `<!-- end -->`. The name is a heading, for
//! all of its options, or a command, for the options that have a meaning of their own there.

use std::{env, fs};

use triomino::front::{Declaration, Flags, Spelling, Syntax};
use triomino::{Command, Recipe};

use crate::support::{Sandbox, in_project};

const START: &str = "<!-- options: ";
const END: &str = "<!-- end -->";
/// With this variable set, the test writes the tables into the pages.
const REWRITE: &str = "TRIOMINO_REWRITE";

/// Spells an option as a flag, in Markdown.
struct Code;

impl Spelling for Code {
    fn option(&self, key: &str, value: Option<&str>) -> String {
        format!("`{}`", Flags.option(key, value))
    }

    fn command(&self, name: &str) -> String {
        format!("`{name}`")
    }
}

/// Every command but those that only gather others.
fn commands() -> Vec<Command> {
    let mut commands = Command::all();
    commands.retain(|command| !matches!(command, Command::Compose | Command::Handout));
    commands
}

fn first_word(command: Command) -> String {
    command.to_string().split(' ').next().unwrap().into()
}

/// Some commands' names. A family is named once, with its members unless they are all there.
fn names(some: &[Command]) -> String {
    let families = some.chunk_by(|&a, &b| first_word(a) == first_word(b));
    let name = |members: &[Command]| {
        let word = first_word(members[0]);
        let size = commands().into_iter().filter(|&other| first_word(other) == word).count();
        if members.len() == size {
            return word;
        }
        let last_word = |member: &Command| member.to_string()[word.len() + 1..].to_owned();
        let last_words: Vec<_> = members.iter().map(last_word).collect();
        format!("{word} ({})", last_words.join(", "))
    };
    families.map(name).collect::<Vec<_>>().join(", ")
}

/// Whether only `compose` takes an option. That command has no command line.
fn is_only_for_compose(option: &Declaration) -> bool {
    !commands().iter().any(|command| command.takes(option))
}

/// The commands that take an option, or those that do not if that is shorter.
fn takers(option: &Declaration) -> String {
    if is_only_for_compose(option) {
        return "compose".into();
    }
    let (with, without): (Vec<_>, Vec<_>) =
        commands().into_iter().partition(|command| command.takes(option));
    if without.is_empty() {
        return "all".into();
    }
    [names(&with), format!("all but {}", names(&without))]
        .into_iter()
        .min_by_key(String::len)
        .unwrap()
}

/// An option as it is typed.
fn usage(option: &Declaration) -> String {
    let key = &option.key;
    if option.is_recipe_only || is_only_for_compose(option) {
        return format!("`{key}`, in a recipe only");
    }
    let short = option.short.map(|letter| format!("`-{letter}`, ")).unwrap_or_default();
    let placeholder = option.placeholder.replace('|', "\\|");
    match (&option.syntax, option.implied) {
        (Syntax::Switch, _) => format!("{short}`--{key}`"),
        (_, Some(_)) => format!("{short}`--{key} [{placeholder}]`"),
        (_, None) => format!("{short}`--{key} {placeholder}`"),
    }
}

/// What an option does in a command, with the words that it takes and its default.
fn meaning(option: &Declaration, command: Command) -> String {
    let mut help = command.help(option).spelt(&Code);
    for sign in ["\\", "|", "$", "*", "<"] {
        help = help.replace(sign, &format!("\\{sign}"));
    }
    let (text, default) = help.split_once(" [default: ").unwrap_or((&help, ""));
    let mut meaning = format!("{text}.");
    if let Syntax::Words(words) = &option.syntax {
        meaning += &format!(" Values: `{}`.", words.join("`, `"));
    }
    if let Some(default) = default.strip_suffix(']') {
        meaning += &format!(" Default: {default}.");
    }
    meaning
}

/// What an option does in `draw`, or else in most of the commands that take it.
fn usual_meaning(option: &Declaration) -> String {
    if Command::Draw.takes(option) {
        return meaning(option, Command::Draw);
    }
    if is_only_for_compose(option) {
        return meaning(option, Command::Compose);
    }
    let takers = commands().into_iter().filter(|command| command.takes(option));
    let meanings: Vec<_> = takers.map(|command| meaning(option, command)).collect();
    let uses = |meaning: &&String| meanings.iter().filter(|other| other == meaning).count();
    meanings.iter().max_by_key(uses).unwrap().clone()
}

fn table_of_heading(name: &str) -> Option<String> {
    let mut rows = String::new();
    for option in Recipe::options() {
        if format!("{:?}", option.heading) == name {
            let cells = [usage(option), usual_meaning(option), takers(option)];
            rows += &format!("| {} |\n", cells.join(" | "));
        }
    }
    (!rows.is_empty())
        .then(|| format!("| Option | Meaning | Commands |\n| --- | --- | --- |\n{rows}"))
}

fn table_of_command(name: &str) -> String {
    let mut rows = String::new();
    for option in Recipe::options() {
        let is_taker = |command: &Command| first_word(*command) == name && command.takes(option);
        let own = commands().into_iter().find(is_taker).map(|command| meaning(option, command));
        if let Some(own) = own.filter(|own| *own != usual_meaning(option)) {
            rows += &format!("| {} | {own} |\n", usage(option));
        }
    }
    assert!(!rows.is_empty(), "`{name}` is no heading, and no command with meanings of its own");
    format!("| Option | Meaning in `{name}` |\n| --- | --- |\n{rows}")
}

fn with_fresh_tables(page: &str) -> String {
    let mut pieces = page.split(START);
    let mut fresh = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once(" -->").unwrap();
        let (_, after) = rest.split_once(END).unwrap();
        let table = table_of_heading(name).unwrap_or_else(|| table_of_command(name));
        fresh += &format!("{START}{name} -->\n\n{table}\n{END}{after}");
    }
    fresh
}

/// A page, with the same line ends on every system.
fn page(name: &str) -> String {
    fs::read_to_string(in_project("docs").join(name)).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_tables_of_options_are_fresh() {
    for name in Sandbox::files_under(&in_project("docs")) {
        let page = page(&name);
        let fresh = with_fresh_tables(&page);
        if page != fresh {
            assert!(
                env::var_os(REWRITE).is_some(),
                "docs/{name} is stale: run `{REWRITE}=1 cargo test option_tables`"
            );
            fs::write(in_project("docs").join(name), fresh).unwrap();
        }
    }
}

#[test]
fn every_heading_has_a_table() {
    let page = page("command-line.md");
    for option in Recipe::options() {
        let start = format!("{START}{:?} -->", option.heading);
        assert!(page.contains(&start), "`{}` needs a table that opens with {start}", option.key);
    }
}

//! The commands as `clap` sees them, with the words and examples of their help.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use clap_complete::Shell;

use super::flags;
use crate::error::Result;
use crate::option::Command;
use crate::option::command::{family, lectures};
use crate::recipe::Recipe;

pub const PRINT_RECIPE: &str = "print-recipe";
pub const RECIPES: &str = "recipes";
pub const REDIRECT: &str = "redirect";
pub const ROOT: &str = "root";
pub const SHELL: &str = "shell";
/// The second word of `explain` and `handout`.
const KIND: &str = "kind";

pub fn program() -> clap::Command {
    let commands = [draw(), steps(), explain(), batch(), sheet(), handout(), play(), check()];
    page("triomino", "Tile a chessboard that lacks a square with L-shaped triominoes, and draw it")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(flags::globals())
        .subcommands(commands)
        .subcommands([count(), lecture(), run(), completions(), man()])
        .after_help(
            "\
Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino explain induction -o proof.pdf
  triomino handout pencil --copies 28 -o class.pdf --key key.pdf
  triomino draw --help",
        )
}

/// The recipe that was named, with no options yet, and the arguments after its name.
pub fn chosen(mut matches: &ArgMatches) -> Result<(Recipe, &ArgMatches)> {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        matches = inner;
    }
    let kinds = matches.try_get_many::<String>(KIND).ok().flatten().into_iter().flatten();
    let kinds = Vec::from_iter(kinds.map(String::as_str)).join(",");
    Ok((Recipe::named(&format!("{} {kinds}", words.join(" ")))?, matches))
}

fn page(name: &'static str, about: &'static str) -> clap::Command {
    clap::Command::new(name).about(about)
}

/// Adds the flags of a recipe.
fn of_recipe(page: clap::Command, commands: &[Command]) -> clap::Command {
    let print = Arg::new(PRINT_RECIPE)
        .long(PRINT_RECIPE)
        .action(ArgAction::SetTrue)
        .help("Print this command as a recipe for `triomino run`, and do nothing else")
        .help_heading("How it runs");
    let globals = page.get_arguments().filter(|flag| flag.is_global_set());
    let globals = Vec::from_iter(globals.map(|flag| flag.get_id().clone()));
    // Headings come in the order of their flags, and `mut_arg` moves a flag to the end.
    let page = page.args(flags::of(commands)).arg(print);
    globals.iter().fold(page, |page, id| page.mut_arg(id, |flag| flag))
}

/// Its flags are made only if it is chosen: those of all commands cost more than a small figure.
fn command(name: &'static str, about: &'static str) -> clap::Command {
    page(name, about).defer(|page| {
        let commands = family(page.get_name());
        of_recipe(page, &commands)
    })
}

fn topic(name: &'static str, about: &'static str) -> clap::Command {
    page(name, about).defer(|page| {
        let mut commands = lectures();
        commands.retain(|command| command.to_string().ends_with(page.get_name()));
        of_recipe(page, &commands)
    })
}

fn kind(kinds: &[(&'static str, &'static str)]) -> Arg {
    let values = kinds.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    Arg::new(KIND).value_parser(PossibleValuesParser::new(values)).ignore_case(true)
}

fn draw() -> clap::Command {
    command("draw", "Draw one tiled board, as a figure or as data").after_help(
        "\
With no -o, it shows the board in colour on a terminal, and prints txt into a pipe.

Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino draw --defect b8 --width 1920 --height 1080 -o slide.png
  triomino draw --size 5 --defect 1,2 --unsolved --mark 'brace top: 5' -o question.svg
  triomino draw --size 9x12 --shuffle --seed 3 -o varied.svg
  triomino draw --order 10 --defect random --seed 7 -o large.png
  triomino draw --order 31 --window 1000000,2000000,64x64 -o part.png",
    )
}

fn steps() -> clap::Command {
    command("steps", "Show the tiles being laid: as panels, frames or an animation").after_help(
        "\
Examples:
  triomino steps --defect 2,5 --by level -o levels.png
  triomino steps --defect 2,5 -o steps.gif
  triomino steps --defect 2,5 --layout frames -o slides.pdf
  triomino steps --size 4 --labels number -o 'frames/step-{n:02}.svg'",
    )
}

fn explain() -> clap::Command {
    let figures = [
        ("pieces", "The tile in its four orientations"),
        ("base-cases", "The four 2×2 boards"),
        ("induction", "The board, its centre tile, and its quarters pulled apart"),
        ("rep-tile", "An L made of four smaller ones, again and again"),
        ("tree", "The tree of boards that the recursion visits"),
        ("recurrence", "That tree, with the count of each level and their sum"),
        ("blocks", "A rectangle cut into a core and blocks of 2×3 bricks [default board: 11×11]"),
        (
            "why",
            "The argument that a board has no tiling [default board: 5×5 with the defect at 1,2]",
        ),
    ];
    command("explain", "Draw a ready-made figure for the proof")
        .arg(kind(&figures).value_name("NAME").required(true))
        .after_help(
            "\
Examples:
  triomino explain induction --defect 1,5 -o induction.pdf
  triomino explain rep-tile --depth 2 -o rep-tile.svg
  triomino explain blocks --size 13x16 --defect 2,3 -o blocks.pdf
  triomino explain why --size 5 --defect 1,2 -o why.png",
        )
}

fn batch() -> clap::Command {
    command("batch", "Write a file for every position of the defect").after_help(
        "\
Examples:
  triomino batch --size 8 --width 300 -o boards --gallery boards/index.html
  triomino batch --size 5 --format svg,txt --template '{chess}.{ext}' -o five
  triomino batch --size 16 --shard 1/4 -o shared
  triomino batch --size 16 --resume -o shared",
    )
}

fn sheet() -> clap::Command {
    command("sheet", "Show every position of the defect: on one sheet, as a map, or as a tour")
        .after_help(
            "\
Each tiling stands at its defect's place. A pdf takes several pages if they would be too small,
and in a gif the defect tours the board.

Examples:
  triomino sheet --size 8 -o sheet.png -o tour.gif
  triomino sheet --size 5 --map -o works.svg
  triomino sheet --size 7 --map count -o counts.pdf",
        )
}

fn handout() -> clap::Command {
    let kinds = [
        ("cutout", "A blank board, and pieces to cut out at the same scale (the default)"),
        ("pencil", "Several blank boards to draw on"),
        ("unique", "Puzzles with exactly one solution"),
        ("which", "On which squares can the defect be?"),
        ("ladder", "From 2×2 through 4×4 to 8×8, towards the trick of the centre tile"),
        ("possible", "Which of these boards can be covered?"),
    ];
    command("handout", "Print puzzles for a class, with a key")
        .arg(kind(&kinds).value_name("KIND").value_delimiter(',').help(
            "The kind of puzzle. Several, with commas between them, make a booklet for each pupil",
        ))
        .after_help(
            "\
Examples:
  triomino handout --copies 28 -o class.pdf --key key.pdf
  triomino handout ladder,unique,possible --names class.csv --lang fr -o class.pdf --guide guide.pdf
  triomino handout cutout --size 4 --cell 25mm --copies 28 --duplex -o young.pdf
  triomino handout unique --difficulty hard --paper letter -o puzzle.pdf
  triomino handout cutout --defect 0,1 --cell 25mm -o laser.svg",
        )
}

fn play() -> clap::Command {
    command("play", "Write a page on which to drag the defect, or solve by hand").after_help(
        "\
The page is one file that needs no network or server.

Examples:
  triomino play -o puzzle.html
  triomino play --size 7 --defect 3,3 --theme dark --title 'Cover the board' -o seven.html",
    )
}

fn check() -> clap::Command {
    command("check", "Say whether tilings are valid, or list their faults").after_help(
        "\
The status is 2 if any file was not understood, else 1 if any is wrong, else 0.

Examples:
  triomino draw --size 8 --defect 0,1 -o class/tiling.txt
  triomino check class/tiling.txt -o checked.png
  triomino check class --size 8 --defect 0,1 --recursive --report marks.csv -o 'faults/{name}.png'
  ./my-program | triomino check -",
    )
}

fn count() -> clap::Command {
    command("count", "Print the exact number of tilings of a board").after_help(
        "\
Examples:
  triomino count --size 8 --defect 0,0
  triomino count --size 6x9",
    )
}

fn lecture() -> clap::Command {
    let topics = [
        topic("merge-sort", "The splitting and the merging of a list")
            .after_help("Examples:\n  triomino lecture merge-sort --values -3,8,1,8 -o sort.png"),
        topic("hanoi", "A tower of discs going from peg A to peg C")
            .after_help("Examples:\n  triomino lecture hanoi --discs 5 --overview -o idea.png"),
        topic("permutations", "The tree of choices that arranges some letters").after_help(
            "Examples:\n  triomino lecture permutations --of abc --prefix d -o tree.png",
        ),
        topic("queens", "Queens that do not attack each other")
            .after_help("Examples:\n  triomino lecture queens --size 4 --search -o search.png"),
    ];
    page("lecture", "Draw the other classic recursions in the same look")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(topics)
        .after_help(
            "\
With no -o, each prints txt.

Examples:
  triomino lecture merge-sort --values 5,-2,9,1,7 -o sort.pdf
  triomino lecture hanoi --discs 4 -o hanoi.gif
  triomino lecture permutations --of abc -o choices.svg
  triomino lecture queens --size 6 --all -o queens.png",
        )
}

fn run() -> clap::Command {
    let path = |id| {
        let path = Arg::new(id).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::AnyPath);
        path.action(ArgAction::Append)
    };
    let recipes = path(RECIPES).value_name("FILE").required(true);
    let redirect = path(REDIRECT).short('o').long("output").value_name("PATH");
    let root = path(ROOT).action(ArgAction::Set).long(ROOT).value_name("DIR");
    let root =
        root.help("Lets recipes take class lists and boards from anywhere under this folder");
    page("run", "Run recipes: commands that are saved as TOML files")
        .arg(recipes.help("A recipe; - is standard input. They run in order, until one fails"))
        .arg(redirect.help("Replaces the output of a single recipe").help_heading("Where it goes"))
        .arg(root.help_heading("What it may read"))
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

//! `completions` and `man`: the command line, described for shells and for people.

use clap::{ArgMatches, Command};
use clap_complete::Shell;

use super::console::{Status, print};
use super::grammar::SHELL;
use crate::error::Result;

/// Prints the script that completes command lines in a shell.
pub fn completions(matches: &ArgMatches, mut cli: Command) -> Result<Status> {
    let shell = matches.get_one(SHELL).copied().unwrap_or(Shell::Bash);
    // `generate` panics on a failed write, so it gets a writer that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "triomino", &mut script);
    print(&script)
}

const EXIT_STATUS: &str = "\
.SH EXIT STATUS
.TP\n0\nDone, or the answer is yes.
.TP\n1\nThe answer is no: there is no tiling, or the tiling checked is wrong.
.TP\n2\nAnything else: bad input, a limit, a failed write, a search that gave up.
.TP\n130\nInterrupted.
";

/// Prints the manual page. It holds every command, so there is one file to install.
pub fn page(cli: Command) -> Result<Status> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let mut page = Vec::new();
    let top = clap_mangen::Man::new(cli.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    for command in cli.get_subcommands() {
        page.extend(section(command, "")?.bytes());
        for inner in command.get_subcommands() {
            page.extend(section(inner, command.get_name())?.bytes());
        }
    }
    page.extend(EXIT_STATUS.bytes());
    print(&page)
}

/// A command's own page, with its sections made subsections.
fn section(command: &Command, parent: &str) -> Result<String> {
    let man = clap_mangen::Man::new(command.clone());
    let mut body = Vec::new();
    man.render_description_section(&mut body)?;
    man.render_synopsis_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let body =
        String::from_utf8_lossy(&body).replace(".SH DESCRIPTION\n", "").replace(".SH", ".SS");

    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = help.replace("Examples:\n", "").replace('\\', "\\e").replace('-', "\\-");
    let name = format!("{parent} {}", command.get_name()).trim().to_uppercase();
    Ok(format!(".SH \"TRIOMINO {name}\"\n{body}.SS Examples\n.nf\n{examples}\n.fi\n"))
}

//! Makes a puzzle for each pupil of a list, and the key, in memory.

use triomino::choice::{Difficulty, PaperSize};
use triomino::{Command, Error, Host, Recipe, Style};

fn main() -> Result<(), Error> {
    let report = Recipe::new(Command::HandoutUnique)
        .names_text("Pupil One\nPupil Two\nPupil Three")
        .difficulty(Difficulty::Easy)
        .paper(PaperSize::Letter)
        .style(Style::new().title("Friday's puzzle"))
        .output("class.pdf")
        .key("key.pdf")
        .run(&Host::memory())?;

    report.remarks().iter().for_each(|remark| println!("{remark}"));
    for (name, bytes) in report.files() {
        println!("{}: {} bytes, ready to send or save", name.display(), bytes.len());
    }
    Ok(())
}

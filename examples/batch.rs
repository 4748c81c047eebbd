//! Draws every position of the defect into `boards/`, shows its progress, and gives up after a
//! minute. Run again, it draws only what is missing.

use std::time::{Duration, Instant};

use triomino::{Command, Error, Format, Host, Length, Recipe, Style};

fn main() -> Result<(), Error> {
    let start = Instant::now();
    let host = Host::disk()
        .on_progress(|done, total| eprint!("\r{done} of {total}"))
        .cancel_when(move || start.elapsed() > Duration::from_secs(60));

    let report = Recipe::new(Command::Batch)
        .size(16, 16)
        .format(Format::Png)
        .format(Format::Svg)
        .style(Style::new().width(Length::px(300)))
        .output("boards")
        .gallery("boards/index.html")
        .resume(true)
        .run(&host)?;

    report.remarks().iter().for_each(|remark| eprintln!("\r{remark}"));
    Ok(())
}

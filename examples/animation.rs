//! Animates the recursion to `board.gif`, and prints the recipe file that does the same.

use std::time::Duration;

use triomino::choice::{Labels, Theme};
use triomino::{Command, Error, Host, Length, Recipe, Style};

fn main() -> Result<(), Error> {
    let recipe = Recipe::new(Command::Steps)
        .defect((2, 5))
        .delay(Duration::from_millis(400))
        .style(Style::new().theme(Theme::Dark).labels(Labels::Number).width(Length::px(600)))
        .output("board.gif");
    recipe.run(&Host::disk())?;
    print!("{}", recipe.to_toml()?);
    Ok(())
}

//! The dark twins of a product's pictures, for the theme `auto`.
//!
//! A figure settles its colours as it is built. So the command is run once more with the theme `dark`,
//! which also makes sure that the twin is just what that theme gives. A figure of one board needs
//! no second run, since `export::prepare` makes its twin.

use super::target::Target;
use super::{Context, Plan, Product};
use crate::error::Result;
use crate::export::Format;
use crate::style::Theme;

/// Makes a product with a command's function, and gives a dark twin to each picture that can use one.
pub fn with_twins(
    plan: &Plan,
    cx: &mut Context,
    make: impl Fn(&Plan, &mut Context) -> Result<Product>,
) -> Result<Product> {
    let Some(dark_plan) = dark_plan(plan) else { return make(plan, cx) };
    cx.files.keep_what_is_read();
    let mut product = make(plan, cx)?;
    let twins = cx.without_remarks(|cx| make(&dark_plan, cx))?.pictures;
    product.add_dark_twins(&twins)?;
    Ok(product)
}

/// The plan in the dark theme, if it has the theme `auto` and a target that can turn dark.
fn dark_plan(plan: &Plan) -> Option<Plan> {
    let can_turn_dark = |target: &Target| target.format().is_some_and(Format::can_turn_dark);
    let style = plan.style.dark_twin().filter(|_| plan.targets.iter().any(can_turn_dark))?;
    let mut dark = Plan { style, ..plan.clone() };
    let background = dark.style.inks().background;
    for part in &mut dark.parts {
        if part.style.look.theme() == Theme::Auto {
            part.style.look.theme = Some(Theme::Dark);
        }
        part.style = part.style.clone().background(background);
    }
    Some(dark)
}

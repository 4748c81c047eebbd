//! The groups of measurements, each of which prints a few rows.

mod bulk;
mod peers;
mod pictures;
mod reading;
mod slides;
mod solving;

use std::io;

type Group = fn() -> io::Result<()>;

/// Every group by its name, in the order in which they run.
pub const GROUPS: &[(&str, Group)] = &[
    ("png", pictures::png),
    ("svg", pictures::svg),
    ("batch", bulk::batch),
    ("window", pictures::window),
    ("rectangle", pictures::rectangle),
    ("search", solving::search),
    ("rooms", solving::rooms),
    ("count", solving::count),
    ("check", reading::grading),
    ("labels", pictures::labels),
    ("marks", pictures::marks),
    ("animation", slides::animation),
    ("gif", slides::gif),
    ("handout", bulk::handout),
    ("school", bulk::school),
    ("lecture", slides::lecture),
    ("talk", slides::talk),
    ("cliffs", bulk::cliffs),
    ("limits", reading::limits),
    ("typst", peers::typst),
    ("release", peers::release),
];

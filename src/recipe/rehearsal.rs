//! A run that writes nothing, and keeps what it would have written to be looked at.

use serde::Serialize;

use super::Report;
use super::product::Findings;
use crate::batch::Forecast;
use crate::error::{Error, Result};
use crate::export::{Picture, Preview};
use crate::host::{Host, Job};
use crate::style::{Background, Style};

/// All that a run has made, kept so that a front end can show it.
#[derive(Default)]
pub struct Rehearsal {
    /// What the run said and printed.
    pub report: Report,
    /// What `check` found.
    pub findings: Option<Findings>,
    /// What a batch would come to. If it would be refused, the report has the rejection.
    pub forecast: Option<Forecast>,
    /// The colours of the recipe's style.
    pub colours: StyleColours,
    /// The pictures, in the order of the outputs, and then any key and guide.
    pub(super) pictures: Vec<Picture>,
}

/// The colours that a front end's pickers start from, each as `#rrggbb`.
#[derive(Default, Serialize)]
pub struct StyleColours {
    palette: Vec<String>,
    defect: String,
    /// `None` if the background is transparent.
    background: Option<String>,
}

impl StyleColours {
    /// A colour that the user has set is given as it is, even if the theme would replace it.
    pub(super) fn of(style: &Style) -> Self {
        let look = &style.look;
        let inks = style.inks();
        let palette = look.palette.as_ref().unwrap_or(&inks.palette);
        let background = look.background.map_or(inks.background, |Background(colour)| colour);
        Self {
            palette: palette.0.iter().map(ToString::to_string).collect(),
            defect: look.defect_colour.unwrap_or(inks.defect).to_string(),
            background: background.map(|colour| colour.to_string()),
        }
    }
}

impl From<Report> for Rehearsal {
    fn from(report: Report) -> Self {
        Self { report, ..Self::default() }
    }
}

impl Rehearsal {
    /// The alt text of its first picture.
    pub fn alt(&self) -> Option<&str> {
        self.pictures.first().map(Picture::alt)
    }

    /// One page of one of its pictures, in the format that a browser shows soonest.
    pub fn preview(&self, picture: usize, page: usize, host: &Host) -> Result<Preview> {
        self.picture(picture)?.preview(page, false, &Job::new(host))
    }

    /// One page of its first picture, which must have been meant for an SVG.
    pub fn svg(&self, page: usize, host: &Host) -> Result<Preview> {
        self.picture(0)?.preview(page, true, &Job::new(host))
    }

    fn picture(&self, nth: usize) -> Result<&Picture> {
        self.pictures.get(nth).ok_or_else(|| Error::input("there is no picture"))
    }

    /// The number of pages in all its pictures together.
    pub fn pages(&self) -> usize {
        self.pictures.iter().map(Picture::len).sum()
    }
}

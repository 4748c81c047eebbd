//! What a figure says: its title, its captions, its legend and its alt text.
//!
//! The user's words replace the figure's own. In them, `{n}` stands for the index of a part, and
//! `{row}`, `{col}` and `{chess}` for the figure's subject.

use super::text_set::TextSet;
use crate::error::{Error, Result};
use crate::figure::series::Series;
use crate::language::{say, sentences};
use crate::layout::Design;
use crate::message::catalogued;
use crate::notation::template;
use crate::option::Key;
use crate::scene::text::Prose;
use crate::style::Letters;

/// All the text of a figure, measured.
pub struct Wording {
    pub titles: TextSet,
    pub captions: TextSet,
    pub legends: TextSet,
    /// The alt text of the whole figure.
    pub alt: String,
}

/// The words under a figure's pictures, before they are measured.
pub struct Captions {
    /// A caption for each part, or none at all.
    pub of_parts: Vec<Prose>,
    /// The sentence under the whole figure, which may be blank.
    pub legend: Prose,
}

impl Wording {
    /// The text of a series. The captions of panels start with their labels. A `legend` replaces the
    /// figure's own.
    pub fn new(
        series: &dyn Series,
        design: &Design,
        are_panels: bool,
        legend: Option<&str>,
    ) -> Result<Self> {
        let mut captions = Captions::new(series, design, are_panels)?;
        if let Some(legend) = legend {
            let legend = user_text(legend, None, series, design);
            captions.legend = legend.map_err(|error| error.about(Key::CAPTION))?;
        }
        if are_panels {
            let style = design.style.words.letters();
            let lettered = |(index, caption): (usize, Prose)| caption.after(&label(index, style));
            captions.of_parts = captions.of_parts.into_iter().enumerate().map(lettered).collect();
        }
        Self::with_captions(captions, series, design, are_panels)
    }

    /// The title and the alt text of a series, with exactly these captions.
    pub fn with_captions(
        captions: Captions,
        series: &dyn Series,
        design: &Design,
        are_panels: bool,
    ) -> Result<Self> {
        let words = &design.style.words;
        let has_frames = !are_panels && series.len() > 1;
        let differs_by_frame = |text: &str| has_frames && has_part_number(text, design);

        let title = words.title.as_deref().unwrap_or_default();
        let titles = if differs_by_frame(title) {
            (0..series.len()).map(|frame| user_text(title, Some(frame), series, design)).collect()
        } else {
            user_text(title, None, series, design).map(|title| vec![title])
        };
        let titles = titles
            .and_then(|titles| TextSet::new(titles, &design.font))
            .map_err(|error| error.about(Key::TITLE))?;

        let of_parts = TextSet::new(captions.of_parts, &design.font)?;
        let alt = match words.alt.as_deref() {
            Some(alt) if !differs_by_frame(alt) => user_text(alt, None, series, design)
                .map_err(|error| error.about(Key::ALT))?
                .plain_text(),
            _ => series.describe(),
        };
        let legends = TextSet::new([captions.legend], &design.font)?;
        Ok(Self { titles, captions: of_parts, legends, alt })
    }

    /// Whether there is a title, a caption or a legend.
    pub fn has_visible_text(&self) -> bool {
        !self.titles.is_empty() || !self.captions.is_empty() || !self.legends.is_empty()
    }

    /// The alt text of one of several frames.
    pub fn alt_of_frame(
        &self,
        frame: usize,
        series: &dyn Series,
        design: &Design,
    ) -> Result<String> {
        if let Some(alt) = &design.style.words.alt {
            let alt = user_text(alt, Some(frame), series, design)?.plain_text();
            return Ok(match series.narrate_part(frame) {
                Some(account) => sentences([alt, account]),
                None => alt,
            });
        }
        if let Some(alt) = series.describe_part(frame) {
            return Ok(alt);
        }
        let caption = match self.captions.get(frame) {
            Some(shown) => shown.plain_text(),
            None => series.caption(frame).plain_text(),
        };
        let id = if caption.is_empty() { "frame" } else { "frame-captioned" };
        let which = say!(design.language, id, number = frame.to_string(), caption = caption);
        Ok(sentences([self.alt.clone(), which]))
    }
}

impl Captions {
    /// The user's captions if there are any, and otherwise the figure's own.
    pub fn new(series: &dyn Series, design: &Design, are_panels: bool) -> Result<Self> {
        let words = &design.style.words;
        if let Some(given) = &words.captions {
            let given = given.split(words.math());
            return Self::given(&given, series, design).map_err(|error| error.about(Key::CAPTIONS));
        }
        let of_parts = if are_panels || series.has_captions_as_frames() {
            (0..series.len()).map(|part| series.caption(part)).collect()
        } else {
            Vec::new()
        };
        Ok(Self { of_parts, legend: series.legend() })
    }

    /// The user gives a caption for each part, or a single text. That is repeated under every part
    /// if it has `{n}`, and is otherwise the legend.
    fn given(given: &[String], series: &dyn Series, design: &Design) -> Result<Self> {
        let texts = match given {
            [legend] if !has_part_number(legend, design) => {
                let legend = user_text(legend, None, series, design)?;
                return Ok(Self { of_parts: Vec::new(), legend });
            }
            [repeated] => vec![repeated; series.len()],
            all if all.is_empty() || all.len() == series.len() => all.iter().collect(),
            all => {
                return Err(Error::input(catalogued!(
                    "caption-count",
                    count = all.len(),
                    parts = series.len()
                ))
                .hint(catalogued!("caption-count-hint")));
            }
        };
        let mut of_parts = Vec::new();
        for (part, text) in texts.into_iter().enumerate() {
            of_parts.push(user_text(text, Some(part), series, design)?);
        }
        Ok(Self { of_parts, legend: "".into() })
    }
}

/// A user's text for the whole figure or for one of its parts, with its placeholders filled in.
pub fn user_text(
    text: &str,
    part: Option<usize>,
    series: &dyn Series,
    design: &Design,
) -> Result<Prose> {
    design.prose(text, |text| {
        let numbered = template::fill(text, |key| match part {
            Some(part) if key == "n" => Some(Ok(part.to_string())),
            _ => None,
        })?;
        template::for_square(&numbered, series.subject())
    })
}

/// Whether a user's text has `{n}` outside its formulas.
fn has_part_number(text: &str, design: &Design) -> bool {
    let mut has_number = false;
    let parsed = design.prose(text, |outside_formulas| {
        has_number |= template::placeholders(outside_formulas).any(|key| key == "n");
        Ok(String::new())
    });
    parsed.is_ok() && has_number
}

/// What stands before the words of the panel of some index, such as "(a) ".
pub fn label(index: usize, style: Letters) -> String {
    match style {
        Letters::Lower => format!("({}) ", letters(index)),
        Letters::None => String::new(),
    }
}

/// The letters that stand for an index: a, b, ..., z, aa, ab, ...
pub fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

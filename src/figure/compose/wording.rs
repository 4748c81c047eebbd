//! What a figure says: its title, its captions, its legend and its alt text.

use kurbo::Size;

use crate::error::{Error, Result};
use crate::figure::series::Series;
use crate::language::{say, sentences};
use crate::layout::{Design, Frame, Paragraph};
use crate::notation::template;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::words::counted;

pub struct Wording {
    pub titles: Alike,
    pub captions: Alike,
    pub legends: Alike,
    pub alt: String,
}

/// A text for each part, or one for all, or none. Each gets the room that the largest needs.
pub struct Alike {
    all: Vec<Paragraph>,
    /// Those that take the most room, which are enough to measure.
    largest: Vec<usize>,
}

impl Alike {
    fn new(texts: impl IntoIterator<Item = Result<Prose>>, design: &Design) -> Result<Self> {
        /// For speed, only so many of the longest are measured, and the one with the widest word.
        const MEASURED: usize = 100;
        let set = |text: Result<Prose>| Paragraph::new(&design.font, text?);
        let mut all = texts.into_iter().map(set).collect::<Result<Vec<_>>>()?;
        Paragraph::level(&mut all);
        let mut areas =
            Vec::from_iter(all.iter().map(|text| text.size(1.0, f64::MAX).area()).zip(0..));
        areas.sort_by(|a, b| b.0.total_cmp(&a.0));
        let inked = areas.into_iter().filter(|&(area, _)| area > 0.0);
        let mut inked = inked.map(|(_, nth)| nth);
        let mut largest = Vec::from_iter(inked.by_ref().take(MEASURED));
        let word = |&nth: &usize| all[nth].size(1.0, 0.0).width;
        largest.extend(inked.max_by(|a, b| word(a).total_cmp(&word(b))));
        Ok(Self { all, largest })
    }

    pub fn is_empty(&self) -> bool {
        self.largest.is_empty()
    }

    pub fn get(&self, part: usize) -> Option<&Paragraph> {
        self.all.get(part).or(self.all.first()).filter(|_| !self.is_empty())
    }

    pub fn size(&self, size: f64, width: f64) -> Size {
        self.largest.iter().map(|&nth| self.all[nth].size(size, width)).fold(Size::ZERO, Size::max)
    }

    pub fn most_wraps(&self, size: f64, width: f64) -> usize {
        self.largest.iter().map(|&nth| self.all[nth].wraps(size, width)).max().unwrap_or(0)
    }

    /// A part's text in the room of the largest, or with no part just that room.
    pub fn frame(&self, part: Option<usize>, size: f64, width: f64) -> Frame {
        let text =
            part.and_then(|part| self.get(part)).map(|text| text.frame(size, width, Align::Centre));
        text.unwrap_or_default().within(self.size(size, width), Align::Centre)
    }
}

/// A user's text for the whole figure, or for one of its parts.
pub fn own(text: &str, part: Option<usize>, series: &dyn Series, design: &Design) -> Result<Prose> {
    design.prose(text, |text| {
        let numbered =
            template::fill(text, |key| part.filter(|_| key == "n").map(|n| Ok(n.to_string())))?;
        template::for_square(&numbered, series.subject())
    })
}

fn is_numbered(text: &str, design: &Design) -> bool {
    let mut has_number = false;
    let look = |text: &str| {
        has_number |= template::placeholders(text).any(|key| key == "n");
        Ok(String::new())
    };
    design.prose(text, look).is_ok() && has_number
}

impl Wording {
    pub fn new(series: &dyn Series, design: &Design, are_panels: bool) -> Result<Self> {
        let (captions, legend) = captions(series, design, are_panels)?;
        let lettered = |(nth, caption): (usize, Prose)| {
            if are_panels { caption.after(&format!("({}) ", letters(nth))) } else { caption }
        };
        let captions = captions.into_iter().enumerate().map(lettered).collect();
        Self::with(captions, legend, series, design, are_panels)
    }

    /// With these words below, in place of the usual ones.
    pub fn with(
        captions: Vec<Prose>,
        legend: Prose,
        series: &dyn Series,
        design: &Design,
        are_panels: bool,
    ) -> Result<Self> {
        let words = &design.style.words;
        let title = words.title.as_deref().unwrap_or_default();
        let is_for_each = |text: &str| !are_panels && series.len() > 1 && is_numbered(text, design);
        let frames = if is_for_each(title) {
            Vec::from_iter((0..series.len()).map(Some))
        } else {
            vec![None]
        };
        let titles = frames.into_iter().map(|frame| own(title, frame, series, design));
        let titles = Alike::new(titles, design).map_err(|error| error.about("title"))?;

        let captions = Alike::new(captions.into_iter().map(Ok), design)?;
        let alt = match words.alt.as_ref().filter(|alt| !is_for_each(alt.as_str())) {
            Some(alt) => {
                own(alt, None, series, design).map_err(|error| error.about("alt"))?.plain_text()
            }
            None => series.describe(),
        };
        Ok(Self { titles, captions, legends: Alike::new([Ok(legend)], design)?, alt })
    }

    pub fn alt_of_frame(
        &self,
        frame: usize,
        series: &dyn Series,
        design: &Design,
    ) -> Result<String> {
        if let Some(alt) = &design.style.words.alt {
            return own(alt, Some(frame), series, design).map(|alt| alt.plain_text());
        }
        if let Some(alt) = series.describe_part(frame) {
            return Ok(alt);
        }
        let caption = self.captions.get(frame).map(Paragraph::plain_text);
        let caption = caption.unwrap_or_else(|| series.caption(frame).plain_text());
        let id = if caption.is_empty() { "frame" } else { "frame-captioned" };
        Ok(sentences([
            self.alt.clone(),
            say!(design.language, id, number = frame.to_string(), caption = caption),
        ]))
    }
}

/// The caption of each part, if they have any, and the legend under them all.
pub fn captions(
    series: &dyn Series,
    design: &Design,
    are_panels: bool,
) -> Result<(Vec<Prose>, Prose)> {
    let words = &design.style.words;
    let Some(given) = words.captions.as_ref().map(|captions| captions.split(words.math())) else {
        let parts = if are_panels || series.captions_frames() { series.len() } else { 0 };
        return Ok(((0..parts).map(|nth| series.caption(nth)).collect(), series.legend()));
    };
    own_captions(&given, series, design).map_err(|error| error.about("captions"))
}

fn own_captions(
    given: &[String],
    series: &dyn Series,
    design: &Design,
) -> Result<(Vec<Prose>, Prose)> {
    let texts = match given {
        [only] if !is_numbered(only, design) => {
            return Ok((Vec::new(), own(only, None, series, design)?));
        }
        [each] => vec![each; series.len()],
        all if all.is_empty() || all.len() == series.len() => all.iter().collect(),
        all => {
            let (given, parts) = (all.len(), counted(series.len() as u64, "part"));
            return Err(Error::input(format!(
                "--captions gives {given}, and this figure has {parts}"
            ))
            .hint("give one for each part, with | between them, or one for the whole"));
        }
    };
    let captions =
        texts.into_iter().enumerate().map(|(nth, text)| own(text, Some(nth), series, design));
    Ok((captions.collect::<Result<_>>()?, "".into()))
}

/// a, b, ..., z, aa, ab, ...
pub fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

//! Figures that follow each other as slides. Each is fitted to the slide by itself.

use std::sync::Arc;
use std::time::Duration;

use super::{Composition, FINAL_PAUSE, check_count};
use crate::error::Result;
use crate::language::sentences;
use crate::scene::{Document, Extent, Metadata, Page, Passage};

/// Each slide has alt text of its own, so that of the whole talk need only begin it.
const MOST_DESCRIBED: usize = 3;

/// The pages of several figures, which all have one size.
pub struct Talk {
    /// Each figure, with the index of its first slide. There is at least one.
    figures: Vec<(usize, Arc<Composition>)>,
    len: usize,
    /// The talk's own title, or else that of its first figure.
    title: String,
    alt: String,
    /// How long an animation shows each slide, if the user has said.
    delay: Option<Duration>,
}

impl Talk {
    /// A talk of at least one figure. By default its alt text is that of its first few figures.
    pub fn new(
        figures: Vec<Arc<Composition>>,
        title: Option<String>,
        alt: Option<String>,
    ) -> Result<Self> {
        let title = title.unwrap_or_else(|| figures[0].metadata().title);
        let alt = alt.unwrap_or_else(|| {
            sentences(figures.iter().take(MOST_DESCRIBED).map(|figure| figure.alt().to_owned()))
        });
        let mut talk = Self { figures: Vec::new(), len: 0, title, alt, delay: None };
        for figure in figures {
            let first = talk.len;
            talk.len += figure.len();
            talk.figures.push((first, figure));
        }
        check_count(talk.len)?;
        Ok(talk)
    }

    /// This talk with every slide shown equally long. By default, each figure has its own pace.
    pub fn paced(self, delay: Option<Duration>) -> Self {
        Self { delay, ..self }
    }

    /// A slide with the talk's own delay, if it has one.
    fn at_pace(&self, page: Page, slide: usize) -> Page {
        let pause = if slide + 1 == self.len { FINAL_PAUSE } else { Duration::ZERO };
        Page { duration: self.delay.map_or(page.duration, |delay| delay + pause), ..page }
    }

    /// The figure that a slide belongs to, and the slide's index among its pages.
    fn figure_at(&self, slide: usize) -> (&Composition, usize) {
        let begun = self.figures.partition_point(|&(first, _)| first <= slide);
        let (first, figure) = &self.figures[begun - 1];
        (figure, slide - first)
    }
}

impl Document for Talk {
    fn len(&self) -> usize {
        self.len
    }

    fn extent(&self) -> Extent {
        self.figure_at(0).0.extent()
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    /// Each figure that has a new title gets a bookmark.
    fn metadata(&self) -> Metadata {
        let mut bookmarks = Vec::new();
        for (first, figure) in &self.figures {
            if let Some(title) = figure.layout.wording.titles.get(0) {
                bookmarks.push((title.plain_text(), *first));
            }
        }
        bookmarks.dedup_by(|later, earlier| later.0 == earlier.0);
        Metadata { title: self.title.clone(), bookmarks }
    }

    fn squares(&self) -> u64 {
        self.figures.iter().map(|(_, figure)| figure.squares()).max().unwrap_or(0)
    }

    fn total_squares(&self) -> u64 {
        self.figures.iter().map(|(_, figure)| figure.total_squares()).fold(0, u64::saturating_add)
    }

    fn page(&self, index: usize) -> Result<Page> {
        let (figure, page) = self.figure_at(index);
        Ok(self.at_pace(figure.page(page)?, index))
    }

    fn page_with_passages(&self, index: usize) -> Result<(Page, Option<Vec<Passage>>)> {
        let (figure, page) = self.figure_at(index);
        let (page, passages) = figure.page_with_passages(page)?;
        Ok((self.at_pace(page, index), passages))
    }
}

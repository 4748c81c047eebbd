//! The headers of a run of pages, such as a worksheet or the guide.
//!
//! When the teacher has set the size of the text, the instructions may take more than one page, and
//! later pages have only a line for the title and the number.

use std::sync::Arc;

use super::fields;
use super::flow::{Block, Flow, Space};
use super::page::{self, GAP_ABOVE_EXAMPLE, Header, Page};
use super::paper::Paper;
use crate::error::Result;
use crate::layout::{Frame, Px};
use crate::scene::text::Prose;

pub struct Headers {
    /// The headers of the pages that the instructions fill, before the body starts.
    leading: Vec<Arc<Header>>,
    /// The header of the page on which the body starts.
    first: Arc<Header>,
    later: Arc<Header>,
}

impl Headers {
    /// The headers of the worksheet of the pupil with this name.
    pub fn of_worksheet(
        paper: &Paper,
        title: Prose,
        instructions: Prose,
        example: Frame,
        name: &str,
    ) -> Result<Self> {
        if !paper.design.has_text_size() {
            let first = Header::of_worksheet(paper, title.clone(), instructions, example)?;
            let later = Header::text_only(paper, title, "".into())?;
            return Ok(Self { leading: Vec::new(), first, later });
        }
        let field_height = fields::height(paper, name)?;
        let first = Header::new(paper, page::title(paper, title.clone(), true)?, field_height)?;
        let later = Header::new(paper, page::running_title(paper, title, true)?, None)?;
        Self::flowing(paper, &first, later, instructions, example)
    }

    /// The headers of pages that belong to no pupil. At the default size, the text stands on each.
    pub fn of_text(paper: &Paper, title: Prose, text: Prose) -> Result<Self> {
        if !paper.design.has_text_size() {
            let first = Header::text_only(paper, title, text)?;
            return Ok(Self { leading: Vec::new(), later: first.clone(), first });
        }
        let first = Header::new(paper, page::title(paper, title.clone(), false)?, None)?;
        let later = Header::new(paper, page::running_title(paper, title, false)?, None)?;
        Self::flowing(paper, &first, later, text, Frame::default())
    }

    /// These headers, with nothing under the title on later pages.
    pub fn with_text_once(self) -> Self {
        Self { later: Arc::new(self.later.with_instructions(Frame::default())), ..self }
    }

    /// Pours a text and an example under headers that have no instructions yet.
    fn flowing(
        paper: &Paper,
        first: &Header,
        later: Header,
        text: Prose,
        example: Frame,
    ) -> Result<Self> {
        let mut flow = Flow::new(paper, Space { first: first.body, later: later.body });
        flow.add(Px::ZERO, [Block::text(paper, text, 1.0, Px(first.body.width), usize::MAX)?])?;
        if example.height() > Px::ZERO {
            flow.add(paper.growth * paper.px(GAP_ABOVE_EXAMPLE), [Block::Whole(example)])?;
        }
        let mut frames = flow.finish().into_iter();
        let mut leading = Vec::new();
        let mut last = Arc::new(first.with_instructions(frames.next().unwrap_or_default()));
        for frame in frames {
            leading.push(std::mem::replace(&mut last, Arc::new(later.with_instructions(frame))));
        }
        Ok(Self { leading, first: last, later: Arc::new(later) })
    }

    /// The room that the headers leave for the body.
    pub fn space(&self) -> Space {
        Space { first: self.first.body, later: self.later.body }
    }

    /// How many pages come before the one on which the body starts.
    pub fn pages_before_body(&self) -> usize {
        self.leading.len()
    }

    /// All the pages, with bodies that were laid out in [`Self::space`].
    pub fn pages(&self, paper: &Arc<Paper>, alt: &str, bodies: Vec<Frame>) -> Vec<Page> {
        let leading = self.leading.iter().map(|header| (header, Frame::default()));
        let headers = std::iter::once(&self.first).chain(std::iter::repeat(&self.later));
        let page = |(header, body)| Page::new(paper, header, alt, body);
        leading.chain(headers.zip(bodies)).map(page).collect()
    }
}

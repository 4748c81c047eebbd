//! The teacher's guide, fitted to the kinds of sheet in a lesson.

use std::sync::Arc;

use super::lesson::Lesson;
use super::paper::{Leaf, Paper, SMALL};
use super::{Kind, Set};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::{Figure, Series, explain};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Scale, Span, flow};
use crate::scene::text::Prose;
use crate::scene::{Align, Document, Metadata};
use crate::tile::Tiling;

/// Against the size of the pupils' text.
const TEXT: f64 = 0.92;
const HEADING: f64 = 1.15;
const BETWEEN_SECTIONS: Span = Span::ems(1.1);
const BETWEEN_ITEMS: Span = Span::ems(0.2);
const INDENT: Span = Span::ems(1.6);
const SQUARE: Span = Span::mm(4.0);
/// In squares: the width that the three boards of the proof need, with the room around them.
const PROOF_WIDTH: f64 = 36.0;
/// In minutes.
const OPENING: u32 = 5;
const CLOSING: u32 = 10;

impl Set {
    /// The id of its hints, and the minutes that it takes.
    fn guidance(&self) -> (&'static str, u32) {
        match self.handout.kind {
            // Hints on how to cover it would give the answer away, or mislead.
            _ if self.handout.is_unsolved => ("hints-possible", 15),
            Kind::Cutout => ("hints-cutout", 20),
            Kind::Pencil => ("hints-pencil", 15),
            Kind::Unique => ("hints-unique", 10),
            Kind::Which => ("hints-which", 20),
            Kind::Ladder => ("hints-ladder", 20),
            Kind::Possible => ("hints-possible", 15),
        }
    }

    /// Its usual title, since the teacher's own may be that of every sheet.
    fn name(&self) -> String {
        say!(self.handout.language(), self.handout.usual_title(self.first().len()))
    }
}

impl Lesson {
    pub fn guide(&self, job: &Job) -> Result<Arc<dyn Document>> {
        let (paper, language) = (&self.paper, &self.paper.design.language);
        let (title, lesson) = (say!(language, "guide"), self.title()?);
        let header = paper.heading(title.as_str().into(), lesson.as_str().into())?;
        let column = Column { paper, width: header.body.width };
        let sections = [self.plan(column)?, self.hints(column)?, self.mathematics(column, job)?];
        let pages = flow::pages(
            sections.into_iter().flatten(),
            header.body.height,
            paper.px(BETWEEN_SECTIONS),
        );
        let leaves =
            pages.into_iter().map(|body| Some(Leaf::new(paper, header.clone(), &title, body)));
        Ok(self.bound(
            leaves.collect(),
            Metadata { title: format!("{title} – {lesson}"), bookmarks: Vec::new() },
            title,
        ))
    }

    fn has(&self, kind: Kind) -> bool {
        self.sets.iter().any(|set| set.handout.kind == kind)
    }

    /// The aim, the materials and the timing.
    fn plan(&self, column: Column) -> Result<Vec<Frame>> {
        let language = &self.paper.design.language;
        let scissors = self.has(Kind::Cutout).then_some("guide-scissors");
        let materials =
            sentences(["guide-pencils"].into_iter().chain(scissors).map(|id| say!(language, id)));
        let mut activities = vec![(OPENING, say!(language, "guide-opening"))];
        for set in &self.sets {
            activities.push((set.guidance().1, set.name()));
        }
        activities.push((CLOSING, say!(language, "guide-closing")));
        let total: u32 = activities.iter().map(|(minutes, _)| minutes).sum();
        let timing = activities.into_iter().map(|(minutes, activity)| {
            column.text(say!(language, "guide-minutes", minutes = minutes, activity = activity))
        });
        Ok([
            column.section(
                say!(language, "guide-aim"),
                vec![column.text(say!(language, "guide-aim-text"))?],
            )?,
            column.section(say!(language, "guide-materials"), vec![column.text(materials)?])?,
            column.section(
                say!(language, "guide-timing", minutes = total),
                timing.collect::<Result<_>>()?,
            )?,
        ]
        .concat())
    }

    /// For each kind, once.
    fn hints(&self, column: Column) -> Result<Vec<Frame>> {
        let (language, mut seen, mut sections) =
            (&self.paper.design.language, Vec::new(), Vec::new());
        for set in &self.sets {
            if seen.contains(&set.guidance()) {
                continue;
            }
            seen.push(set.guidance());
            let title = set.name();
            let hints = Prose::from(say!(language, set.guidance().0));
            sections.extend(column.section(
                say!(language, "guide-hints", title = title),
                column.list(hints.lines())?,
            )?);
        }
        Ok(sections)
    }

    /// The proof, the arguments against a board if any sheet needs them, and the extensions.
    fn mathematics(&self, column: Column, job: &Job) -> Result<Vec<Frame>> {
        let language = &self.paper.design.language;
        let proof = Prose::with_math(&say!(language, "guide-proof-text", side = "$2^k$"))?;
        let mut sections = column.section(
            say!(language, "guide-proof"),
            vec![column.text(proof)?, column.induction(job)?],
        )?;
        if self.has(Kind::Which)
            || self.has(Kind::Possible)
            || self.sets.iter().any(|set| set.handout.is_unsolved)
        {
            let text = column.text(say!(language, "guide-impossible-text"))?;
            sections.extend(column.section(say!(language, "guide-impossible"), vec![text])?);
        }
        let extensions = Prose::with_math(&say!(
            language,
            "guide-extensions-text",
            k = "$k$",
            half = "$2^{k-1}$",
            side = "$2^k$",
            recurrence = "$T(k) = 4T(k-1) + 1$",
            formula = "$T(k) = (4^k - 1)/3$",
            multiple = "$4^k - 1$",
        ))?;
        sections.extend(
            column.section(say!(language, "guide-extensions"), column.list(extensions.lines())?)?,
        );
        Ok(sections)
    }
}

#[derive(Clone, Copy)]
struct Column<'a> {
    paper: &'a Paper,
    width: f64,
}

impl Column<'_> {
    fn text(self, text: impl Into<Prose>) -> Result<Frame> {
        self.paper.text(text, TEXT, self.width, usize::MAX)
    }

    fn list(self, items: impl Iterator<Item = Prose>) -> Result<Vec<Frame>> {
        let indent = self.paper.px(INDENT);
        let item = |(nth, text): (usize, Prose)| {
            let number =
                self.paper.words((nth + 1).to_string(), TEXT)?.within((indent, 0.0), Align::Left);
            Ok(Frame::row([number, Self { width: self.width - indent, ..self }.text(text)?], 0.0))
        };
        items.enumerate().map(item).collect()
    }

    /// In blocks that each keep to a page: one, unless it is very long.
    fn section(self, heading: String, items: Vec<Frame>) -> Result<Vec<Frame>> {
        let heading = self.paper.text(heading, HEADING, self.width, 2)?;
        Ok(flow::pages(
            [heading].into_iter().chain(items),
            self.paper.size.height / 2.0,
            self.paper.px(BETWEEN_ITEMS),
        ))
    }

    fn induction(self, job: &Job) -> Result<Frame> {
        let (paper, design) = (self.paper, &self.paper.bare_design());
        let tiling = Tiling::find(&Board::of_order(3)?.with_defect(Cell::new(1, 5))?, None, job)?;
        let figure =
            Arc::new(explain::induction(Figure::new(&tiling).view(design, job)?, true, design)?);
        let (scale, width) = (
            paper.scale.with_square(paper.px(SQUARE).min(self.width / PROOF_WIDTH)),
            self.width / figure.len() as f64,
        );
        let part = |nth| {
            let (own, caption) =
                (figure.clone(), Paragraph::new(&design.font, figure.caption(nth))?);
            let scale = Scale { em: SMALL * scale.em, ..scale };
            let picture = Frame::drawn_at(figure.room(nth, scale).size(), scale, move |canvas| {
                own.draw(nth, canvas)
            });
            let part = Frame::stack(
                [picture, caption.frame(scale.em, width, Align::Centre)],
                0.3 * scale.em,
                Align::Centre,
            );
            let height = part.size.height;
            Ok(part.within((width, height), Align::Centre))
        };
        Ok(Frame::row((0..figure.len()).map(part).collect::<Result<Vec<_>>>()?, 0.0))
    }
}

//! Turns a page into the objects of a slide, by what its passages say that its items mean.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::drawing::Drawing;
use super::line::{self, Line, Part};
use super::object::{Content, Object};
use super::text_box::TextBox;
use super::xml::{Placement, Xml};
use crate::error::Result;
use crate::host::Job;
use crate::scene::text::LEADING;
use crate::scene::{Item, Mosaic, Page, Passage, Primitive, Role, Shape, Text};
use crate::style::Rgb;

/// All that differs from one slide to the next.
pub struct Slide {
    /// The XML of its objects.
    pub objects: String,
    pub has_title: bool,
    /// Its background, unless that is the deck's.
    pub background: Option<Rgb>,
}

/// The colour behind a page. A slide is never clear, so a clear page gets the ground of its theme.
pub fn background(page: &Page) -> Rgb {
    page.background.unwrap_or(page.backdrop)
}

/// The slide that shows a page. Without passages, the page is one picture.
pub fn of_page(
    page: &Page,
    passages: Option<Vec<Passage>>,
    deck_background: Rgb,
    job: &Job,
) -> Result<Slide> {
    let count = page.items.len();
    let whole = || vec![Passage { role: Role::Figure, items: 0..count, text: page.alt.clone() }];
    let placement = Placement::of_page(page.extent.size);
    let mut builder = Builder { page, placement, figures: 0, boards: 0, has_title: false, job };
    let mut objects = Vec::new();
    let mut next_item = 0;
    for passage in passages.unwrap_or_else(whole) {
        objects.extend(builder.objects(next_item..passage.items.start, None)?);
        next_item = passage.items.end;
        objects.extend(builder.passage(passage)?);
    }
    objects.extend(builder.objects(next_item..count, None)?);

    let mut xml = Xml::new(placement, &page.language);
    for object in &objects {
        object.write(&mut xml);
    }
    Ok(Slide {
        objects: xml.into_string(),
        has_title: builder.has_title,
        background: page.background.filter(|&colour| colour != deck_background),
    })
}

/// Walks through a page's items once, from back to front.
struct Builder<'a> {
    page: &'a Page,
    placement: Placement,
    /// The number of figures so far.
    figures: usize,
    /// The number of mosaics so far.
    boards: usize,
    has_title: bool,
    job: &'a Job<'a>,
}

impl Builder<'_> {
    /// The objects of some items, which make up a passage with this role if there is one.
    fn objects(&mut self, items: Range<usize>, role: Option<Role>) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for item in &self.page.items[items] {
            match item {
                Item::Shape(shape) => objects.extend(drawn(shape, &[Point::ORIGIN], None)),
                Item::Text(text) => self.add_text(text, role, &mut objects),
                Item::Mosaic(mosaic) => self.add_board(mosaic, &mut objects)?,
            }
        }
        Ok(objects)
    }

    /// The objects of a passage. A figure is one group, with its alt text.
    fn passage(&mut self, passage: Passage) -> Result<Vec<Object>> {
        let mut objects = self.objects(passage.items.clone(), Some(passage.role))?;
        match passage.role {
            Role::Figure => {
                self.figures += 1;
                let group = Object::group(format!("Figure {}", self.figures), objects);
                return Ok(group.map(|group| group.described(passage.text)).into_iter().collect());
            }
            Role::Title if !self.has_title => self.make_title(passage, &mut objects),
            Role::Title | Role::Heading | Role::Body | Role::Caption => {}
        }
        Ok(objects)
    }

    /// Makes a title's box the placeholder. If formulas have cut the title into parts, the
    /// placeholder spells it out above the slide, where the outline view and screen readers still find it.
    fn make_title(&mut self, passage: Passage, objects: &mut Vec<Object>) {
        if let [Object { content: Content::Text(only), .. }] = &mut objects[..] {
            only.is_title = true;
            self.has_title = true;
            return;
        }
        let first_text = self.page.items[passage.items].iter().find_map(|item| match item {
            Item::Text(text) => Some(text),
            Item::Shape(_) | Item::Mosaic(_) => None,
        });
        let Some(first_text) = first_text else { return };
        let mut line = Line::plain(passage.text, first_text);
        line.size = line.size.min(self.placement.slide().height());
        line.anchor.y = self.placement.slide().y0 - LEADING * line.size;
        let mut title = TextBox::new(line);
        title.is_title = true;
        objects.insert(0, Object::text("Title", title));
        self.has_title = true;
    }

    /// Adds a line of text. In a passage of words, it joins the box of the line above if it can.
    fn add_text(&self, text: &Text, role: Option<Role>, objects: &mut Vec<Object>) {
        if text.line.is_blank() && role.is_none_or(|role| role == Role::Figure) {
            return;
        }
        let name = match role {
            Some(Role::Title) => "Title",
            Some(Role::Heading) => "Heading",
            Some(Role::Caption) => "Caption",
            Some(Role::Body) => "Text",
            Some(Role::Figure) | None => "Label",
        };
        let parts = line::parts(text, self.placement);
        let may_join = parts.len() == 1 && role.is_some_and(|role| role != Role::Figure);
        for part in parts {
            match (part, objects.last_mut()) {
                (Part::Outline(outline), _) => objects.push(outline),
                (Part::Words(line), Some(Object { content: Content::Text(above), .. }))
                    if may_join && above.is_continued_by(&line) =>
                {
                    above.push(line);
                }
                (Part::Words(_), _) if text.line.is_blank() => {}
                (Part::Words(line), _) => objects.push(Object::text(name, TextBox::new(line))),
            }
        }
    }

    /// Adds a board's floor, and then each piece together with its number as one named object.
    ///
    /// The board is no group of its own. Only what is in no group can be animated, so one
    /// ungrouping of the figure must free the pieces.
    fn add_board(&mut self, mosaic: &Mosaic, objects: &mut Vec<Object>) -> Result<()> {
        self.boards += 1;
        let suffix =
            if self.boards > 1 { format!(", board {}", self.boards) } else { String::new() };
        let area = mosaic.clip();
        let window = mosaic.is_cropped().then_some(area);

        let mut floor = Vec::new();
        mosaic.lower_floor(area, usize::MAX, &mut |primitive| {
            if let Primitive::Copies { shapes, at, .. } = primitive {
                floor.extend(shapes.iter().filter_map(|shape| drawn(shape, at, window)));
            }
            Ok(())
        })?;
        objects.extend(Object::united(format!("Floor{suffix}"), floor));

        // Pieces that are lowered one at a time come in the grid's order, as these labels do.
        let mut labels = Vec::new();
        mosaic.grid.pieces(mosaic.squares_in(area), &mut |piece| {
            labels.push(mosaic.label_of(piece));
            Ok(())
        })?;
        let mut labels = labels.into_iter();
        mosaic.lower_pieces(area, 1, &mut |primitive| {
            if let Primitive::Copies { shapes, at, name: Some((kind, number)) } = primitive {
                let drawings = shapes.iter().filter_map(|shape| drawn(shape, at, window));
                let mut members = drawings.collect();
                if let Some(label) = labels.next().flatten() {
                    self.add_text(&label, None, &mut members);
                }
                let name = format!("{} {number}{suffix}", capitalised(kind));
                objects.extend(Object::united(name, members));
            }
            self.job.check()
        })
    }
}

/// The copies of a shape as one object, unless nothing of them lies in the window.
fn drawn(shape: &Shape, at: &[Point], window: Option<Rect>) -> Option<Object> {
    Drawing::of_copies(shape, at, window).map(|drawing| Object::drawing("Shape", drawing))
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

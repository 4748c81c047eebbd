//! What a figure draws on: a page, seen from one frame's corner at that frame's scale.

use kurbo::{Point, Vec2};

use super::{Design, Medium, Px, Scale, TOLERANCE, Transcript};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::scene::text::Prose;
use crate::scene::{Align, Extent, Item, Role, Text};
use crate::style::Rgb;

/// A view of a page that is being painted. Items are added in the page's own coordinates.
pub struct Canvas<'a> {
    pub design: &'a Design,
    /// The size of the whole page.
    pub extent: Extent,
    medium: Medium,
    /// The point of the page at which drawing starts. It lies on a whole pixel.
    pub origin: Point,
    /// What was lost in rounding the origin. The next shift adds it, so that nesting does not
    /// drift.
    remainder: Vec2,
    pub scale: Scale,
    items: &'a mut Vec<Item>,
    /// This is `None` unless somebody will read what the items mean.
    transcript: Option<&'a mut Transcript>,
}

/// The colour of some text, and the colour that lies under it.
#[derive(Clone, Copy)]
pub struct TextColours {
    pub ink: Rgb,
    pub ground: Rgb,
}

impl<'a> Canvas<'a> {
    /// A canvas with its origin at the page's top-left corner, which adds to `items`.
    pub fn new(
        design: &'a Design,
        extent: Extent,
        medium: Medium,
        scale: Scale,
        items: &'a mut Vec<Item>,
    ) -> Self {
        let (origin, remainder) = (Point::ORIGIN, Vec2::ZERO);
        Self { design, extent, medium, origin, remainder, scale, items, transcript: None }
    }

    /// This canvas, which also records the passages that are painted if it is given a transcript.
    pub fn recording(self, transcript: Option<&'a mut Transcript>) -> Self {
        Self { transcript, ..self }
    }

    /// The same view of the same page, for a shorter time.
    fn reborrowed(&mut self) -> Canvas<'_> {
        Canvas { items: self.items, transcript: self.transcript.as_deref_mut(), ..*self }
    }

    /// A canvas on the same page whose origin is a given number of pixels further.
    pub fn shifted(&mut self, by: impl Into<Vec2>) -> Canvas<'_> {
        let exact = self.origin + self.remainder + by.into();
        // The bias makes all sums that come to half a pixel round the same way.
        let origin = (exact + Vec2::splat(TOLERANCE)).round();
        Canvas { origin, remainder: exact - origin, ..self.reborrowed() }
    }

    /// A canvas on the same page whose origin is a given number of squares further.
    pub fn shifted_by_squares(&mut self, by: impl Into<Point>) -> Canvas<'_> {
        self.shifted(by.into().to_vec2() * self.scale.square)
    }

    /// A canvas with the same origin and another scale.
    pub fn scaled(&mut self, scale: Scale) -> Canvas<'_> {
        Canvas { scale, ..self.reborrowed() }
    }

    /// A canvas with the same origin and another design.
    pub fn styled<'b>(&'b mut self, design: &'b Design) -> Canvas<'b> {
        Canvas { design, ..self.reborrowed() }
    }

    /// A canvas with the same origin, on which nothing starts a passage or adds to the text of one.
    pub fn silent(&mut self) -> Canvas<'_> {
        Canvas { transcript: None, ..self.reborrowed() }
    }

    /// Makes one passage of all that `paint` adds. Inside another passage, it is a part of that one.
    pub(super) fn passage(
        &mut self,
        role: Role,
        paint: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        match &mut self.transcript {
            Some(transcript) if transcript.open_role().is_none() => {
                transcript.open(role, self.items.len());
            }
            Some(_) | None => return paint(self),
        }
        let painted = paint(self);
        if let Some(transcript) = &mut self.transcript {
            transcript.close(self.items.len());
        }
        painted
    }

    /// Like [`Self::passage`], but words that have a role of their own interrupt a figure, which goes on
    /// after them.
    pub(super) fn passage_in_role(
        &mut self,
        role: Role,
        paint: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let open = self.transcript.as_ref().and_then(|transcript| transcript.open_role());
        if open != Some(Role::Figure) || role == Role::Figure {
            return self.passage(role, paint);
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.close(self.items.len());
        }
        let painted = self.passage(role, paint);
        if let Some(transcript) = &mut self.transcript {
            transcript.open(Role::Figure, self.items.len());
        }
        painted
    }

    /// Adds some sentences to the alt text of the figure that is being painted. They are made only
    /// if passages are recorded.
    pub fn describe(&mut self, sentences: impl FnOnce() -> String) {
        if let Some(transcript) = &mut self.transcript
            && transcript.wants_description()
        {
            transcript.add(sentences());
        }
    }

    /// Adds some words to the passage that is being painted, unless that is a figure.
    pub(super) fn transcribe(&mut self, words: impl FnOnce() -> String) {
        if let Some(transcript) = &mut self.transcript
            && transcript.open_role().is_some_and(|role| role != Role::Figure)
        {
            transcript.add(words());
        }
    }

    /// The point of the page that is a given number of squares from the origin.
    pub fn at(&self, point: impl Into<Point>) -> Point {
        self.origin + point.into().to_vec2() * self.scale.square
    }

    /// Puts an item over all that is on the page so far.
    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// Adds several items, from back to front.
    pub fn add_all(&mut self, items: impl IntoIterator<Item = impl Into<Item>>) {
        self.items.extend(items.into_iter().map(Into::into));
    }

    /// The width of a line that is not on a board, such as a branch of a tree.
    pub fn line_width(&self) -> Px {
        /// The width is a fraction of the page. A page of panels can be vast, so a fraction of the
        /// text caps it.
        const OF_PAGE: f64 = 1.0 / 500.0;
        const OF_TEXT: f64 = 1.0 / 9.0;
        let default = Px(self.extent.size.max_side() * OF_PAGE).min(self.scale.em * OF_TEXT);
        self.scale.line_width(default.round().max(Px(1.0)))
    }

    /// Adds one line of text, whose capitals are centred on the height of the point `middle`.
    pub fn label(
        &mut self,
        text: impl Into<Prose>,
        middle: Point,
        size: Px,
        align: Align,
        colours: TextColours,
    ) -> Result<()> {
        self.check_legible(size)?;
        let line = self.design.font.line(text)?;
        self.add(Text::new(line, size.0, middle, align, colours.ink).on(colours.ground));
        Ok(())
    }

    /// Whether text of this size may be drawn. A picture asks this about text that it can do
    /// without.
    pub fn is_legible(&self, size: Px) -> bool {
        size >= self.design.least_text(self.medium, self.scale)
    }

    /// Refuses text that nobody could read. A picture that calls this must report the same size in
    /// its [`Needs`](super::Needs), so that fitting can avoid the refusal.
    pub fn check_legible(&self, size: Px) -> Result<()> {
        if self.is_legible(size) {
            return Ok(());
        }
        let height = match self.medium {
            Medium::Paper => format!("{:.1} pt", size.to_points(self.scale.inch)),
            Medium::Raster | Medium::Vector | Medium::Slide => format!("{:.1} px", size.0),
        };
        Err(Error::input(catalogued!("text-too-small", height))
            .hint(catalogued!("make-larger", sizes = self.larger_sizes(size)))
            .hint(catalogued!("show-less")))
    }

    /// The size options with which text that now has this size would be legible.
    fn larger_sizes(&self, text: Px) -> Message {
        /// The advice has this factor to spare, since the margin grows too.
        const HEADROOM: f64 = 1.04;
        let Scale { square, inch, .. } = self.scale;
        let least = self.medium.least_legible_text(inch);
        // Fitting rounds squares down, so they need a pixel more.
        let needed_square = Px(square.0 * least.0 / text.0 * HEADROOM).ceil() + Px(1.0);
        let growth = needed_square / square;
        let grown = |key: &str, length: Px| match self.medium {
            Medium::Paper => {
                Message::setting(key, format!("{}mm", (length * growth).to_mm(inch).0.ceil()))
            }
            Medium::Raster | Medium::Vector | Medium::Slide => {
                Message::setting(key, (length * growth).ceil().0)
            }
        };

        // Every size that was given limits the figure, so the advice raises them all.
        let given = &self.design.style.size;
        let mut settings = Vec::new();
        if given.cell.is_some() {
            settings.push(grown("cell", square));
        }
        if given.width.is_some() || (given.cell.is_none() && given.height.is_none()) {
            settings.push(grown("width", Px(self.extent.size.width)));
        }
        if given.height.is_some() {
            settings.push(grown("height", Px(self.extent.size.height)));
        }
        Message::joined(settings, " ")
    }
}

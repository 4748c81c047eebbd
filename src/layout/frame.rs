//! A box that has been measured, and the items in it.

use std::sync::Arc;

use kurbo::{Insets, Line, Point, Rect, Size, Vec2};

use super::paragraph::TextBlock;
use super::{Canvas, Px, Scale};
use crate::error::Result;
use crate::scene::{Align, Role, Shape, Stroke};

/// A box of a known size, which holds items at positions measured from its top-left corner.
///
/// Items may reach beyond the box. Building a frame draws nothing, so a search may build many.
///
/// Each paragraph and each picture in a frame is a [passage](crate::scene::Passage) of its own, and
/// lines are decoration. Passages are read in the order in which they were put into the frame.
#[derive(Clone, Default)]
pub struct Frame {
    pub size: Size,
    /// The items in the order of painting, from back to front.
    items: Vec<(Vec2, FrameItem)>,
}

#[derive(Clone)]
enum FrameItem {
    Frame(Arc<Frame>),
    /// A frame that is read as a whole, and not passage by passage.
    Whole(Arc<Frame>, Reading),
    Text(TextBlock),
    /// A straight line in the colour of text, from the item's position to `end` further on.
    Line {
        end: Vec2,
        width: Px,
    },
    /// The outline of a rectangle in the colour of text, measured from the item's position.
    Outline {
        rect: Rect,
        width: Px,
    },
    /// A picture, and the scale to draw it at.
    Painter(Arc<dyn Painter>, Scale),
    /// A frame that is laid out whenever it is painted.
    Deferred(Arc<LayOut>),
}

type LayOut = dyn Fn() -> Result<Frame> + Send + Sync;

/// How all that a frame holds is read.
#[derive(Clone)]
enum Reading {
    /// It is one passage, whose text comes from what it holds.
    As(Role),
    /// It is one figure with this alt text.
    Described(Arc<str>),
    Skipped,
}

/// A picture that draws itself only when its frame is painted.
///
/// A frame does not hold a picture's shapes, for two reasons. They are snapped to the page's
/// pixels, which are unknown until the outermost frame is placed. And a figure may have thousands
/// of boards, whose shapes would be made again for every scale that is tried.
pub trait Painter: Send + Sync {
    /// Draws the picture with its top-left corner at the canvas's origin.
    fn draw(&self, canvas: &mut Canvas) -> Result<()>;
}

impl Frame {
    pub fn empty(size: impl Into<Size>) -> Self {
        Self { size: size.into(), items: Vec::new() }
    }

    fn holding(size: Size, item: FrameItem) -> Self {
        Self { size, items: vec![(Vec2::ZERO, item)] }
    }

    /// A picture that takes `size` when it is drawn at `scale`.
    pub fn painted(size: Size, scale: Scale, painter: Arc<dyn Painter>) -> Self {
        Self::holding(size, FrameItem::Painter(painter, scale))
    }

    /// A frame that holds only the way to lay it out, for a document with too many to keep.
    /// `lay_out` must give a frame of this size.
    pub fn deferred(
        size: Size,
        lay_out: impl Fn() -> Result<Self> + Send + Sync + 'static,
    ) -> Self {
        Self::holding(size, FrameItem::Deferred(Arc::new(lay_out)))
    }

    pub(super) fn text(size: Size, text: TextBlock) -> Self {
        Self::holding(size, FrameItem::Text(text))
    }

    /// A frame of no size, with a line in the colour of text from its corner to `end`.
    pub fn line(end: impl Into<Vec2>, width: Px) -> Self {
        Self::holding(Size::ZERO, FrameItem::Line { end: end.into(), width })
    }

    /// A horizontal line in the colour of text. It takes its length, and no height.
    pub fn rule(length: Px, width: Px) -> Self {
        Self { size: Size::new(length.0, 0.0), ..Self::line((length.0, 0.0), width) }
    }

    /// An empty box in the colour of text, such as one to tick. Its line lies inside the frame.
    pub fn outline(size: impl Into<Size>, width: Px) -> Self {
        let size = size.into();
        Self::holding(size, FrameItem::Outline { rect: size.to_rect().inset(-width.0), width })
    }

    pub fn width(&self) -> Px {
        Px(self.size.width)
    }

    pub fn height(&self) -> Px {
        Px(self.size.height)
    }

    /// This frame with another on top, whose top-left corner is at a point. The size stays.
    pub fn with(mut self, at: impl Into<Point>, child: Self) -> Self {
        // Most frames only ever hold one item, and a vector would start with room for four.
        if self.items.is_empty() {
            self.items.reserve_exact(1);
        }
        self.items.push((at.into().to_vec2(), FrameItem::Frame(Arc::new(child))));
        self
    }

    /// This frame as one passage, whatever roles its parts have.
    pub fn in_role(self, role: Role) -> Self {
        self.read(Reading::As(role))
    }

    /// This frame as one figure, with this alt text in place of what its pictures say of themselves.
    pub fn described_as(self, alt: String) -> Self {
        self.read(Reading::Described(alt.into()))
    }

    /// This frame as decoration, which a screen reader skips.
    pub fn decorative(self) -> Self {
        self.read(Reading::Skipped)
    }

    fn read(self, reading: Reading) -> Self {
        Self::holding(self.size, FrameItem::Whole(Arc::new(self), reading))
    }

    /// This frame with empty space around it.
    pub fn padded(self, insets: impl Into<Insets>) -> Self {
        let insets = insets.into();
        Self::empty(self.size + insets.size()).with((insets.x0, insets.y0), self)
    }

    /// This frame at the top of one of another size.
    pub fn within(self, size: impl Into<Size>, align: Align) -> Self {
        let size = size.into();
        let left = (size.width - self.size.width) * align.share();
        Self::empty(size).with((left, 0.0), self)
    }

    /// Frames one below another, as wide as the widest. A frame with no height gets no gap either.
    pub fn stack(frames: impl IntoIterator<Item = Self>, gap: Px, align: Align) -> Self {
        let frames: Vec<Self> = frames.into_iter().collect();
        let width = frames.iter().map(Self::width).fold(Px::ZERO, Px::max);
        let mut stack = Self::empty((width.0, 0.0));
        stack.items.reserve_exact(frames.len());
        for frame in frames {
            let has_gap = stack.height() > Px::ZERO && frame.height() > Px::ZERO;
            let top = if has_gap { stack.height() + gap } else { stack.height() };
            let left = (width - frame.width()) * align.share();
            stack.size.height = (top + frame.height()).0;
            stack = stack.with((left.0, top.0), frame);
        }
        stack
    }

    /// Frames side by side, with their tops level.
    pub fn row(frames: impl IntoIterator<Item = Self>, gap: Px) -> Self {
        let mut row = Self::default();
        for frame in frames {
            let left = if row.items.is_empty() { Px::ZERO } else { row.width() + gap };
            row.size.width = (left + frame.width()).0;
            row.size.height = row.size.height.max(frame.size.height);
            row = row.with((left.0, 0.0), frame);
        }
        row
    }

    /// Frames side by side, with their middles level.
    pub fn level_row(frames: impl IntoIterator<Item = Self>, gap: Px) -> Self {
        let frames: Vec<Self> = frames.into_iter().collect();
        let height = frames.iter().map(|frame| frame.size.height).fold(0.0, f64::max);
        let centred = |frame: Self| {
            let top = (height - frame.size.height) / 2.0;
            Self::empty((frame.size.width, height)).with((0.0, top), frame)
        };
        Self::row(frames.into_iter().map(centred), gap)
    }

    /// This frame for a language that runs from right to left. Nested frames change sides at every
    /// depth, while text, lines and drawings are not reflected.
    pub fn mirrored(&self) -> Self {
        let opposite =
            |at: &Vec2, child: &Self| Vec2::new(self.size.width - at.x - child.size.width, at.y);
        let mirror = |(at, item): &(Vec2, FrameItem)| match item {
            FrameItem::Frame(child) => {
                (opposite(at, child), FrameItem::Frame(Arc::new(child.mirrored())))
            }
            FrameItem::Whole(child, reading) => {
                (opposite(at, child), FrameItem::Whole(Arc::new(child.mirrored()), reading.clone()))
            }
            FrameItem::Deferred(lay_out) => {
                let lay_out = lay_out.clone();
                (*at, FrameItem::Deferred(Arc::new(move || Ok(lay_out()?.mirrored()))))
            }
            FrameItem::Text(_)
            | FrameItem::Line { .. }
            | FrameItem::Outline { .. }
            | FrameItem::Painter(..) => (*at, item.clone()),
        };
        Self { size: self.size, items: self.items.iter().map(mirror).collect() }
    }

    /// Adds all that the frame holds to a page, with the frame's corner at the canvas's origin.
    pub fn paint(&self, canvas: &mut Canvas) -> Result<()> {
        let ink = canvas.design.inks.text;
        for (at, item) in &self.items {
            let canvas = &mut canvas.shifted(*at);
            match item {
                FrameItem::Frame(child) => child.paint(canvas)?,
                FrameItem::Whole(child, reading) => child.paint_whole(reading, canvas)?,
                FrameItem::Deferred(lay_out) => lay_out()?.paint(canvas)?,
                FrameItem::Text(text) => canvas.passage(Role::Body, |canvas| text.paint(canvas))?,
                FrameItem::Line { end, width } => {
                    let line = Line::new(canvas.origin, canvas.origin + *end);
                    canvas.add(Shape::new(line).stroke(Stroke::new(ink, width.0)));
                }
                FrameItem::Outline { rect, width } => {
                    let rect = *rect + canvas.origin.to_vec2();
                    canvas.add(Shape::new(rect).stroke(Stroke::new(ink, width.0)));
                }
                FrameItem::Painter(painter, scale) => {
                    canvas.scaled(*scale).passage(Role::Figure, |canvas| painter.draw(canvas))?;
                }
            }
        }
        Ok(())
    }

    fn paint_whole(&self, reading: &Reading, canvas: &mut Canvas) -> Result<()> {
        match reading {
            Reading::As(role) => canvas.passage_in_role(*role, |canvas| self.paint(canvas)),
            Reading::Described(alt) => canvas.passage(Role::Figure, |canvas| {
                canvas.describe(|| alt.to_string());
                self.paint(&mut canvas.silent())
            }),
            Reading::Skipped => self.paint(&mut canvas.silent()),
        }
    }
}

#[cfg(test)]
impl Frame {
    /// The boxes of the frames that this one holds directly.
    pub(super) fn child_boxes(&self) -> Vec<Rect> {
        let child_box = |(at, item): &(Vec2, FrameItem)| match item {
            FrameItem::Frame(child) => Some(Rect::from_origin_size(at.to_point(), child.size)),
            _ => None,
        };
        self.items.iter().filter_map(child_box).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::{Design, Medium};
    use crate::scene::{Extent, Font};
    use crate::style::Style;

    /// A drawing that records where and at what scale it is drawn.
    #[derive(Default)]
    struct Probe(std::sync::Mutex<Vec<(Point, Px)>>);

    impl Painter for Probe {
        fn draw(&self, canvas: &mut Canvas) -> Result<()> {
            self.0.lock().unwrap().push((canvas.origin, canvas.scale.square));
            Ok(())
        }
    }

    #[test]
    fn a_stack_aligns_its_frames_and_gives_an_empty_one_no_gap() {
        let frames = [(10.0, 5.0), (4.0, 0.0), (30.0, 7.0)].map(Frame::empty);
        let stack = Frame::stack(frames, Px(2.0), Align::Centre);
        assert_eq!(stack.size, Size::new(30.0, 14.0));
        let corners: Vec<Point> = stack.child_boxes().iter().map(Rect::origin).collect();
        assert_eq!(corners, [(10.0, 0.0), (13.0, 5.0), (0.0, 7.0)].map(Point::from));
    }

    #[test]
    fn a_mirrored_row_runs_from_the_right_at_every_depth() {
        let pair = Frame::row([(10.0, 5.0), (20.0, 8.0)].map(Frame::empty), Px(2.0));
        assert_eq!(pair.size, Size::new(32.0, 8.0));
        let mirrored = pair.padded(Insets::new(100.0, 0.0, 0.0, 0.0)).mirrored();
        assert_eq!(mirrored.child_boxes(), [Rect::new(0.0, 0.0, 32.0, 8.0)]);
        let FrameItem::Frame(pair) = &mirrored.items[0].1 else { unreachable!() };
        let expected = [Rect::new(22.0, 0.0, 32.0, 5.0), Rect::new(0.0, 0.0, 20.0, 8.0)];
        assert_eq!(pair.child_boxes(), expected);
    }

    #[test]
    fn a_deferred_frame_is_mirrored_as_the_frame_itself_is() {
        let pair = || Frame::row([(10.0, 5.0), (20.0, 8.0)].map(Frame::empty), Px(2.0));
        let mirrored = Frame::deferred(pair().size, move || Ok(pair())).mirrored();
        let FrameItem::Deferred(lay_out) = &mirrored.items[0].1 else { unreachable!() };
        assert_eq!(lay_out().unwrap().child_boxes(), pair().mirrored().child_boxes());
    }

    #[test]
    fn a_drawing_waits_for_painting_and_nesting_does_not_drift() {
        let probe = Arc::new(Probe::default());
        let mut frame = Frame::painted(Size::ZERO, Scale::UNIT.with_square(Px(9.0)), probe.clone());
        for _ in 0..10 {
            frame = frame.padded(Insets::uniform(0.4));
        }
        assert!(probe.0.lock().unwrap().is_empty());

        let design = Design::new(&Style::new(), Font::default());
        let extent = Extent { size: frame.size, dpi: 96.0, paper: None };
        let mut items = Vec::new();
        let mut canvas = Canvas::new(&design, extent, Medium::Raster, Scale::UNIT, &mut items);
        frame.paint(&mut canvas).unwrap();
        assert_eq!(*probe.0.lock().unwrap(), [(Point::new(4.0, 4.0), Px(9.0))]);
    }
}

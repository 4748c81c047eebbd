//! A box that has been measured, and what is in it.

use std::sync::Arc;

use kurbo::{Insets, Line, Point, Size, Vec2};

use super::{Canvas, Scale};
use crate::error::Result;
use crate::scene::{Align, Shape, Stroke};

type Drawing = dyn Fn(&mut Canvas) -> Result<()> + Send + Sync;

#[derive(Clone, Default)]
pub struct Frame {
    pub size: Size,
    /// It draws from the frame's top-left corner, beneath the children.
    drawing: Option<Arc<Drawing>>,
    children: Vec<(Vec2, Arc<Frame>)>,
}

impl Frame {
    pub fn empty(size: impl Into<Size>) -> Self {
        Self { size: size.into(), ..Self::default() }
    }

    /// Nothing is drawn until the frame is painted, so measuring a layout costs little.
    pub fn drawn(
        size: impl Into<Size>,
        draw: impl Fn(&mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { drawing: Some(Arc::new(draw)), ..Self::empty(size) }
    }

    /// The same, for a drawing that has a scale of its own.
    pub fn drawn_at(
        size: Size,
        scale: Scale,
        draw: impl Fn(&mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::drawn(size, move |canvas| draw(&mut canvas.scaled(scale)))
    }

    /// A level line in the colour of text, which takes no height.
    pub fn rule(length: f64, weight: f64) -> Self {
        Self::drawn((length, 0.0), move |canvas| {
            let line = Line::new(canvas.origin, canvas.origin + (length, 0.0));
            canvas.add(Shape::new(line).stroke(Stroke::new(canvas.design.inks.text, weight)));
            Ok(())
        })
    }

    /// With another frame on top, whose top-left corner is at a point. The size stays.
    pub fn with(mut self, at: impl Into<Point>, child: Self) -> Self {
        self.children.push((at.into().to_vec2(), Arc::new(child)));
        self
    }

    pub fn padded(self, insets: impl Into<Insets>) -> Self {
        let insets = insets.into();
        Self::empty(self.size + insets.size()).with((insets.x0, insets.y0), self)
    }

    /// At the top of a frame of another size.
    pub fn within(self, size: impl Into<Size>, align: Align) -> Self {
        let size = size.into();
        Self::empty(size).with(((size.width - self.size.width) * align.share(), 0.0), self)
    }

    /// One below another, as wide as the widest. A frame with no height gets no gap either.
    pub fn stack(frames: impl IntoIterator<Item = Self>, gap: f64, align: Align) -> Self {
        let frames = Vec::from_iter(frames);
        let width = frames.iter().map(|frame| frame.size.width).fold(0.0, f64::max);
        frames.into_iter().fold(Self::empty((width, 0.0)), |mut stack, frame| {
            let is_spaced = stack.size.height > 0.0 && frame.size.height > 0.0;
            let top = stack.size.height + if is_spaced { gap } else { 0.0 };
            stack.size.height = top + frame.size.height;
            stack.with(((width - frame.size.width) * align.share(), top), frame)
        })
    }

    /// Side by side, with their tops level.
    pub fn row(frames: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        frames.into_iter().fold(Self::default(), |mut row, frame| {
            let left = row.size.width + if row.children.is_empty() { 0.0 } else { gap };
            row.size = Size::new(left + frame.size.width, row.size.height.max(frame.size.height));
            row.with((left, 0.0), frame)
        })
    }

    /// Side by side, with their middles level.
    pub fn level_row(frames: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let frames = Vec::from_iter(frames);
        let height = frames.iter().map(|frame| frame.size.height).fold(0.0, f64::max);
        let lowered = |frame: Self| {
            Self::empty((frame.size.width, height))
                .with((0.0, (height - frame.size.height) / 2.0), frame)
        };
        Self::row(frames.into_iter().map(lowered), gap)
    }

    /// With left and right exchanged in every arrangement. What is drawn stays as it is.
    pub fn mirrored(&self) -> Self {
        let mirror = |(at, child): &(Vec2, Arc<Self>)| {
            (Vec2::new(self.size.width - at.x - child.size.width, at.y), Arc::new(child.mirrored()))
        };
        Self {
            size: self.size,
            drawing: self.drawing.clone(),
            children: self.children.iter().map(mirror).collect(),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) -> Result<()> {
        self.drawing.iter().try_for_each(|draw| draw(canvas))?;
        self.children.iter().try_for_each(|(at, child)| child.paint(&mut canvas.shifted(*at)))
    }
}

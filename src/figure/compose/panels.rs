//! Whole figures as the parts of a larger one, which is what a recipe's `[[part]]` tables make.
//!
//! A figure that is laid out has an envelope, just as a part does. So these figures are simply
//! another series, and all of them get one size of square and of text.

use std::sync::Arc;

use kurbo::Size;

use super::wording::{Captions, Wording, label, user_text};
use super::{PageLayout, check_count};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::series::Series;
use crate::layout::{Canvas, Content, Design, Envelope, Needs, Px, Scale, SpanSize};
use crate::option::Key;
use crate::scene::text::Prose;
use crate::style::Letters;

/// One figure among several, with a design and a title of its own.
pub struct Panel {
    layout: PageLayout,
    design: Design,
    /// The words that follow the panel's letter.
    caption: Prose,
}

impl Panel {
    /// With no `caption`, the figure's legend serves as one. Its own parts get no letters.
    pub fn new(
        series: Arc<dyn Series>,
        design: Design,
        caption: Option<&str>,
        columns: Option<usize>,
    ) -> Result<Self> {
        check_count(series.len())?;
        let mut inner = Captions::new(&*series, &design, true)?;
        // The caption of a figure's only part is as good as a legend.
        if series.len() == 1
            && inner.legend.is_blank()
            && let Some(only) = inner.of_parts.pop()
        {
            inner.legend = only;
        }
        let caption = match caption {
            Some(text) => {
                // The caption replaces a built-in legend, but not one that the user wrote.
                if design.style.words.captions.is_none() {
                    inner.legend = "".into();
                }
                user_text(text, None, &*series, &design)
                    .map_err(|error| error.about(Key::CAPTION))?
            }
            None => std::mem::replace(&mut inner.legend, "".into()),
        };
        let wording = Wording::with_captions(inner, &*series, &design, true)?;
        Ok(Self { layout: PageLayout::nested(series, wording, columns), design, caption })
    }

    /// The panel's alt text, after its caption unless it holds those words already.
    fn describe(&self) -> String {
        let alt = &self.layout.wording.alt;
        let caption = self.caption.plain_text();
        if alt.contains(&caption) { alt.clone() } else { format!("{caption}: {alt}") }
    }
}

/// The panels of a figure, of which there is at least one.
pub struct Panels {
    panels: Vec<Panel>,
    /// The mean width and the greatest height of the panels without their text, in squares.
    typical_size: Size,
    letters: Letters,
}

impl Panels {
    pub fn new(panels: Vec<Panel>, letters: Letters) -> Self {
        let mut row = Size::ZERO;
        for panel in &panels {
            let size = panel.layout.envelope(Scale::UNIT.with_em(Px::ZERO)).size();
            row.width += size.width;
            row.height = row.height.max(size.height);
        }
        Self {
            typical_size: Size::new(row.width / panels.len() as f64, row.height),
            panels,
            letters,
        }
    }

    fn figures(&self) -> impl Iterator<Item = &dyn Series> {
        self.panels.iter().map(|panel| &*panel.layout.series)
    }
}

impl Series for Panels {
    fn len(&self) -> usize {
        self.panels.len()
    }

    fn size(&self) -> SpanSize {
        SpanSize::squares(self.typical_size)
    }

    fn envelope(&self, part: usize, scale: Scale) -> Envelope {
        self.panels[part].layout.envelope(scale)
    }

    fn is_uniform(&self) -> bool {
        false
    }

    fn needs(&self, scale: Scale, _: &Design) -> Needs {
        let each = self.panels.iter().map(|panel| panel.layout.needs(scale, &panel.design));
        each.fold(Needs::default(), Needs::and)
    }

    fn squares(&self) -> u64 {
        let each =
            self.figures().map(|figure| figure.squares().saturating_mul(figure.len() as u64));
        each.max().unwrap_or(0)
    }

    fn least_default_square(&self) -> Px {
        /// A typical panel should be this large, unless that makes its squares too large.
        const PANEL_SIDE: Px = Px(500.0);
        const LARGEST_SQUARE: Px = Px(48.0);
        let filling = (PANEL_SIDE / self.typical_size.max_side()).floor();
        let own = filling.max(Px(1.0)).min(LARGEST_SQUARE);
        self.figures().map(Series::least_default_square).fold(own, Px::max)
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.figures().map(|figure| figure.overhang(scale)).fold(Px::ZERO, Px::max)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        let Panel { layout, design, .. } = &self.panels[part];
        layout.frame(canvas.scale, None, 0).paint(&mut canvas.styled(design))
    }

    fn describe(&self) -> String {
        if let [only] = self.panels.as_slice() {
            return only.describe();
        }
        let lettered =
            |(index, panel): (usize, &Panel)| label(index, self.letters) + &panel.describe();
        self.panels.iter().enumerate().map(lettered).collect::<Vec<_>>().join(" ")
    }

    fn describe_part(&self, part: usize) -> Option<String> {
        Some(self.panels[part].describe())
    }

    fn caption(&self, part: usize) -> Prose {
        self.panels[part].caption.clone()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.figures().find_map(Series::subject)
    }
}

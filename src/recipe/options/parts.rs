//! The options that arrange a figure as panels or as frames.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::option::{Choice, Need, Scope, Setting, Syntax, Value, options};
use crate::recipe::Recipe;
use crate::recipe::target::Target;

options! {
    /// How the parts are arranged.
    #[at(Recipe.arranging), heading(Parts)]
    pub struct PartsOptions {
        /// Side by side, or one at a time: the slides of a pptx, the pages of a pdf, the frames of a gif
        /// or an svg, Beamer overlays in a tex, or a file each if the name holds {n:02} or the like,
        /// from 0
        #[option(needs(Need::Picture), by_default("frames for a pptx, a gif, a trace or such a name; else panels"))]
        #[option(scope(Scope::Own))]
        layout: Option<Layout>,

        /// Give each part a slide of its own, in any format
        #[option(scope(Scope::Page))]
        talk: Option<bool> = false,

        /// Panels in a row
        #[option(within(1..=u64::MAX), scope(Scope::Own))]
        columns: Option<usize>,

        /// How long a gif or an animated svg shows each frame, from 20 milliseconds
        #[option(value("MS"), scope(Scope::Page))]
        #[builder(delay: Duration => Some(Delay(delay)))]
        delay: Option<Delay>,

        /// The words under a part of a composed figure
        #[option(recipe_only(), scope(Scope::Own))]
        caption: Option<String>,
    }
}

impl Recipe {
    /// The layout that is given, or else the one that suits a target. A trace and a talk are frames
    /// wherever those can be held.
    pub(crate) fn layout_for(&self, target: &Target) -> Layout {
        let steps_through = |recipe: &Self| {
            recipe.figure.trace() || recipe.arranging.layout == Some(Layout::Frames)
        };
        let wants_frames =
            self.arranging.talk() || steps_through(self) || self.parts.iter().any(steps_through);
        let suits_frames = matches!(target, Target::Numbered(..))
            || target.format().is_some_and(|format| {
                format.defaults_to_frames() || (wants_frames && format.holds_frames())
            });
        self.arranging.layout.unwrap_or(if suits_frames { Layout::Frames } else { Layout::Panels })
    }
}

/// How the parts of a figure are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// Side by side, in one figure.
    Panels,
    /// One at a time.
    Frames,
}

impl Choice for Layout {}

/// How long an animation shows each frame.
#[derive(Clone, Copy, Debug)]
pub struct Delay(pub Duration);

impl Setting for Delay {
    fn read(value: &Value) -> Result<Self> {
        let milliseconds = value.to_string().trim().trim_end_matches("ms").parse().ok();
        let playable = milliseconds.filter(|ms| (20..=600_000).contains(ms));
        playable.map(Duration::from_millis).map(Self).ok_or_else(|| {
            Error::input(catalogued!("not-a-delay", value)).hint(catalogued!("not-a-delay-hint"))
        })
    }

    fn write(&self) -> Value {
        Value::number(self.0.as_millis())
    }

    fn syntax() -> Syntax {
        Syntax::Number
    }
}

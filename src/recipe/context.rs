//! What a command works with, besides its plan: files, a log, and the job's threads and time.

use std::collections::BTreeSet;

use super::files::Files;
use super::{Log, Plan};
use crate::error::Result;
use crate::host::Job;
use crate::layout::Design;
use crate::message::{catalogued, message};
use crate::scene::Font;

pub struct Context<'a> {
    pub job: &'a Job<'a>,
    pub files: Files<'a>,
    pub log: Log<'a>,
    /// Whether the run is a rehearsal, in which a command must write nothing itself.
    pub is_rehearsal: bool,
    /// Every font that has been loaded. Each knows which system fonts it has fallen back on.
    fonts: Vec<Font>,
}

impl<'a> Context<'a> {
    pub fn new(job: &'a Job<'a>, files: Files<'a>, log: Log<'a>) -> Self {
        Self { job, files, log, is_rehearsal: false, fonts: Vec::new() }
    }

    /// Does some work for one part of a recipe, so that its remarks and its error name that part.
    pub fn in_part<T>(
        &mut self,
        nth: usize,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.log.part = Some(nth);
        let outcome = work(self);
        self.log.part = None;
        outcome.map_err(|error| error.in_part(nth))
    }

    /// Does some work again whose remarks have been made already.
    pub fn without_remarks<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let was_muted = std::mem::replace(&mut self.log.is_muted, true);
        let outcome = work(self);
        self.log.is_muted = was_muted;
        outcome
    }

    /// Loads the fonts and the language that a plan's style names.
    pub fn load_design(&mut self, plan: &Plan) -> Result<Design> {
        let design = Design::load(&plan.style, self.files.host)?;
        for flaw in design.language.flaws() {
            self.log.warn(message!("[lang]: {flaw}", flaw));
        }
        self.fonts.push(design.font.clone());
        Ok(design)
    }

    /// The design of a part. It has the language of the whole, and also its fonts unless it names
    /// others.
    pub fn load_part_design(&mut self, part: &Plan, whole: &Design) -> Result<Design> {
        let font = if part.style.words.font == whole.style.words.font {
            whole.font.clone()
        } else {
            let font = Design::load(&part.style, self.files.host)?.font;
            self.fonts.push(font.clone());
            font
        };
        Ok(Design { language: whole.language.clone(), ..Design::new(&part.style, font) })
    }

    /// Names the system fonts that were used, since another machine may have others.
    pub fn note_system_fonts(&mut self) {
        if self.fonts.iter().any(Font::has_drawn_words) {
            self.log.note(catalogued!("browser-fonts"));
        }
        let families: BTreeSet<_> = self.fonts.iter().flat_map(Font::system_families).collect();
        if families.is_empty() {
            return;
        }
        let families: Vec<_> = families.into_iter().collect();
        self.log.note(message!(
            "some characters come from this system's fonts: {families}; name them with [font] to \
             get the same elsewhere",
            families = families.join(", ")
        ));
    }
}

//! Takes each result to its target. No file is written until every one has passed its checks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Run;
use super::target::{PAGE_EXTENSIONS, Target, frame_name, refuse_placeholders};
use crate::error::{Error, Result};
use crate::export::output::{Output, save_all};
use crate::export::{self, Encoding, Format, Picture, Prepared};
use crate::figure::Figure;
use crate::layout::Design;
use crate::limits::{PARTS, UNANNOUNCED_BYTES};
use crate::option::Command;
use crate::scene::Document;
use crate::words::counted;

/// What decides the bytes of a file in one run.
#[derive(Clone, Copy, PartialEq)]
struct Content {
    option: &'static str,
    format: Option<Format>,
    frame: Option<usize>,
}

impl Run<'_> {
    /// `prepare` gives a target's output, or one for each frame if it is numbered.
    pub fn deliver<'o>(&self, prepare: impl Fn(&Target) -> Result<Vec<Output<'o>>>) -> Result<()> {
        let prepared = self.targets.iter().map(prepare).collect::<Result<Vec<_>>>()?;
        self.examine_pictures()?;
        if self.rehearsal().is_some() {
            return Ok(());
        }

        let samples = prepared.iter().filter_map(|outputs| Some((outputs.last()?, outputs.len())));
        self.announce_size(samples)?;
        let (mut files, mut taken) = (Vec::new(), BTreeMap::new());
        let frame_counts: Vec<_> = prepared.iter().map(Vec::len).collect();
        for (target, outputs) in self.targets.iter().zip(prepared) {
            for (n, output) in outputs.into_iter().enumerate() {
                let (option, spelt, frame) = match target {
                    Target::File(name, _) => ("output", name, None),
                    Target::Numbered(name, _) => ("output", name, Some(n)),
                    Target::Key(name) => ("key", name, None),
                    Target::Guide(name) => ("guide", name, None),
                    Target::Printed(_) | Target::Screen(_) => return self.print(&output),
                };
                let content = Content { option, format: target.format(), frame };
                let path =
                    self.claim(spelt, content, &mut taken).map_err(|error| error.about(option))?;
                files.extend(path.map(|path| (path, output)));
            }
        }
        save_all(&files, self.store, self.job)?;
        for (target, count) in self.targets.iter().zip(frame_counts) {
            if let Target::Numbered(name, _) = target {
                self.warn_of_stale_frames(name, count)?;
            }
        }
        Ok(())
    }

    /// Names the later frames that a longer run has left. They may be the user's, so they stay.
    fn warn_of_stale_frames(&self, pattern: &Path, count: usize) -> Result<()> {
        let pattern = self.recipe.path_to_write("output", pattern, &[], self.store)?;
        // The part of the path that holds the number is a file, or a folder for each frame.
        let has_number = |path: &&Path| frame_name(path, 0) != *path;
        let Some(numbered) = pattern.ancestors().filter(has_number).last() else { return Ok(()) };
        let names = self.store.names_in(&numbered.with_file_name(""));
        if names.len() <= count {
            return Ok(());
        }
        let names: BTreeSet<_> = names.into_iter().collect();
        let is_there = |&n: &usize| {
            frame_name(numbered, n).file_name().is_some_and(|name| names.contains(name))
                && self.store.length(&frame_name(&pattern, n)).is_some()
        };
        let stale: Vec<_> = (count..PARTS as usize).filter(is_there).collect();
        if let Some(&first) = stale.first() {
            self.warn(format!(
                "this run has {}, and an earlier one left {} more, from {}; delete those",
                counted(count as u64, "frame"),
                stale.len(),
                frame_name(&pattern, first).display()
            ));
        }
        Ok(())
    }

    /// Says so if the run will write a great deal. Each sample stands for so many files.
    pub fn announce_size<'o>(
        &self,
        samples: impl IntoIterator<Item = (&'o Output<'o>, usize)>,
    ) -> Result<()> {
        /// Measuring a sample costs one more file, which is not worth it for fewer files.
        const MANY: usize = 16;
        let mut bytes = 0;
        for (sample, count) in samples.into_iter().filter(|&(_, count)| count >= MANY) {
            bytes += sample.length(&self.job.subtask())?.saturating_mul(count as u64);
        }
        if bytes > UNANNOUNCED_BYTES {
            self.note(format!("this run will write about {:.1} GB", bytes as f64 / 1e9));
        }
        Ok(())
    }

    /// The path to write, or `None` if the run writes these very bytes to that file already.
    fn claim<'t>(
        &self,
        spelt: &'t Path,
        content: Content,
        taken: &mut BTreeMap<PathBuf, (&'t Path, Content)>,
    ) -> Result<Option<PathBuf>> {
        let name = content.frame.map_or(spelt.into(), |n| frame_name(spelt, n));
        refuse_placeholders(&name)?;
        let extensions = match content.format {
            Some(_) if self.recipe.command == Command::Play => PAGE_EXTENSIONS.into(),
            format => format.map(Format::extensions).unwrap_or_default(),
        };
        let path = self.path_to_write(content.option, &name, &extensions)?;
        let place = self.store.resolve(&path);
        self.enter(&place, &name)?;
        // A folder sorts just before what lies in it.
        let below =
            taken.range(place.clone()..).next().filter(|(next, _)| next.starts_with(&place));
        let above = place.ancestors().find_map(|folder| taken.get_key_value(folder));
        match above.or(below) {
            None => {
                taken.insert(place, (spelt, content));
                Ok(Some(path))
            }
            Some((other, _)) if *other != place => Err(Error::input(format!(
                "cannot write {}: one output would have to be the folder of another",
                name.display()
            ))
            .hint("give each a name of its own")),
            Some((_, &(_, same))) if same == content => {
                self.warn("the same output is named twice, and is written once");
                Ok(None)
            }
            Some((_, &(first, _))) => Err(clash(first, spelt, content)),
        }
    }

    /// Holds a document against the limits of a format, and keeps it in mind for the warnings.
    pub fn admit(&self, document: Arc<dyn Document>, format: Format) -> Result<Picture> {
        let picture = Picture::new(document, format, self.recipe.output.standalone())?;
        Ok(self.record(picture))
    }

    /// Passes a picture's remarks on, and keeps the picture for later warnings.
    fn record(&self, picture: Picture) -> Picture {
        for remark in picture.remarks() {
            self.remark(remark);
        }
        self.findings.borrow_mut().pictures.push(picture.clone());
        self.kept(picture)
    }

    /// The output of a prepared figure. A picture is recorded on the way.
    pub fn output_of(&self, prepared: Prepared) -> Output<'static> {
        match prepared {
            Prepared::Picture(picture) => self.record(picture).output(),
            Prepared::Data(output) => output,
        }
    }

    /// Gives the picture back, after adding it to the rehearsal if this is one.
    pub fn kept(&self, picture: Picture) -> Picture {
        if let Some(mut rehearsal) = self.rehearsal() {
            rehearsal.pictures.push(picture.clone());
        }
        picture
    }

    /// One board, as a picture, as data or on the screen.
    pub fn figure_for(
        &self,
        target: &Target,
        figure: &Figure,
        design: &Design,
    ) -> Result<Output<'static>> {
        if let &Target::Screen(screen) = target {
            return export::terminal_view(figure, screen, self.job);
        }
        let format = target.format().unwrap_or(Format::Txt);
        let encoding =
            Encoding { standalone: self.recipe.output.standalone(), ..Encoding::new(format) };
        Ok(self.output_of(export::prepare(figure, design, encoding, self.job)?))
    }

    pub fn deliver_figure(&self, figure: &Figure) -> Result<()> {
        // Data has no use for a font, so one that is missing is no error.
        let design = if self.has_picture() {
            self.design()?
        } else {
            Design::new(&self.style, Default::default())
        };
        self.deliver(|target| Ok(vec![self.figure_for(target, figure, &design)?]))
    }
}

fn clash(first: &Path, second: &Path, content: Content) -> Error {
    let files = format!("{} and {} name the same file", first.display(), second.display());
    match content.option {
        "key" => Error::input(format!("the key would replace the handout: {files}"))
            .hint("give --key a name of its own"),
        _ => Error::input(format!("one output would replace another: {files}"))
            .hint("give each a name of its own"),
    }
}

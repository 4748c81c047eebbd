//! What a command has made. It has passed every limit, and only waits to be written.

use std::path::PathBuf;

use super::target::Target;
use super::{Context, Log, Plan};
use crate::batch::Forecast;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::export::{self, Encoding, Format, Picture, Prepared};
use crate::figure::Figure;
use crate::host::Remark;
use crate::layout::Design;
use crate::message::Message;

#[derive(Default)]
pub struct Product {
    /// Each target with its output, or with one for each frame if it is numbered.
    pub outputs: Vec<(Target, Vec<Output<'static>>)>,
    /// The pictures behind the outputs, in the same order.
    pub pictures: Vec<Picture>,
    /// Further files, whose paths the command has checked itself.
    pub extras: Vec<ExtraFiles>,
    /// A count or a verdict, for standard output.
    pub text: Option<String>,
    /// What a batch would come to, if it is only rehearsed.
    pub forecast: Option<Forecast>,
    /// The error that the command ends with, although it writes its files.
    pub rejection: Option<Error>,
    /// What `check` found.
    pub findings: Option<Findings>,
}

/// What `check` found, as data for front ends.
pub enum Findings {
    /// The verdict on a single file.
    Verdict {
        /// The number of faults in all the file's boards.
        faults: usize,
        /// The first lines, of which there is one for each fault and each valid board.
        first_lines: Vec<Message>,
        /// The number of lines after those.
        more_lines: usize,
    },
    /// The grade of each file, if there are several or a report is asked for.
    Grades(Vec<FileGrade>),
}

/// What one file came to, as in its line of a report.
pub struct FileGrade {
    /// The file's name, as the recipe has it.
    pub file: String,
    /// `valid`, `wrong` or `unread`.
    pub verdict: &'static str,
    /// The number of faults. A file that is unread has none.
    pub faults: usize,
    /// The first fault, what the board is, or why the file is unread.
    pub remark: Remark,
}

/// Files that are written together, and apart from all others.
pub struct ExtraFiles {
    pub files: Vec<(PathBuf, Output<'static>)>,
    /// If a failure to write the files is only worth a warning: the start of that warning.
    pub warning: Option<Message>,
}

impl Product {
    pub fn add_output(&mut self, target: &Target, output: Output<'static>) {
        self.outputs.push((target.clone(), vec![output]));
    }

    /// Adds a picture as one output, or as one for each frame if the target is numbered.
    pub fn add_picture(&mut self, target: &Target, picture: Picture) {
        self.outputs.push((target.clone(), outputs_of(&picture, target)));
        self.pictures.push(picture);
    }

    /// Gives each picture that can turn dark its twin. `twins` has one for every picture, in order.
    pub fn add_dark_twins(&mut self, twins: &[Picture]) -> Result<()> {
        let drawn = self.outputs.iter_mut().filter(|(target, _)| target.picture_format().is_some());
        for ((target, outputs), (picture, twin)) in drawn.zip(self.pictures.iter_mut().zip(twins)) {
            if picture.lacks_dark_twin() {
                picture.set_dark_twin(twin)?;
                *outputs = outputs_of(picture, target);
            }
        }
        Ok(())
    }

    /// The output of a prepared figure. A picture is kept here, and its remarks are passed on.
    pub fn keep(&mut self, prepared: Prepared, log: &mut Log) -> Output<'static> {
        match prepared {
            Prepared::Data(output) => output,
            Prepared::Picture(picture) => {
                log.add_all(picture.remarks());
                self.pictures.push(picture.clone());
                picture.output()
            }
        }
    }

    /// The output of one board for a target: as a picture, as data or on the screen.
    pub fn prepare_figure(
        &mut self,
        figure: &Figure,
        target: &Target,
        plan: &Plan,
        design: &Design,
        cx: &mut Context,
    ) -> Result<Output<'static>> {
        if let &Target::Screen(screen) = target {
            return export::terminal_view(figure, screen, cx.job);
        }
        let format = target.format().unwrap_or(Format::Txt);
        let standalone = plan.recipe.output.standalone();
        let encoding = Encoding { standalone, ..Encoding::new(format) };
        Ok(self.keep(export::prepare(figure, design, encoding, cx.job)?, &mut cx.log))
    }
}

/// One output, or one for each frame if the target is numbered.
fn outputs_of(picture: &Picture, target: &Target) -> Vec<Output<'static>> {
    match target {
        Target::Numbered(..) => {
            (0..picture.len()).map(|frame| picture.output_of_page(frame)).collect()
        }
        _ => vec![picture.clone().output()],
    }
}

/// Warns that some files are not written, with the cause and the first hint.
pub fn warn_of_failure(start: &Message, error: &Error, log: &mut Log) {
    let cause = Message::joined([start.clone(), error.located_message()], ": ");
    let hint = error.hint_messages().first().cloned();
    log.warn(Message::joined([cause].into_iter().chain(hint), "; "));
}

//! `check`: judges somebody's tilings.

mod grade;
mod pictures;
mod submissions;

use std::io::Write;
use std::path::Path;

use grade::{Grade, Judged, Marking, Outcome};
use submissions::{Submission, Submissions};

use super::groups::{BOARD, TILES, figure_spec};
use crate::error::{Error, ErrorKind, Result};
use crate::export::output::Output;
use crate::host::{Remark, Screen};
use crate::layout::Design;
use crate::limits::BOARD_FILE;
use crate::message::{Flags, Message, catalogued, message};
use crate::notation::read;
use crate::notation::spreadsheet::{self, CsvWriter, file_cell};
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::product::{ExtraFiles, FileGrade, Findings};
use crate::recipe::spec::{Spec, Work};
use crate::recipe::target::Target;
use crate::recipe::{Context, Log, Plan, Product, Recipe, boards};
use crate::words::grouped;

const REPORT_HEADINGS: [&str; 6] = ["file", "verdict", "size", "defects", "faults", "message"];

const EXAMPLES: &str = "\
The status is 2 if any file was not understood, else 1 if any is wrong, else 0.

Examples:
  triomino draw --size 8 --defect 0,1 -o class/tiling.txt
  triomino check class/tiling.txt -o checked.png
  triomino check class --size 8 --defect 0,1 --recursive --report marks.csv -o 'faults/{name}.png'
  ./my-program | triomino check -";

pub fn spec() -> Spec {
    let about = "Say whether tilings are valid, or list their faults";
    figure_spec("check", about, targets, Work::Custom { make, panel: Some(panel) })
        .examples(EXAMPLES)
        .with(BOARD)
        .with(TILES)
        .with(&[Key::ONE_BASED, Key::RECURSIVE, Key::REPORT, Key::CAPTION])
        .positional(Key::BOARD)
        // These describe the board that was set, and not one that is to be drawn.
        .redefining(&[Key::SIZE, Key::ORDER, Key::DEFECT, Key::SHAPE])
        .help(Key::SIZE, "The size that was set, such as 8 or 5x9. Any other board is wrong")
        .help(Key::SHAPE, "The shape that was set, by its name or its picture")
        .help(Key::ORDER, "The size that was set, as a side of 2^K squares")
        .help(
            Key::DEFECT,
            "The missing square that was set: ROW,COL from 0 at the top left, a chess name such as \
             b8, or none. Repeat it for more [default: any]",
        )
        .help(
            Key::BOARD,
            "Files or folders of them, each a grid of numbers or letters, CSV or JSON; - is \
             standard input",
        )
        .help(
            Key::OUTPUT,
            "A picture to write, with the faults marked. With {name} in it, one for each file that \
             is wrong",
        )
}

/// The targets are all files, since standard output is taken by the verdict.
fn targets(recipe: &Recipe, _: Option<Screen>) -> Result<Vec<Target>> {
    recipe.output.output.iter().map(|name| Target::by_extension(name)?.only_picture()).collect()
}

fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let marking = Marking::of(plan, cx)?;
    let submissions = submissions::find(plan, cx)?;
    pictures::check_names(plan, submissions.are_a_class)?;

    let total = submissions.files.len();
    let mut grades = Vec::new();
    let mut to_draw = Vec::new();
    for (done, submission) in submissions.files.iter().enumerate() {
        cx.job.progress(done, total)?;
        match judge(plan, &marking, submission, submissions.are_a_class, cx) {
            Ok(boards) => {
                grades.push(Grade::of(&boards));
                to_draw.push(pictures::board_to_show(plan, boards, &mut cx.log));
            }
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(error) => {
                grades.push(Grade::Unread(error));
                to_draw.push(None);
            }
        }
    }
    cx.job.progress(total, total)?;

    // Every input has been read by now, so no output can replace one unnoticed.
    let mut product = Product::default();
    if let Some(name) = &plan.recipe.output.report {
        product.extras.push(report(name, &submissions, &grades, cx)?);
    }
    let is_drawn = pictures::prepare(plan, &submissions, to_draw, &mut product, cx)?;
    if submissions.are_a_class || plan.recipe.output.report.is_some() {
        product.findings = Some(graded_files(&submissions, &grades));
    }
    if submissions.are_a_class {
        conclude_class(&submissions, &grades, &mut product, &mut cx.log);
    } else if let Some(only) = grades.pop() {
        conclude_one(only, is_drawn, plan, &mut product)?;
    }
    Ok(product)
}

/// As a part of a larger figure, a wrong tiling is only something to show.
fn panel<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let marking = Marking::of(plan, cx)?;
    let verdict = boards::read_one(plan, Some(&marking.assigned), cx, |reading| {
        Ok(marking.verdict(reading.attempt))
    })?;
    Ok(Drawing::new(pictures::marked(plan, verdict, cx)?.view(design, cx.job)?))
}

/// Each board of a file, with its verdict.
fn judge(
    plan: &Plan,
    marking: &Marking,
    submission: &Submission,
    is_in_class: bool,
    cx: &mut Context,
) -> Result<Vec<Judged>> {
    let options = &plan.recipe.board;
    let mut judge_all = |bytes| -> Result<Vec<Judged>> {
        let readings = read::all(bytes, options.read_request(Some(&marking.assigned)))?;
        let are_several = readings.len() > 1;
        let mut boards = Vec::new();
        for reading in readings {
            for note in &reading.notes {
                if is_in_class {
                    cx.log.note(catalogued!(
                        "colon",
                        first = submission.name.display(),
                        second = note.clone()
                    ));
                } else {
                    cx.log.note(note.clone());
                }
            }
            let line = *reading.lines.start();
            let mut attempt = reading.into_attempt(&marking.assigned);
            if are_several {
                attempt =
                    attempt.map_err(|error| error.context(catalogued!("board-from-line", line)));
            }
            boards.push(Judged { line, verdict: marking.verdict(attempt?) });
        }
        Ok(boards)
    };
    if let Some(text) = &options.board_text {
        return judge_all(text.clone().into()).map_err(|error| error.about(Key::BOARD_TEXT));
    }
    if is_in_class {
        // The file's name will stand beside the message, so the error need not hold it.
        let bytes = cx.files.read(Key::BOARD, &submission.name, BOARD_FILE, Ok)?;
        return judge_all(bytes);
    }
    cx.files.read(Key::BOARD, &submission.name, BOARD_FILE, judge_all)
}

/// The table with a line for each file.
fn report(
    name: &Path,
    submissions: &Submissions,
    grades: &[Grade],
    cx: &mut Context,
) -> Result<ExtraFiles> {
    let about_report = |error: Error| error.about(Key::REPORT);
    let path = cx.files.path_to_write(Key::REPORT, name, &["csv"])?;
    spreadsheet::check_destination(&path, &REPORT_HEADINGS, cx.files.store)
        .map_err(about_report)?;
    cx.files.claim(&path, name).map_err(about_report)?;
    let mut table = Vec::new();
    write_report(submissions, grades, &mut table)?;
    let output = Output::new(move |out, _| Ok(out.write_all(&table)?));
    Ok(ExtraFiles { files: vec![(path, output)], warning: None })
}

fn write_report(submissions: &Submissions, grades: &[Grade], out: &mut dyn Write) -> Result<()> {
    let mut csv = CsvWriter::new(out, &REPORT_HEADINGS)?;
    for (submission, grade) in submissions.files.iter().zip(grades) {
        let name = submission.name.to_string_lossy();
        let file = file_cell(&name);
        // The report is the same file whichever front end asks for it.
        let message = grade.message().spelt(&Flags);
        match grade {
            Grade::Judged(summary) => {
                let faults = summary.faults.to_string();
                csv.row(&[
                    &file,
                    grade.word(),
                    &summary.size,
                    &summary.defects,
                    &faults,
                    &message,
                ])?;
            }
            Grade::Unread(_) => csv.row(&[&file, grade.word(), "", "", "", &message])?,
        }
    }
    Ok(csv.finish()?)
}

/// The grade of each file, for a front end's table.
fn graded_files(submissions: &Submissions, grades: &[Grade]) -> Findings {
    let graded = |(submission, grade): (&Submission, &Grade)| FileGrade {
        file: submission.name.display().to_string(),
        verdict: grade.word(),
        faults: grade.faults(),
        remark: Remark::note(grade.message()),
    };
    Findings::Grades(submissions.files.iter().zip(grades).map(graded).collect())
}

/// Lists every fault of a single file.
fn conclude_one(grade: Grade, is_drawn: bool, plan: &Plan, product: &mut Product) -> Result<()> {
    let summary = match grade {
        Grade::Judged(summary) => summary,
        // A report that was asked for is written whatever the verdict.
        Grade::Unread(error) if plan.recipe.output.report.is_some() => {
            product.rejection = Some(error);
            return Ok(());
        }
        Grade::Unread(error) => return Err(error),
    };
    if summary.faults > 0 {
        let faults = grouped(summary.faults as u64);
        let message = match summary.boards {
            1 => catalogued!("tiling-has-faults", faults),
            boards => {
                catalogued!("boards-have-faults", boards, faults, wrong = summary.wrong_boards)
            }
        };
        let hint = if is_drawn {
            catalogued!("picture-marks-faults")
        } else if plan.has_picture() {
            catalogued!("fault-a-line")
        } else {
            catalogued!("draw-faults")
        };
        product.rejection = Some(Error::impossible(message).hint(hint));
    }
    product.text = Some(summary.text);
    product.findings.get_or_insert(Findings::Verdict {
        faults: summary.faults,
        first_lines: summary.first_lines,
        more_lines: summary.more_lines,
    });
    Ok(())
}

/// Gives a line for each file of a class.
fn conclude_class(
    submissions: &Submissions,
    grades: &[Grade],
    product: &mut Product,
    log: &mut Log,
) {
    let count = |outcome| grades.iter().filter(|grade| grade.outcome() == outcome).count();
    let tally = catalogued!(
        "tally",
        files = grades.len(),
        valid = count(Outcome::Valid),
        wrong = count(Outcome::Wrong),
        unread = count(Outcome::Unread)
    );
    if count(Outcome::Unread) > 0 {
        let hint = catalogued!("check-unread-alone");
        product.rejection = Some(Error::input(tally).hint(hint));
    } else if count(Outcome::Wrong) > 0 {
        let hint = catalogued!("check-wrong-alone");
        product.rejection = Some(Error::impossible(tally).hint(hint));
    } else {
        log.note(tally);
    }
    let line = |(submission, grade): (&Submission, &Grade)| {
        message!(
            "{file}: {verdict}: {message}",
            file = submission.name.display(),
            verdict = grade.word(),
            message = grade.message()
        )
    };
    product.text = Some(text_of(submissions.files.iter().zip(grades).map(line)));
}

/// Some messages as standard output, a line each.
fn text_of(lines: impl IntoIterator<Item = Message>) -> String {
    lines.into_iter().map(|line| line.spelt(&Flags) + "\n").collect()
}

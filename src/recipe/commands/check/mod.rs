//! `check`: judges somebody's tilings.

mod grade;
mod pictures;
mod submissions;

use std::path::Path;

use grade::{Grade, Judged, Marking};
use submissions::Submission;

use crate::error::{Error, ErrorKind, Result};
use crate::export::output::{Output, save_all};
use crate::limits::BOARD_FILE;
use crate::notation::read;
use crate::notation::spreadsheet::{self, CsvWriter, file_cell};
use crate::recipe::Run;
use crate::recipe::arrange::Maker;
use crate::words::counted;

const REPORT_HEADINGS: [&str; 6] = ["file", "verdict", "size", "defects", "faults", "message"];

pub fn make(run: &Run) -> Result<()> {
    let marking = Marking::of(run)?;
    let (submissions, is_class) = submissions::all(run)?;
    pictures::check_names(run, is_class)?;

    let mut grades = Vec::new();
    let mut to_draw = Vec::new();
    for (done, submission) in submissions.iter().enumerate() {
        run.job.progress(done, submissions.len())?;
        let judged = judge(run, &marking, submission, is_class);
        let (grade, shown) = match judged {
            Ok(boards) => (Grade::of(&boards), pictures::board_to_show(run, boards)),
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(error) => (Grade::Unread(error), None),
        };
        grades.push(grade);
        to_draw.push(shown);
    }
    run.job.progress(submissions.len(), submissions.len())?;

    // Every input has been read by now, so no output can replace one unnoticed.
    let report =
        run.recipe.output.report.as_deref().map(|name| report_path(run, name)).transpose()?;
    let is_drawn = pictures::draw(run, &submissions, to_draw)?;
    if let Some(path) = report.filter(|_| run.rehearsal().is_none()) {
        let table = Output::new(|out, _| write_report(&submissions, &grades, out));
        save_all(&[(path, table)], run.store, run.job)?;
    }
    match grades.pop() {
        Some(only) if !is_class => conclude_one(run, only, is_drawn),
        last => {
            grades.extend(last);
            conclude_class(run, &submissions, &grades)
        }
    }
}

/// As a part of a larger figure, a wrong tiling is only something to show.
pub fn figure(run: &Run) -> Result<Maker<'static>> {
    let marking = Marking::of(run)?;
    let verdict =
        run.read_board(Some(&marking.set), |reading| Ok(marking.verdict(reading.attempt)))?;
    super::draw::view(run, &pictures::marked(run, verdict)?)
}

/// Each board of a file with its verdict.
fn judge(
    run: &Run,
    marking: &Marking,
    submission: &Submission,
    is_class: bool,
) -> Result<Vec<Judged>> {
    let judge_all = |bytes| -> Result<Vec<Judged>> {
        let readings = read::all(bytes, run.read_request(Some(&marking.set)))?;
        let are_several = readings.len() > 1;
        let mut boards = Vec::new();
        for reading in readings {
            let prefix =
                if is_class { format!("{}: ", submission.name.display()) } else { String::new() };
            reading.notes.iter().for_each(|note| {
                run.note(crate::message::message!("{prefix}{note}", prefix, note))
            });
            let line = *reading.lines.start();
            let place = |error: Error| {
                if are_several {
                    error.context(format!("the board from line {line}"))
                } else {
                    error
                }
            };
            let attempt = reading.into_attempt(&marking.set).map_err(place)?;
            boards.push(Judged { line, verdict: marking.verdict(attempt) });
        }
        Ok(boards)
    };
    match &run.recipe.board.board_text {
        Some(text) => judge_all(text.clone().into()).map_err(|error| error.about("board-text")),
        // In a class, the file's name stands beside its message already.
        None if is_class => {
            run.read("board", &submission.name, BOARD_FILE, |bytes| Ok(judge_all(bytes)))?
        }
        None => run.read("board", &submission.name, BOARD_FILE, judge_all),
    }
}

fn report_path(run: &Run, name: &Path) -> Result<std::path::PathBuf> {
    let path = run.path_to_write("report", name, &["csv"])?;
    let checked = spreadsheet::check_destination(&path, &REPORT_HEADINGS, run.store);
    checked
        .and_then(|()| run.enter(&run.store.resolve(&path), name))
        .map_err(|error| error.about("report"))?;
    Ok(path)
}

fn write_report(
    submissions: &[Submission],
    grades: &[Grade],
    out: &mut dyn std::io::Write,
) -> Result<()> {
    let mut csv = CsvWriter::new(out, &REPORT_HEADINGS)?;
    for (submission, grade) in submissions.iter().zip(grades) {
        let name = submission.name.to_string_lossy();
        let (size, defects, faults) = match grade {
            Grade::Judged(summary) => {
                (summary.size.as_str(), summary.defects.as_str(), summary.faults.to_string())
            }
            Grade::Unread(_) => ("", "", String::new()),
        };
        csv.row(&[&file_cell(&name), grade.word(), size, defects, &faults, &grade.message()])?;
    }
    Ok(csv.finish()?)
}

/// Prints every fault of a single file.
fn conclude_one(run: &Run, grade: Grade, is_drawn: bool) -> Result<()> {
    let summary = match grade {
        Grade::Judged(summary) => summary,
        Grade::Unread(error) => return Err(error),
    };
    if summary.faults > 0 {
        let faults = counted(summary.faults as u64, "fault");
        let message = match summary.boards {
            1 => format!("the tiling has {faults}"),
            boards => {
                format!("the {boards} boards have {faults}, in {} of them", summary.wrong_boards)
            }
        };
        let hint =
            if is_drawn { "the picture marks them" } else { "add -o faults.png to see where" };
        run.reject(Error::impossible(message).hint(hint));
    }
    run.print(&Output::text(&(summary.lines.join("\n") + "\n")))
}

/// Prints a line for each file.
fn conclude_class(run: &Run, submissions: &[Submission], grades: &[Grade]) -> Result<()> {
    let count = |word| grades.iter().filter(|grade| grade.word() == word).count();
    let tally = format!(
        "{}: {} valid, {} wrong, {} unread",
        counted(grades.len() as u64, "file"),
        count("valid"),
        count("wrong"),
        count("unread")
    );
    if count("unread") > 0 {
        run.reject(
            Error::input(tally).hint("check an unread file by itself to see what would settle it"),
        );
    } else if count("wrong") > 0 {
        run.reject(
            Error::impossible(tally).hint("check a wrong file by itself to see all its faults"),
        );
    } else {
        run.note(tally);
    }
    let line = |(submission, grade): (&Submission, &Grade)| {
        let name = submission.name.to_string_lossy().replace(char::is_control, " ");
        format!("{name}: {}: {}\n", grade.word(), grade.message())
    };
    run.print(&Output::text(&submissions.iter().zip(grades).map(line).collect::<String>()))
}

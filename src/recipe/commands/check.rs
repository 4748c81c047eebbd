//! `check`: judges somebody's tiling.

use crate::board::Board;
use crate::board::attempt::Verdict;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::figure::Figure;
use crate::notation::read::{self, Reading};
use crate::recipe::Run;
use crate::recipe::arrange::Maker;
use crate::tile::Tiling;
use crate::words::counted;

pub fn make(run: &Run) -> Result<()> {
    let mut verdicts = run.read_boards(|all| judge(run, all))?;
    let (boards, is_drawn) = (verdicts.len(), !run.targets.is_empty());
    let mut report = String::new();
    for (nth, (line, Verdict { board, faults })) in (1..).zip(&verdicts) {
        let which =
            if boards > 1 { format!("board {nth}, from line {line}: ") } else { String::new() };
        let valid = faults.is_empty().then(|| format!("valid: {}", summary(board)));
        let messages = faults.iter().map(|fault| &fault.message).chain(&valid);
        report.extend(messages.map(|message| format!("{which}{message}\n")));
    }
    let counts = Vec::from_iter(verdicts.iter().map(|(_, verdict)| verdict.faults.len() as u64));
    let wrong = counts.iter().filter(|&&count| count > 0).count();
    if is_drawn {
        let shown = counts.iter().position(|&count| count > 0).unwrap_or(0);
        if boards > 1 {
            run.note(format!("the picture shows board {}", shown + 1));
        }
        run.deliver_figure(&marked(run, verdicts.swap_remove(shown).1)?)?;
    }
    if wrong > 0 {
        let faults = counted(counts.iter().sum(), "fault");
        let message = match boards {
            1 => format!("the tiling has {faults}"),
            _ => format!("the {boards} boards have {faults}, in {wrong} of them"),
        };
        let hint =
            if is_drawn { "the picture marks them" } else { "add -o faults.png to see where" };
        run.reject(Error::impossible(message).hint(hint));
    }
    run.print(&Output::text(&report))
}

/// Each verdict with the line on which its board starts.
fn judge(run: &Run, readings: Vec<Reading>) -> Result<Vec<(usize, Verdict)>> {
    read::refuse_stages(&readings)?;
    let are_several = readings.len() > 1;
    let judge = |reading: Reading| {
        let line = reading.line;
        let place = |error: Error| {
            if are_several { error.context(format!("the board from line {line}")) } else { error }
        };
        Ok((line, run.noted(reading).understood().map_err(place)?.judge()))
    };
    readings.into_iter().map(judge).collect()
}

/// As a part of a larger figure, a wrong tiling is only something to show.
pub fn figure(run: &Run) -> Result<Maker<'static>> {
    let attempt = run.read_boards(|all| Ok(run.noted(read::only(all)?).attempt))?;
    super::draw::view(run, &marked(run, attempt.judge())?)
}

fn marked(run: &Run, Verdict { board, faults }: Verdict) -> Result<Figure> {
    let tiling = if faults.is_empty() {
        Tiling::find(&board, None, run.job)?
    } else {
        Tiling::as_given(&board)?
    };
    let figure = Figure::new(&tiling).style(run.style.clone());
    run.examine_figure(&figure)?;
    Ok(Figure { faults: faults.into(), ..figure })
}

fn summary(board: &Board) -> String {
    let defects = match board.defects() {
        [] => "no defect".into(),
        &[defect] => format!("the defect at {}", board.numbering.name(defect)),
        several => counted(several.len() as u64, "defect"),
    };
    format!("{} board, {}, {defects}", board.size(), counted(board.given().len() as u64, "tile"))
}

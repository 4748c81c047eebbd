//! `check`: judges somebody's tiling.

use crate::board::Board;
use crate::board::attempt::Verdict;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::figure::Figure;
use crate::recipe::Run;
use crate::recipe::arrange::Maker;
use crate::tile::Tiling;
use crate::words::counted;

pub fn make(run: &Run) -> Result<()> {
    let Verdict { board, faults } = run.read_board(|attempt| Ok(attempt.judge()))?;
    let (count, is_drawn) = (faults.len() as u64, !run.targets.is_empty());
    let verdict = match count {
        0 => format!("valid: {}\n", summary(&board)),
        _ => faults.iter().map(|fault| format!("{}\n", fault.message)).collect(),
    };
    if is_drawn {
        run.deliver_figure(&marked(run, Verdict { board, faults })?)?;
    }
    if count > 0 {
        let hint =
            if is_drawn { "the picture marks them" } else { "add -o faults.png to see where" };
        run.reject(
            Error::impossible(format!("the tiling has {}", counted(count, "fault"))).hint(hint),
        );
    }
    run.print(&Output::text(&verdict))
}

/// As a part of a larger figure, a wrong tiling is only something to show.
pub fn figure(run: &Run) -> Result<Maker<'static>> {
    super::draw::view(run, &marked(run, run.read_board(|attempt| Ok(attempt.judge()))?)?)
}

fn marked(run: &Run, Verdict { board, faults }: Verdict) -> Result<Figure> {
    let tiling = match faults.len() {
        0 => Tiling::find(&board, None, run.job)?,
        _ => Tiling::as_given(&board)?,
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

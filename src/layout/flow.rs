//! Frames that follow each other as words do: in rows, and then on pages.

use kurbo::Size;

use super::Frame;
use crate::scene::Align;

/// As many to a row as a width holds.
pub fn rows(frames: impl IntoIterator<Item = Frame>, width: f64, gap: f64) -> Vec<Frame> {
    runs(frames, width, gap, |size| size.width)
        .into_iter()
        .map(|run| Frame::row(run, gap))
        .collect()
}

/// As many to a page as a height holds.
pub fn pages(frames: impl IntoIterator<Item = Frame>, height: f64, gap: f64) -> Vec<Frame> {
    let runs = runs(frames, height, gap, |size| size.height).into_iter();
    runs.map(|run| Frame::stack(run, gap, Align::Left)).collect()
}

fn runs(
    frames: impl IntoIterator<Item = Frame>,
    room: f64,
    gap: f64,
    length: fn(Size) -> f64,
) -> Vec<Vec<Frame>> {
    let (mut runs, mut end) = (Vec::<Vec<Frame>>::new(), 0.0);
    for frame in frames {
        end += gap + length(frame.size);
        match runs.last_mut() {
            Some(run) if end <= room => run.push(frame),
            _ => {
                end = length(frame.size);
                runs.push(vec![frame]);
            }
        }
    }
    runs
}

//! Single pictures of boards.

use std::io;

use crate::floor::Floor;
use crate::measure::contest;
use crate::programs::{against_matplotlib, ours, plain};
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{self, check, work};

pub fn png() -> io::Result<()> {
    let draw = |order| ours(&format!("draw -k {order} -d 0,1 --cell 16 --margin 0 -o a.png"));
    let floor = Floor::of(&draw(10), ".")?;
    let [plain, ten, twelve, floor] =
        contest([&plain("1024 0 1 16 a.png"), &draw(10), &draw(12), &floor])?;
    work("baseline, 1024×1024 to PNG", plain);
    work("`--order 10 --cell 16` to PNG", ten);
    check("speed, against the baseline", plain.seconds / ten.seconds, "×", AtLeast(30.0));
    check("times smaller", plain.bytes / ten.bytes, "×", AtLeast(15.0));
    check("memory", ten.megabytes, " MB", AtMost(48.0));
    report::floor(floor);
    against_matplotlib("the same board", "1024 0 1 16 a.png", ten, 1.0)?;
    work("`--order 12 --cell 16` to PNG", twelve);
    check("time a pixel, against order 10", twelve.seconds / 16.0 / ten.seconds, "×", AtMost(1.2));
    check("memory", twelve.megabytes, " MB", AtMost(96.0));
    Ok(())
}

pub fn svg() -> io::Result<()> {
    let draw = ours("draw -k 9 -d 0,1 --cell 16 --margin 0 -o a.svg");
    let floor = Floor::of(&draw, ".")?;
    let [plain, nine, floor] = contest([&plain("512 0 1 16 a.svg"), &draw, &floor])?;
    work("baseline, 512×512 to SVG", plain);
    work("`--order 9 --cell 16` to SVG", nine);
    check("speed, against the baseline", plain.seconds / nine.seconds, "×", AtLeast(20.0));
    check("times smaller", plain.bytes / nine.bytes, "×", AtLeast(4.0));
    report::floor(floor);
    against_matplotlib("the same board", "512 0 1 16 a.svg", nine, 1.0)
}

pub fn window() -> io::Result<()> {
    let draw = |board| ours(&format!("draw {board} --margin 0 -o a.png"));
    let [small, part] = contest([&draw("-s 64"), &draw("-k 31 --window 1000000,2000000,64x64")])?;
    work("a 64×64 window of `--order 31`", part);
    check("time, against a 64×64 board", part.seconds / small.seconds, "×", AtMost(2.0));
    Ok(())
}

pub fn rectangle() -> io::Result<()> {
    let draw = |side| ours(&format!("draw -s {side} -d 0,1 --cell 16 --margin 0 -o a.png"));
    let [plain, small, large] = contest([&plain("1024 0 1 16 a.png"), &draw(1000), &draw(3163)])?;
    work("1000×1000, one defect, to PNG at `--cell 16`", small);
    check(
        "speed, against the baseline on 1024×1024",
        plain.seconds / small.seconds,
        "×",
        AtLeast(2.0),
    );
    work("3163×3163, ten times the area", large);
    check("time, against 1000×1000", large.seconds / small.seconds, "×", AtMost(15.0));
    check("memory, against 1000×1000", large.megabytes / small.megabytes, "×", AtMost(15.0));
    Ok(())
}

pub fn labels() -> io::Result<()> {
    let draw = ours("draw -s 32 -d 0,1 --labels number --cell 60 --margin 0 -o a.png");
    let [plain, labelled] = contest([&plain("32 0 1 60 a.png"), &draw])?;
    work("32×32 with labels, at 1920 px", labelled);
    check(
        "time, against the baseline without them",
        labelled.seconds / plain.seconds,
        "×",
        AtMost(3.0),
    );
    Ok(())
}

pub fn marks() -> io::Result<()> {
    let marks = [
        "brace top 0-15: $2^{k-1}$",
        "brace top 16-31: $2^{k-1}$",
        "brace left: $2^k$",
        "region 16,16,16x16 dashed shaded: a quarter",
        "block 20,2,6x9 gold: $6 \\times 9$",
        "label 2,5: $P$",
        "label tile 1: $T$",
        "dot 9,25: start",
        "arrow 9,25 3,6",
    ];
    let marks = marks.map(|mark| format!(" --mark '{mark}'")).concat();
    for format in ["png", "svg", "pdf"] {
        let draw = |more: &str| ours(&format!("draw -s 32 --width 1920 {more} -o a.{format}"));
        let [bare, marked] = contest([&draw(""), &draw(&format!("--math {marks}"))])?;
        work(&format!("32×32 with nine marks of every kind, to {format}"), marked);
        check("time, against no marks", marked.seconds / bare.seconds, "×", AtMost(2.0));
    }
    Ok(())
}

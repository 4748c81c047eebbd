//! Animations, lectures and talks.

use std::path::Path;
use std::{fs, io};

use crate::measure::{Program, contest};
use crate::programs::{ours, plain};
use crate::report::Target::AtMost;
use crate::report::{check, work};

pub fn animation() -> io::Result<()> {
    let steps =
        |side| ours(&format!("steps -s {side} -d 0,1 --by tile --width 1024 --margin 0 -o a.gif"));
    let [plain, short, long] = contest([&plain("32 0 1 32 a.png"), &steps(32), &steps(64)])?;
    work("32×32 tile by tile, as a GIF of 1024 px", short);
    check(
        "time, against one still of the baseline",
        short.seconds / plain.seconds,
        "×",
        AtMost(40.0),
    );
    check("size", short.bytes / 1e3, " KB", AtMost(500.0));
    check("memory with four times the frames", long.megabytes / short.megabytes, "×", AtMost(1.2));
    Ok(())
}

/// Long GIFs, in which a frame should cost only what changes in it.
pub fn gif() -> io::Result<()> {
    let [stills, tour, hanoi] = contest([
        &ours("batch -s 25 -o out"),
        &ours("sheet -s 25 -o tour.gif"),
        &ours("lecture hanoi --discs 10 -o a.gif"),
    ])?;
    work("`batch -s 25`", stills);
    work("`sheet -s 25` to GIF", tour);
    check("time, against the batch", tour.seconds / stills.seconds, "×", AtMost(4.0));
    work("`lecture hanoi --discs 10` to GIF", hanoi);
    check("CPU time", hanoi.cpu_seconds, " s", AtMost(2.0));
    Ok(())
}

pub fn lecture() -> io::Result<()> {
    for name in ["merge-sort", "hanoi", "permutations", "queens"] {
        let [board, figure] = contest([
            &ours("draw --labels number -o a.png"),
            &ours(&format!("lecture {name} -o a.png")),
        ])?;
        work(&format!("`lecture {name}` to PNG"), figure);
        check(
            "time, against a labelled 8×8 board",
            figure.seconds / board.seconds,
            "×",
            AtMost(3.0),
        );
    }
    for (name, small, large) in [("hanoi --discs", 3, 20), ("queens --all --size", 4, 12)] {
        let text = |size| ours(&format!("lecture {name} {size} -o a.txt"));
        let [few, many] = contest([&text(small), &text(large)])?;
        work(&format!("`lecture {name} {large}` to txt"), many);
        check(
            &format!("memory, against {small}"),
            many.megabytes / few.megabytes,
            "×",
            AtMost(1.2),
        );
    }
    Ok(())
}

/// The example talk as a deck, and the same talk given four times over.
pub fn talk() -> io::Result<()> {
    let recipe = include_str!("../../../examples/lecture/talk.toml");
    let parts = &recipe[recipe.find("[[part]]").unwrap_or_default()..];
    let deck = |times: usize| -> io::Result<Program> {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("talk-{times}.toml"));
        fs::write(&path, recipe.to_owned() + &parts.repeat(times - 1))?;
        Ok(ours(&format!("run '{}' -o a.pptx", path.display())))
    };
    let [once, long] = contest([&deck(1)?, &deck(4)?])?;
    work("the example talk, as a deck", once);
    check("time", once.seconds, " s", AtMost(1.0));
    check("time for four times the slides", long.seconds / once.seconds, "×", AtMost(4.4));
    check("size for four times the slides", long.bytes / once.bytes, "×", AtMost(4.4));
    Ok(())
}

//! Runs that write many files or many pages.

use std::io;

use crate::floor::Floor;
use crate::measure::{Contestant, contest};
use crate::programs::{against_matplotlib, ours, plain};
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{self, check, work};

pub fn batch() -> io::Result<()> {
    let batch = ours("batch -s 64 --cell 16 --margin 0 -o out");
    let floor = Floor::of(&batch, "out")?;
    let parallel_floor = Floor::of(&batch, "out")?.on_every_core()?;
    let [plain, all, floor, parallel_floor] =
        contest([&plain("64 all - 16 out"), &batch, &floor, &parallel_floor])?;
    work("baseline, all 4,096 positions of 64×64", plain);
    work("`batch --size 64 --cell 16`", all);
    check("speed, against the baseline", plain.seconds / all.seconds, "×", AtLeast(18.0));
    check("times smaller", plain.bytes / all.bytes, "×", AtLeast(5.0));
    check("memory", all.megabytes, " MB", AtMost(64.0));
    report::floor(floor);
    check("time, against the floor", all.seconds / floor.seconds, "×", AtMost(2.4));
    let ratio = all.seconds / parallel_floor.seconds;
    report::remark("time, against writing them on every core", &format!("{ratio:.2}×"));
    against_matplotlib("the first 128 of those positions", "64 first 128 16 out", all, 32.0)?;
    let large = ours("batch -s 256 --window 0,0,64x64 --cell 16 --margin 0 -o out").run()?;
    work("the 65,536 positions of 256×256, through a 64×64 window, run once", large);
    check("memory, against 64×64", large.megabytes / all.megabytes, "×", AtMost(1.5));
    Ok(())
}

pub fn handout() -> io::Result<()> {
    for level in ["easy", "medium", "hard"] {
        let class = |copies| {
            ours(&format!(
                "handout unique --difficulty {level} --copies {copies} -o a.pdf --key key.pdf"
            ))
        };
        let [thirty, many] = contest([&class(30), &class(300)])?;
        work(&format!("30 {level} `unique` puzzles and their key"), thirty);
        check("time", thirty.seconds, " s", AtMost(0.5));
        check("size", thirty.bytes / 1e3, " KB", AtMost(300.0));
        check("time for 300, against 30", many.seconds / thirty.seconds, "×", AtMost(12.0));
    }
    let lesson = |copies| {
        ours(&format!(
            "handout ladder,unique,possible --difficulty easy,medium,hard --copies {copies} \
             -o a.pdf --key key.pdf --guide guide.pdf"
        ))
    };
    let [lesson, many] = contest([&lesson(30), &lesson(300)])?;
    work("30 booklets of three pages, with key and guide", lesson);
    check("time", lesson.seconds, " s", AtMost(0.5));
    check("memory", lesson.megabytes, " MB", AtMost(50.0));
    check("time for 300, against 30", many.seconds / lesson.seconds, "×", AtMost(10.0));
    Ok(())
}

/// Handouts for a whole school, each run once.
pub fn school() -> io::Result<()> {
    for (kinds, copies) in [("possible", 3000), ("unique", 3000), ("ladder,unique,possible", 1000)]
    {
        let handout = format!("handout {kinds} --copies {copies}");
        let cost = ours(&format!("{handout} -o a.pdf --key k.pdf")).run()?;
        work(&format!("`{handout}`, with its key"), cost);
        check("memory", cost.megabytes, " MB", AtMost(150.0));
    }
    Ok(())
}

/// Ordinary requests whose output repeats itself.
pub fn cliffs() -> io::Result<()> {
    let frames = |side| ours(&format!("steps -s {side} --layout frames -o a.pdf"));
    let [steps, longer, sheet] =
        contest([&frames(64), &frames(128), &ours("sheet -s 64 -o a.pdf")])?;
    for (name, cost, seconds, megabytes) in
        [("steps -s 64 --layout frames", steps, 1.0, 5.0), ("sheet -s 64", sheet, 2.0, 10.0)]
    {
        work(&format!("`{name}` to PDF"), cost);
        check("time", cost.seconds, " s", AtMost(seconds));
        check("size", cost.bytes / 1e6, " MB", AtMost(megabytes));
    }
    work("the same steps on 128×128, four times the frames", longer);
    check("time, against 64×64", longer.seconds / steps.seconds, "×", AtMost(5.0));
    check("memory, against 64×64", longer.megabytes / steps.megabytes, "×", AtMost(5.0));
    check("size, against 64×64", longer.bytes / steps.bytes, "×", AtMost(5.0));

    let [picture, shard] =
        contest([&ours("draw -k 10 -o a.png"), &ours("batch -k 10 --shard 1/1000000 -o out")])?;
    work("one position of `batch -k 10`, as a shard", shard);
    check("time, against one picture", shard.seconds / picture.seconds, "×", AtMost(2.0));

    let copies = |count| ours(&format!("handout cutout --copies {count} -o a.pdf"));
    let [some, more] = contest([&copies(5000), &copies(10_000)])?;
    work("`handout cutout --copies 5000`", some);
    check("memory", some.megabytes, " MB", AtMost(100.0));
    check("memory for twice as many", more.megabytes / some.megabytes, "×", AtMost(2.0));

    let [labelled] = contest([&ours("draw -k 9 --labels number --cell 32 -o a.svg")])?;
    work("`draw -k 9 --labels number --cell 32` to SVG", labelled);
    check("size", labelled.bytes / 1e6, " MB", AtMost(30.0));
    Ok(())
}

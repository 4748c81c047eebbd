//! Input that is checked, and input that is refused.

use std::io::Write;
use std::{fs, io};

use crate::measure::{Contestant, contest};
use crate::programs::ours;
use crate::report::Target::AtMost;
use crate::report::{check, work};

pub fn grading() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let place = folder.path().display();
    ours(&format!("batch -s 32 --format txt -o '{place}/class'")).run()?;
    ours(&format!("draw -k 10 -o '{place}/large.txt'")).run()?;
    fs::remove_file(folder.path().join("class/manifest.csv"))?;
    let [class, large] = contest([
        &ours(&format!("check '{place}/class' -s 32 -d 2,5 --recursive --report marks.csv")),
        &ours(&format!("check '{place}/large.txt'")),
    ])?;
    work("`check` on 1,024 files of 32×32, with a report", class);
    check("time", class.seconds, " s", AtMost(2.0));
    work("`check` on 1024×1024", large);
    check("time", large.seconds, " s", AtMost(0.9));
    check("memory", large.megabytes, " MB", AtMost(160.0));
    Ok(())
}

pub fn limits() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("input");
    for (name, start, filling, count, arguments) in [
        (
            "a class list of 15 million lines",
            "",
            "Ann Lee\n",
            15_000_000,
            "handout pencil -o a.pdf --names",
        ),
        ("a style file of 40 MB", "", "grid = true\n", 3_400_000, "draw -o a.png --style"),
        (
            "a title of 1 MB",
            "command = 'draw'\noutput = 'a.png'\ntitle = '",
            "word ",
            200_000,
            "run",
        ),
        ("60 million numbers in a line", "", "1 ", 60_000_000, "check"),
    ] {
        // A piece at a time, since a child's peak memory starts from this process's own.
        let mut out = io::BufWriter::new(fs::File::create(&file)?);
        let end = if start.is_empty() { "" } else { "'" };
        [start]
            .into_iter()
            .chain(std::iter::repeat_n(filling, count))
            .chain([end])
            .try_for_each(|text| out.write_all(text.as_bytes()))?;
        out.flush()?;
        let (cost, _) = ours(&format!("{arguments} '{}'", file.display())).run_to_any_end()?;
        work(&format!("refusing {name}"), cost);
        check("time", cost.seconds, " s", AtMost(1.0));
    }
    Ok(())
}

//! Work that needs another program: Typst, or an earlier release.

use std::path::Path;
use std::process::Command;
use std::{env, io};

use crate::measure::{Program, contest};
use crate::programs::ours;
use crate::report::Target::AtMost;
use crate::report::{check, remark, work};

pub fn typst() -> io::Result<()> {
    const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
    if Command::new("typst").arg("--version").output().is_err()
        || !Path::new(PROJECT).join("target/typst").exists()
    {
        remark("Typst", "not run: it needs `typst`, and `bindings/typst/build target/typst`");
        return Ok(());
    }
    let blank = tempfile::NamedTempFile::new()?;
    let compile = |source: &str| Program {
        path: "typst".into(),
        arguments: format!("compile --package-path '{PROJECT}/target/typst' {source} a.pdf"),
    };
    let [empty, article] = contest([
        &compile(&format!("'{}'", blank.path().display())),
        &compile(&format!("'{PROJECT}/bindings/typst/example/article.typ'")),
    ])?;
    work("Typst, an article with ten figures", article);
    check("time, beyond an empty document's", article.seconds - empty.seconds, " s", AtMost(1.0));
    Ok(())
}

/// Work of every kind, beside the binary that `TRIOMINO_RELEASE` names.
pub fn release() -> io::Result<()> {
    let Some(released) = env::var_os("TRIOMINO_RELEASE") else {
        remark("the last release", "not run: set `TRIOMINO_RELEASE` to its binary");
        return Ok(());
    };
    for arguments in [
        "draw -o a.png -o a.svg",
        "draw -k 10 -d 0,1 --cell 16 --margin 0 -o a.png",
        "draw -k 9 -d 0,1 --cell 16 --margin 0 -o a.svg",
        "draw -s 64 -o a.svg",
        "draw -s 1000 -d 0,1 --cell 16 --margin 0 -o a.png",
        "draw -s 32 --labels number --cell 60 --margin 0 -o a.png",
        "draw -s 100 -d 1,1 -d 20,30 -d 70,7 -d 50,50 -o a.pdf",
        "batch -s 64 --cell 16 --margin 0 -o out",
        "steps -s 32 --width 1024 --margin 0 -o a.gif",
        "sheet -s 16 --cell 4 -o a.png",
        "count -s 16 -d 0,1",
        "handout unique --copies 30 -o a.pdf --key key.pdf",
        "lecture queens --all --size 12 -o a.txt",
    ] {
        let then = Program { path: released.clone().into(), arguments: arguments.into() };
        let [then, now] = contest([&then, &ours(arguments)])?;
        work(&format!("`{arguments}`"), now);
        check("time, against the release", now.seconds / then.seconds, "×", AtMost(1.1));
        check("memory, against the release", now.megabytes / then.megabytes, "×", AtMost(1.1));
    }
    Ok(())
}

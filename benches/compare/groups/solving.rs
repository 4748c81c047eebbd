//! Searches for tilings, and counts of them.

use std::{fs, io};

use crate::measure::{Contestant, Cost, contest};
use crate::plans;
use crate::programs::ours;
use crate::report::Target::AtMost;
use crate::report::{check, remark, work};

pub fn search() -> io::Result<()> {
    let defects = "-d random ".repeat(40);
    let slowest = |side: u32, seeds: u32| -> io::Result<Cost> {
        let run = |seed| ours(&format!("draw -s {side} {defects} --seed {seed} -o a.png")).run();
        let costs = (0..seeds).map(run).collect::<io::Result<Vec<_>>>()?;
        let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
        let slowest = costs.into_iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Ok(Cost { megabytes, ..slowest.ok_or(io::ErrorKind::InvalidInput)? })
    };
    let (small, large) = (slowest(100, 100)?, slowest(1000, 10)?);
    work("100×100 with 40 defects, the slowest of 100 seeds", small);
    check("time", small.seconds, " s", AtMost(0.5));
    work("1000×1000 with 40 defects, the slowest of 10 seeds", large);
    check("time", large.seconds, " s", AtMost(5.0));
    check("memory", large.megabytes, " MB", AtMost(150.0));
    Ok(())
}

pub fn rooms() -> io::Result<()> {
    const PLANS: u64 = 200;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("plan.txt");
    let mut seconds = [const { Vec::new() }; 3];
    for seed in 0..PLANS {
        fs::write(&file, plans::plan(seed, [5, 5], 6..=40, 20))?;
        let (cost, status) =
            ours(&format!("draw --board '{}' -o a.txt", file.display())).run_to_any_end()?;
        seconds[status.min(2)].push(cost.seconds);
    }
    let [tiled, refuted, given_up] = seconds;
    for (name, seconds, most) in [("tiled", tiled, 5.0), ("refuted", refuted, 1.0)] {
        let late = seconds.iter().filter(|&&seconds| seconds > most).count();
        remark(
            &format!("of {PLANS} plans of up to 25 rooms, {name}"),
            &format!("{}, and {late} of them late", seconds.len()),
        );
        check("the slowest", seconds.into_iter().fold(0.0, f64::max), " s", AtMost(most));
    }
    check("given up", given_up.len() as f64, "", AtMost(0.0));
    Ok(())
}

pub fn count() -> io::Result<()> {
    for (side, seconds) in [(14, 0.5), (16, 3.0)] {
        let [cost] = contest([&ours(&format!("count -s {side} -d 0,1"))])?;
        work(&format!("`count`, {side}×{side} with one defect"), cost);
        check("time", cost.seconds, " s", AtMost(seconds));
    }
    Ok(())
}

//! Prints results as the rows of a Markdown table.

use crate::measure::Cost;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn header() {
    println!("| Work | Measure | Result | Target | |\n| --- | --- | --- | --- | --- |");
}

pub fn work(name: &str, cost: Cost) {
    let Cost { seconds, megabytes, bytes, .. } = cost;
    let (milliseconds, kilobytes) = (seconds * 1e3, bytes / 1e3);
    println!(
        "| {name} | time, memory, output | {milliseconds:.1} ms, {megabytes:.0} MB, {kilobytes:.0} KB | | |"
    );
}

pub fn check(measure: &str, value: f64, unit: &str, target: Target) {
    let (sign, bound, met) = match target {
        Target::AtLeast(bound) => ('≥', bound, value >= bound),
        Target::AtMost(bound) => ('≤', bound, value <= bound),
    };
    let decimals = if value < 10.0 { 2 } else { 1 };
    let verdict = if met { "met" } else { "**missed**" };
    println!("| | {measure} | {value:.decimals$}{unit} | {sign} {bound}{unit} | {verdict} |");
}

/// A figure that has no target.
pub fn remark(measure: &str, result: &str) {
    println!("| | {measure} | {result} | | |");
}

pub fn floor(cost: Cost) {
    remark("the floor: writing those bytes from memory", &format!("{:.1} ms", cost.seconds * 1e3));
}

//! The HTML page, in headless Chromium.

use std::process::Command;

use crate::measure::{figure, report, Goal, KNIGHT};

pub fn run() {
    let folder = format!("{}/tests/browser", env!("CARGO_MANIFEST_DIR"));
    if !std::path::Path::new(&folder).join("node_modules").exists() {
        return println!("  skipped: it needs Chromium, and `npm ci` in tests/browser");
    }
    let run = Command::new("node").arg("speed.mjs").current_dir(folder).env("KNIGHT", KNIGHT).output();
    let times = String::from_utf8_lossy(&run.expect("node starts").stdout).into_owned();
    for action in ["step", "zoom"] {
        let time = figure(&times, &format!("{action}:")).expect("the script prints its times");
        report(&format!("500x500: ms for a {action}"), time, Goal::AtMost(50.0), "");
    }
}

//! Cutting a range of rows or squares into the runs that belong together.

use std::ops::Range;

/// Cuts a range before each index, but its first, that passes the test.
pub fn runs(range: Range<usize>, begins_run: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut first = range.start;
    std::iter::from_fn(move || {
        let run = first..(first + 1..range.end).find(|&at| begins_run(at)).unwrap_or(range.end);
        first = run.end;
        (!run.is_empty()).then_some(run)
    })
}

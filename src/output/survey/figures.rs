//! Numbers of nodes, and the times that they take, as a person reads them.

use crate::count::estimate::Estimate;
use crate::survey::{Nodes, Strategy};

/// Nodes a second of a search as students write it, roughly. `docs/performance.md` says how they were measured.
pub struct Rates {
    pub in_c: u64,
    pub in_python: u64,
}

impl Rates {
    pub fn of(strategy: Strategy) -> Rates {
        match strategy {
            Strategy::Backtracking => Rates { in_c: 30_000_000, in_python: 1_000_000 },
            // The rule counts onward moves at each node.
            Strategy::Warnsdorff | Strategy::Greedy => Rates { in_c: 10_000_000, in_python: 200_000 },
        }
    }
}

/// An estimate is printed with three digits, which may move it by this share.
const ROUNDING: f64 = 0.005;

/// The margin of the printed estimate, rounded up to a whole number.
pub fn margin_percent(estimate: Estimate) -> f64 {
    (100.0 * (estimate.margin + ROUNDING)).ceil()
}

/// `8,250,733 nodes`, or `about 1.52e16 nodes`.
pub fn nodes(nodes: Nodes) -> String {
    match nodes {
        Nodes::Exact(1) => "1 node".to_owned(),
        Nodes::Exact(nodes) => format!("{} nodes", grouped(nodes)),
        Nodes::Estimated(estimate) => format!("about {:.2e} nodes", estimate.value),
    }
}

/// Short enough for a square of a board.
pub fn brief(nodes: Nodes) -> String {
    match nodes {
        Nodes::Exact(nodes) => nodes.to_string(),
        Nodes::Estimated(estimate) => format!("{:.1e}", estimate.value),
    }
}

pub fn grouped(number: u64) -> String {
    match number {
        ..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// How long so many nodes take, to two digits, in the largest unit of which there are two or more.
pub fn time(nodes: Nodes, rate: u64) -> String {
    const UNITS: [(&str, f64); 5] =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];
    let seconds: f64 = nodes.value() / rate as f64;
    let (unit, length) = UNITS.into_iter().find(|(_, length)| seconds >= 2.0 * length).unwrap_or(UNITS[4]);
    match seconds / length {
        count if count < 0.01 => "under 0.01 seconds".to_owned(),
        count if count < 1.0 => format!("{count:.2} {unit}"),
        count if count < 10.0 => format!("{count:.1} {unit}"),
        count if count < 1e9 => {
            let last_digit: f64 = 10_f64.powi(count.log10() as i32 - 1);
            format!("{} {unit}", grouped(((count / last_digit).round() * last_digit) as u64))
        }
        count => format!("{count:.1e} {unit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{time, Nodes};

    #[test]
    fn a_time_has_two_digits_and_a_fitting_unit() {
        let times = [1, 250, 1500, 119_000, 7_199_000, 86_400_000, 1_000_000_000_000_000, u64::MAX];
        assert_eq!(
            times.map(|milliseconds| time(Nodes::Exact(milliseconds), 1000)),
            [
                "under 0.01 seconds",
                "0.25 seconds",
                "1.5 seconds",
                "120 seconds",
                "120 minutes",
                "24 hours",
                "32,000 years",
                "580,000,000 years"
            ]
        );
    }
}

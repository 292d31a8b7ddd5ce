//! The work that an answer took, with the search tree's breadth as a chart.

use crate::engine::effort::{Effort, COUNTED_DEPTHS};

const MOST_BARS: usize = 32;
const LONGEST_BAR: u128 = 40;

pub fn describe(effort: &Effort) -> String {
    let mut lines: Vec<String> = vec![
        format!("method: {}", effort.method),
        format!("nodes: {}", effort.nodes),
        format!("dead ends: {}", effort.dead_ends),
        format!("greatest depth: {}", effort.greatest_depth),
        format!("time: {:.3} ms", effort.elapsed().as_secs_f64() * 1000.0),
    ];
    let counts = &effort.nodes_at_depth[..COUNTED_DEPTHS.min(effort.greatest_depth + 1)];
    if effort.greatest_depth > 0 {
        let depths_per_bar = counts.len().div_ceil(MOST_BARS);
        let bars: Vec<u64> = counts.chunks(depths_per_bar).map(|counts| counts.iter().sum()).collect();
        let most = bars.iter().copied().max().unwrap_or(1);
        let width = most.to_string().len().max("nodes".len());
        lines.push(format!("{:>9}  {:>width$}", "depth", "nodes"));
        for (index, &nodes) in bars.iter().enumerate() {
            let first = index * depths_per_bar;
            let last =
                if index + 1 == bars.len() { effort.greatest_depth } else { first + depths_per_bar - 1 };
            let depths = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let bar = "#".repeat((u128::from(nodes) * LONGEST_BAR).div_ceil(most.into()) as usize);
            lines.push(format!("{depths:>9}  {nodes:>width$}  {bar}").trim_end().to_owned());
        }
    }
    lines.join("\n")
}

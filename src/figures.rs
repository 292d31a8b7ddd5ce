//! Large numbers, long times and short lists, as a person reads them.

/// With a comma after the thousands, the millions, and so on.
pub fn grouped(number: u64) -> String {
    match number {
        ..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// To two digits, in the largest unit of which there are two or more.
pub fn duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 5] =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];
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

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in "a, b and c".
pub fn joined_with_and(names: &[String]) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::duration;

    #[test]
    fn a_time_has_two_digits_and_a_fitting_unit() {
        let times = [1, 250, 1500, 119_000, 7_199_000, 86_400_000, 1_000_000_000_000_000, u64::MAX];
        assert_eq!(
            times.map(|milliseconds| duration(milliseconds as f64 / 1000.0)),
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

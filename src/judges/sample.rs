//! A generated input that knows its smaller legal inputs, so that a failing one can be shrunk.

pub trait Sample {
    fn text(&self) -> String;

    /// The text of one query, counted from 1, if the input has several.
    fn query(&self, _number: u64) -> Option<String> {
        None
    }

    /// Smaller legal inputs, the boldest step first.
    fn smaller(&self, failed_query: Option<u64>) -> Box<dyn Iterator<Item = Box<dyn Sample>> + '_>;
}

/// Half the gap, a quarter of it, and so on down to 1.
fn halvings(gap: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(gap / 2), |step| Some(step / 2)).take_while(|&step| step > 0)
}

/// The list with one stretch left out: each half, then each quarter, and so on. None is empty.
pub fn without_some<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    halvings(items.len()).flat_map(move |length| {
        let without =
            move |first: usize| [&items[..first], &items[items.len().min(first + length)..]].concat();
        (0..items.len()).step_by(length).rev().map(without)
    })
}

/// Numbers from `least` up towards `number`. Taking the first that still fails is a binary search.
pub fn lower(number: u32, least: u32) -> impl Iterator<Item = u32> {
    let gap = (number - least) as usize;
    let steps = Some(gap).filter(|&gap| gap > 0).into_iter().chain(halvings(gap));
    steps.map(move |step| number - step as u32)
}

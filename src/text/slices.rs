//! Where a slice lies in the text from which it was cut.

/// Where a slice begins in the text from which it was cut.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

/// What stands between two slices of one text.
pub fn between<'a>(whole: &'a str, first: &str, second: &str) -> &'a str {
    &whole[offset(whole, first) + first.len()..offset(whole, second)]
}

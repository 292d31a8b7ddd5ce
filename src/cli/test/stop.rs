//! Why `knight test` or `knight cases` stops before its work is done.

use crate::cli::failure::Failure;
use crate::tester::untestable::Untestable;

/// Why `test` or `cases` stops.
pub enum Halt {
    Failure(Failure),
    Untestable(Untestable),
    /// One program cannot be tested, though another might be.
    Program(Untestable),
}

impl<Cause: Into<Failure>> From<Cause> for Halt {
    fn from(cause: Cause) -> Halt {
        Halt::Failure(cause.into())
    }
}

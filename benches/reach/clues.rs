//! Completing tours, on puzzles whose answers are CaDiCaL's.

use crate::rivals;

pub fn run() {
    rivals::time_group("clues", |row| {
        let job = row.job("complete --format report");
        let wanted = match row.answer {
            "none" => "impossible",
            "one" => "unique: yes\n",
            _ => "unique: no\n",
        };
        row.job("complete").validate("--clues");
        assert!(job.output().contains(wanted), "{}", row.file);
        job
    });
}

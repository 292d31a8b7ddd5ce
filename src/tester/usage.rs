//! What a running program and its descendants use: processor time and resident memory.
//!
//! Linux reports both in `/proc`, whose files `man 5 proc` describes. Other systems report them only through calls that
//! the standard library lacks, so nothing is known there.

use std::fs;
use std::time::Duration;

/// The unit in which `/proc` counts processor time.
const TICK: Duration = Duration::from_millis(10);

pub struct Usage {
    /// This includes every child of `knight` that has ended, so only the difference of two readings has a meaning.
    pub time: Duration,
    /// Whether some thread computes, or would if a processor were free.
    pub is_ready: bool,
    /// The memory that the processes hold together, or the most that one of them has held, whichever is more.
    pub bytes: u64,
}

impl Usage {
    /// `process` is the program's id while it runs. When a process has ended and been waited for, its time is added to
    /// its parent's, so none is lost.
    pub fn read(process: Option<u32>) -> Option<Usage> {
        let mut usage =
            Usage { time: Stat::read("/proc/self/stat")?.of_ended_children, is_ready: false, bytes: 0 };
        let mut resident_bytes: u64 = 0;
        let mut pending: Vec<u32> = Vec::from_iter(process);
        while let Some(process) = pending.pop() {
            let Some(stat) = Stat::read(&format!("/proc/{process}/stat")) else { continue };
            usage.time += stat.own + stat.of_ended_children;
            let status: String = text_of(&format!("/proc/{process}/status")).unwrap_or_default();
            resident_bytes += bytes_after("VmRSS:", &status).unwrap_or(0);
            usage.bytes = usage.bytes.max(resident_bytes).max(bytes_after("VmHWM:", &status).unwrap_or(0));
            for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
                let folder = thread.path().display().to_string();
                usage.is_ready |= Stat::read(&format!("{folder}/stat")).is_some_and(|stat| stat.is_ready);
                let children: String = text_of(&format!("{folder}/children")).unwrap_or_default();
                pending.extend(children.split_whitespace().flat_map(str::parse::<u32>));
            }
        }
        Some(usage)
    }
}

/// These files hold the program's name, which may be any bytes.
fn text_of(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

/// The value of a line such as `VmRSS:    2056 kB`.
fn bytes_after(label: &str, status: &str) -> Option<u64> {
    let value: &str = status.lines().find_map(|line| line.strip_prefix(label))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// The fields of a `stat` file that matter here.
struct Stat {
    is_ready: bool,
    own: Duration,
    of_ended_children: Duration,
}

impl Stat {
    fn read(path: &str) -> Option<Stat> {
        let text: String = text_of(path)?;
        // The second field is the program's name in brackets, which may hold any character.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3).copied();
        let time = |number: usize| Some(TICK * field(number)?.parse::<u32>().ok()?);
        Some(Stat {
            is_ready: field(3)? == "R",
            own: time(14)? + time(15)?,
            of_ended_children: time(16)? + time(17)?,
        })
    }
}

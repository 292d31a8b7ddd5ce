//! What a running program writes, gathered from both its pipes without ever waiting long for either.

use std::io::Read;
use std::process::Child;
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::program::Program;

/// The longest wait for a program to write something.
pub const POLL: Duration = Duration::from_millis(5);
/// Of what is only shown to a person, so much is kept from each end.
const KEPT_BYTES: usize = 16 << 10;
/// A process that left its group may hold the pipes open. After so many polls in silence, or so
/// many reads, whatever the solver itself wrote has been seen.
const SILENT_POLLS: u32 = 10;
const LAST_READS: u32 = 200;

enum Chunk {
    Output(Vec<u8>),
    Remark(Vec<u8>),
}

pub struct Capture {
    chunks: Receiver<Chunk>,
    most_output_bytes: usize,
    pub output: Vec<u8>,
    pub remarks: Vec<u8>,
}

impl Capture {
    pub fn new(child: &mut Child, program: &Program) -> Capture {
        let stdout_as = if program.is_function() { Chunk::Remark } else { Chunk::Output };
        let (sender, chunks) = sync_channel(16);
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            forward(stdout, stdout_as, sender.clone());
            forward(stderr, Chunk::Remark, sender);
        }
        Capture {
            chunks,
            most_output_bytes: program.most_output_bytes,
            output: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.output.len() > self.most_output_bytes
    }

    pub fn receive(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(patience)? {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Remark(bytes) => {
                self.remarks.extend(bytes);
                if self.remarks.len() > 2 * KEPT_BYTES {
                    self.remarks.drain(KEPT_BYTES..self.remarks.len() - KEPT_BYTES);
                }
            }
        }
        Ok(())
    }

    /// Reads what comes until both pipes are closed, and tells whether they soon were.
    pub fn drain(&mut self) -> bool {
        self.read_on(POLL)
    }

    /// Reads the rest, once every process that could be found has been ended. On a busy machine the threads
    /// that read the pipes may be far behind, and an output that is cut short would get a wrong verdict.
    pub fn drain_patiently(&mut self) {
        self.read_on(40 * POLL);
    }

    fn read_on(&mut self, patience: Duration) -> bool {
        let mut silences = 0;
        let mut reads = 0;
        while silences < SILENT_POLLS && reads < LAST_READS {
            match self.receive(patience) {
                Ok(()) => reads += 1,
                Err(RecvTimeoutError::Timeout) => silences += 1,
                Err(RecvTimeoutError::Disconnected) => return true,
            }
        }
        false
    }
}

/// The thread ends with the pipe, or at its first read after the run is over.
fn forward(mut pipe: impl Read + Send + 'static, chunk: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer: Vec<u8> = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(chunk(buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    });
}

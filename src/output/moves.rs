//! The squares in order on one line, streamed.

use std::io;

use crate::board::notation::push_file;
use crate::output::sink::Sink;
use crate::output::Sheet;

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    let (rows, last) = (sheet.size().rows, sheet.answer.last_step());
    for step in 0..=last {
        let square = sheet.answer.square(step);
        push_file(&mut sink.buffer, square.column.into());
        sink.number((rows - square.row).into());
        sink.text(if step == last { "\n" } else { " " });
        sink.spill(|| step as f64 / last as f64)?;
    }
    Ok(())
}

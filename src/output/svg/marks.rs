//! What stands on the squares: the start, the end, treasure and visit numbers. And their key.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::board::square::Square;
use crate::output::sink::Sink;
use crate::output::svg::canvas::{Canvas, INK, PAPER};
use crate::output::svg::trail::shade;

const GOLD: &str = "#f6c232";
/// The smallest type, in pixels, that can still be read.
const LEGIBLE: f64 = 7.5;
const KEY_LINE: u32 = 24;

/// Each differs in shape as well as colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Visit,
    Treasure,
    Start,
    End,
}

impl Mark {
    /// Centred on the origin.
    fn shape(self, radius: f64) -> String {
        let outline = |colour: &str| format!(r#"stroke="{colour}" stroke-width="{:.3}""#, radius / 9.0);
        match self {
            Mark::Visit => format!(r#"<circle r="{radius}" fill="{PAPER}" {}/>"#, outline("#a99c80")),
            Mark::Start => {
                format!(r#"<circle r="{:.2}" fill="{}" {}/>"#, radius * 1.2, shade(0.0), outline(PAPER))
            }
            Mark::End => {
                let half = radius * 1.1;
                format!(
                    r#"<path d="M-{half:.2} -{half:.2}H{half:.2}V{half:.2}H-{half:.2}z" fill="{}" {}/>"#,
                    shade(1.0),
                    outline(PAPER)
                )
            }
            Mark::Treasure => {
                let tip = radius * 1.55;
                format!(
                    r#"<path d="M0 -{tip:.2}L{tip:.2} 0L0 {tip:.2}L-{tip:.2} 0z" fill="{GOLD}" {}/>"#,
                    outline(INK)
                )
            }
        }
    }
}

pub fn write(canvas: &Canvas, sink: &mut Sink) -> io::Result<()> {
    let (sheet, end) = (canvas.sheet, canvas.sheet.answer.end());
    let treasures: HashSet<Square> = sheet.puzzle.treasures.iter().copied().collect();
    let largest = sheet.window.squares().filter_map(|square| sheet.number(square)).max().unwrap_or(0);
    let type_size = (0.78 / largest.to_string().len() as f64).min(0.31);
    let has_numbers = type_size * f64::from(canvas.scale) >= LEGIBLE;

    let mut marks: Vec<(Mark, Square, u64)> = Vec::new();
    for (square, step) in
        sheet.window.squares().filter_map(|square| Some((square, sheet.answer.step(square)?)))
    {
        let applies = [
            (Mark::Visit, has_numbers),
            (Mark::Treasure, treasures.contains(&square)),
            (Mark::End, square == end),
            (Mark::Start, step == 0),
        ];
        let first = marks.len();
        marks.extend(
            applies.into_iter().filter(|&(_, applies)| applies).map(|(mark, _)| (mark, square, step)),
        );
        if marks.len() > first + 1 && has_numbers {
            marks.remove(first);
        }
    }
    // The start and the end go on top of their neighbours.
    marks.sort_by_key(|&(_, square, _)| square == end || square == sheet.answer.start());

    // Type is set large and scaled down, since browsers round or refuse sizes below a pixel.
    writeln!(sink, r#"<g font-size="{:.0}" text-anchor="middle" fill="{INK}">"#, type_size * 100.0)?;
    for (index, &(mark, square, step)) in marks.iter().enumerate() {
        let radius = canvas.at_least(if matches!(mark, Mark::Start | Mark::End) { 6.0 } else { 2.0 }, 0.27);
        let ((x, y), class) = (canvas.centre(square), if mark == Mark::Visit { "visit" } else { "landmark" });
        write!(
            sink,
            r#"<g class="{class}" data-step="{step}" transform="translate({x} {y})">{}"#,
            mark.shape(radius)
        )?;
        if has_numbers && marks.get(index + 1).map_or(true, |&(_, next, _)| next != square) {
            let ink = if matches!(mark, Mark::Start | Mark::End) {
                r##" fill="#fff" font-weight="bold""##
            } else {
                ""
            };
            write!(sink, r#"<text transform="scale(.01)" dy=".35em"{ink}>{}</text>"#, step + sheet.base)?;
        }
        writeln!(sink, "</g>")?;
    }
    writeln!(sink, "</g>")
}

/// The pixels that the key needs below the board.
pub const KEY_HEIGHT: u32 = 2 * KEY_LINE + 8;

pub fn write_key(canvas: &Canvas, caption: &str, sink: &mut Sink) -> io::Result<()> {
    let closing = format!(r#"<path d="M-8 0h16" stroke="{INK}" stroke-width="2" stroke-dasharray="4 2"/>"#);
    let ramp: String = (0..8)
        .map(|part| {
            format!(
                r#"<path d="M{} 0h2.2" stroke="{}" stroke-width="5"/>"#,
                2 * part - 8,
                shade(f64::from(part) / 7.0)
            )
        })
        .collect();
    let mut entries: Vec<(String, &str)> =
        vec![(Mark::Start.shape(6.0), "start"), (ramp, "order"), (Mark::End.shape(6.0), "end")];
    entries.extend(canvas.sheet.puzzle.is_hunt().then(|| (Mark::Treasure.shape(5.0), "treasure")));
    entries.extend(canvas.sheet.answer.is_closed_tour().then_some((closing, "closing move")));

    let room = |name: &str| 36 + 7 * name.len() as u32;
    let mut x = (canvas.width + 32 - entries.iter().map(|(_, name)| room(name)).sum::<u32>()) / 2;
    writeln!(sink, r#"<g fill="{INK}" font-size="13">"#)?;
    writeln!(
        sink,
        r#"<text x="{}" y="{}" text-anchor="middle" font-weight="bold">{caption}</text>"#,
        canvas.width / 2,
        canvas.foot + 16
    )?;
    for (shape, name) in entries {
        writeln!(
            sink,
            r#"<g transform="translate({x} {})">{shape}<text x="13" dy=".35em">{name}</text></g>"#,
            canvas.foot + 12 + KEY_LINE
        )?;
        x += room(name);
    }
    writeln!(sink, "</g>")
}

//! Figures as files.

pub mod svg;
pub mod tex;
pub mod tikz;

use std::fmt::Write;

/// Appends a length to a tenth of a pixel, the same on every platform.
fn push_number(text: &mut String, value: f32) {
    let tenths = (value * 10.0).round() as i32;
    let sign = if tenths < 0 { "-" } else { "" };
    let whole = tenths.unsigned_abs() / 10;
    let tenth = tenths.unsigned_abs() % 10;
    let _ = if tenth == 0 { write!(text, "{sign}{whole}") } else { write!(text, "{sign}{whole}.{tenth}") };
}

/// A length to a tenth of a pixel.
pub fn number(value: f32) -> String {
    let mut text = String::new();
    push_number(&mut text, value);
    text
}

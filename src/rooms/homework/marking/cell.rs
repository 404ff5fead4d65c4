//! Finding the link in what a student has pasted.

use percent_encoding::percent_decode_str;

/// Its fragment, without any words or markup around it. One that was cut off runs to the end of the cell.
pub fn link_in(cell: &str) -> Option<String> {
    let text = match (cell.find("#/"), cell.find("#%2F").or(cell.find("%23"))) {
        (Some(start), _) => cell[start..].to_owned(),
        (None, Some(start)) if cell[start..].starts_with("%23/") => cell[start..].replacen("%23", "#", 1),
        // Mail programs encode a link once more, or wrap it in one of their own.
        (None, Some(start)) => percent_decode_str(cell[start..].split('&').next()?).decode_utf8_lossy().into(),
        (None, None) => return None,
    };
    let mut ends = text.match_indices("v=1").map(|(start, version)| start + version.len());
    let end = ends.find(|&end| !text[end..].starts_with(|next: char| next == '&' || next.is_ascii_digit()));
    text.starts_with("#/").then(|| text[..end.unwrap_or(text.len())].into())
}

/// Whether it has a link with moves, and not only an assignment's.
pub fn has_moves(cell: &str) -> bool {
    link_in(cell)
        .is_some_and(|link| ["answer", "words=", "moves=", "outputs=", "at="].iter().any(|key| link.contains(key)))
}

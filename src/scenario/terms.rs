//! Finds the glossary's terms in a text. The build uses this on the lessons, and the page on its sentences.

/// `text` in pieces, each with the entry that it is a spelling of. `spellings` has the longest first. An entry is given
/// once: `met` has those that have been.
pub fn split<'a>(text: &'a str, spellings: &[(&str, usize)], met: &mut Vec<usize>) -> Vec<(&'a str, Option<usize>)> {
    let mut pieces = Vec::new();
    let mut taken = 0;
    let mut read = 0;
    for (start, _) in text.char_indices() {
        if start < read || text[..start].ends_with(is_in_a_word) {
            continue;
        }
        let found = spellings.iter().find_map(|&(spelling, entry)| Some((length_at(&text[start..], spelling)?, entry)));
        let Some((length, entry)) = found else { continue };
        read = start + length;
        if !met.contains(&entry) {
            met.push(entry);
            pieces.extend([(&text[taken..start], None), (&text[start..read], Some(entry))]);
            taken = read;
        }
    }
    pieces.push((&text[taken..], None));
    pieces
}

fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '-'
}

/// The length of `spelling` at the start of `text`, where it may have a capital and a plural s.
fn length_at(text: &str, spelling: &str) -> Option<usize> {
    let initial = spelling.chars().next()?;
    let rest = text.strip_prefix([initial, initial.to_ascii_uppercase()])?;
    let rest = rest.strip_prefix(&spelling[initial.len_utf8()..])?;
    let rest = rest.strip_prefix('s').unwrap_or(rest);
    (!rest.starts_with(is_in_a_word)).then_some(text.len() - rest.len())
}

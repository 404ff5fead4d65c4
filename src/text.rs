//! Numbers and lists as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number for a tight place: exact below ten million, and then such as `2⁶⁴` or `1.4·10¹⁹`.
pub fn brief(number: impl Into<u128>) -> String {
    let number = number.into();
    if number < 10_000_000 {
        return grouped(number);
    }
    if number.is_power_of_two() {
        return format!("2{}", superscript(number.ilog2().into()));
    }
    scientific(&format!("{number:.1e}"), 0)
}

/// The formatter's `1.4e19`, times 10 to the power `shift`, as `1.4·10¹⁹`.
fn scientific(formatted: &str, shift: i64) -> String {
    let (digits, power) = formatted.split_once('e').expect("the formatter writes an exponent");
    let power: i64 = power.parse().expect("an exponent is a whole number");
    format!("{digits}·10{}", superscript(power + shift))
}

/// A probability from its logarithm to base 10: `0.0563`, or `1.5·10⁻³` below 0.01. It has three digits, or as many
/// as tell it from 1.
pub fn probability(log10: f64) -> String {
    if !log10.is_finite() {
        return "0".into();
    }
    // The logarithm of 0.01 or 0.1 may come out a little low.
    let power = libm::floor(log10 + 1e-9);
    if power < -2.0 {
        // A double cannot hold 10⁻¹²⁵⁰, so the formatter gets the digits alone.
        return scientific(&format!("{:.1e}", libm::exp10(log10 - power)), power as i64);
    }
    let value = libm::exp10(log10);
    let rounded = |places: usize| {
        let text = format!("{value:.places$}");
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let three_digits = (2.0 - power).max(1.0) as usize;
    let closer =
        (three_digits..10).find(|&places| value >= 1.0 || value + libm::exp10(-(places as f64)) <= 1.0 + 1e-12);
    rounded(closer.unwrap_or(three_digits))
}

/// `1 word`, `2 words`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", brief(number), if number == 1 { "" } else { "s" })
}

pub const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

fn subscripted(letter: char, number: usize) -> String {
    [letter].into_iter().chain(number.to_string().bytes().map(|digit| SUBSCRIPTS[usize::from(digit - b'0')])).collect()
}

/// `x₁` for 1.
pub fn variable_name(index: u32) -> String {
    subscripted('x', index as usize)
}

/// `L₁` for the language at place 0.
pub fn language_name(place: usize) -> String {
    subscripted('L', place + 1)
}

pub fn superscript(number: i64) -> String {
    let raise = |byte: u8| if byte == b'-' { '⁻' } else { SUPERSCRIPTS[usize::from(byte - b'0')] };
    number.to_string().bytes().map(raise).collect()
}

/// At most `limit` characters of `text`, ending in `…` where it was longer.
pub fn clipped(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some(_) => text.chars().take(limit.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Enough of a user's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    clipped(text, 70)
}

/// `a`, `a or b`, `a, b or c`, for the conjunction `or`.
pub fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Whether two texts differ at most in letter case and in the spaces that part no two digits.
pub fn same_but_for_spacing(a: &str, b: &str) -> bool {
    let squeezed = |text: &str| {
        let mut squeezed = String::new();
        for part in text.split_whitespace() {
            if squeezed.ends_with(|c: char| c.is_ascii_alphanumeric()) && part.starts_with(|c: char| c.is_ascii_digit())
            {
                squeezed.push(' ');
            }
            squeezed += &part.to_ascii_lowercase();
        }
        squeezed
    };
    squeezed(a) == squeezed(b)
}

/// Where the entries of a list are: separated by semicolons outside brackets, without the space around them.
pub fn entries(list: &str) -> Vec<std::ops::Range<usize>> {
    let mut entries = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (end, character) in list.char_indices().chain([(list.len(), ';')]) {
        depth += i32::from(matches!(character, '(' | '{' | '[')) - i32::from(matches!(character, ')' | '}' | ']'));
        if character == ';' && (depth <= 0 && !list[..end].ends_with('\\') || end == list.len()) {
            let entry = list[start..end].trim_start();
            entries.extend((!entry.is_empty()).then(|| end - entry.len()..end - entry.len() + entry.trim_end().len()));
            start = end + 1;
        }
    }
    entries
}

/// `text` broken at spaces into lines of at most `width` characters, where its words allow.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probabilities_are_short() {
        let shown =
            [0.0, 1.0, 0.5, 0.056_314, 0.099_999, 0.001_5, 0.009_98].map(|value: f64| probability(value.log10()));
        assert_eq!(shown, ["0", "1", "0.5", "0.0563", "0.1", "1.5·10⁻³", "1.0·10⁻²"]);
        assert_eq!(probability(-1249.387), "4.1·10⁻¹²⁵⁰");
    }

    #[test]
    fn rounding_carries_and_never_turns_a_doubt_into_a_certainty() {
        let shown =
            [0.9995, 0.999_999, 0.999, 0.099_96, 0.01, 1.0 - 1e-15, 2.0].map(|value: f64| probability(value.log10()));
        assert_eq!(shown, ["0.9995", "0.999999", "0.999", "0.1", "0.01", "1", "2"]);
        for step in 1..40_000 {
            let value = f64::from(step) / 40_000.0;
            if let Ok(shown) = probability(value.log10()).parse::<f64>() {
                assert!((shown - value).abs() <= 0.005 * value && shown < 1.0, "{value} is shown as {shown}");
            }
        }
    }

    #[test]
    fn large_numbers_are_short() {
        assert_eq!(brief(1_042_380u32), "1,042,380");
        assert_eq!(brief(1u128 << 64), "2⁶⁴");
        assert_eq!(brief(3u128 << 62), "1.4·10¹⁹");
        assert_eq!(brief(99_999_999u32), "1.0·10⁸");
    }
}

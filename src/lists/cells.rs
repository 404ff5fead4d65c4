//! What one cell holds.

/// Without the marks that spreadsheets, NumPy and LaTeX put around a value.
pub fn bare(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'=[]{}\\$“”".contains(c))
}

/// Whether it is written as a number or a word, and so is no name.
pub fn is_value(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+']).trim_start_matches("0b");
    digits.starts_with(char::is_numeric) && digits.chars().all(|c| c.is_numeric() || ".,eE+-".contains(c))
}

/// `12`, `12.0`, `1.20e+01` or `1,200`. Not `1.200` or `000`, which are other people's thousands, nor `1.2E+03`, which
/// may have been rounded.
pub fn whole(cell: &str) -> Option<u64> {
    if let Some((mantissa, exponent)) = cell.split_once(['e', 'E']) {
        let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (kept, rest) = decimals.split_at_checked(exponent.parse().ok()?)?;
        return [units, kept].concat().parse().ok().filter(|_| rest.bytes().all(|digit| digit == b'0'));
    }
    let cell = [".", ".0", ".00"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
    if cell != "0" && cell.starts_with('0') {
        return None;
    }
    if !cell.contains(',') {
        return cell.parse().ok();
    }
    let in_thousands = cell.split(',').skip(1).all(|group| group.len() == 3);
    cell.replace(',', "").parse().ok().filter(|_| in_thousands)
}

/// A bit, or a yes or no.
pub fn truth(cell: &str) -> Option<bool> {
    let is = |spellings: [&str; 2]| spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(cell));
    match whole(cell) {
        Some(bit @ (0 | 1)) => Some(bit == 1),
        _ if is(["yes", "true"]) => Some(true),
        _ if is(["no", "false"]) => Some(false),
        _ => None,
    }
}

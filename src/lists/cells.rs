//! The cells of a line, and what each holds.

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Quotes keep a cell whole. The rest is cut at separators and at spaces.
pub fn cells(line: &str) -> Vec<&str> {
    let loose = |text| str::split(text, |c: char| SEPARATORS.contains(&c) || c.is_whitespace());
    let pieces = line.split(['"', '“', '”']).enumerate();
    let cells = pieces.flat_map(|(place, piece)| if place % 2 == 1 { vec![piece] } else { loose(piece).collect() });
    // A spreadsheet marks text with a leading ' or as ="…".
    let bare = cells.map(|cell| {
        cell.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\'' | '=' | '\u{feff}' | '[' | ']' | '{' | '}' | '\\' | '$')
        })
    });
    let cells: Vec<&str> = bare.filter(|cell| !cell.is_empty()).collect();
    // NumPy prints `1. 0. 1.`.
    cells
        .iter()
        .map(|cell| cell.strip_suffix('.').filter(|cell| !cell.is_empty()))
        .collect::<Option<_>>()
        .unwrap_or(cells)
}

pub fn is_data(cell: &&str) -> bool {
    cell.trim_start_matches(['-', '+', '.']).starts_with(char::is_numeric)
}

/// What a spreadsheet or a script leaves where a value is missing.
pub fn is_gap(cell: &&str) -> bool {
    cell.starts_with('#')
        || ["nan", "n/a", "na", "null", "none", "inf", "infinity"].iter().any(|gap| gap.eq_ignore_ascii_case(cell))
}

/// `12`, `12.0`, `1.20e+01`, or `1,200` inside quotes. Not `1.200` or `000`, which are other people's thousands, nor
/// `1.2E+03`, which may have been rounded.
pub fn whole(cell: &str) -> Option<u64> {
    if let Some((mantissa, exponent)) = cell.split_once(['e', 'E']) {
        let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (kept, rest) = decimals.split_at_checked(exponent.parse().ok()?)?;
        return [units, kept].concat().parse().ok().filter(|_| rest.bytes().all(|digit| digit == b'0'));
    }
    let cell = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
    let mut groups = cell.split(',');
    let first = groups.next()?;
    let well_formed = (first == "0" || !first.starts_with('0')) && groups.all(|group| group.len() == 3);
    cell.replace(',', "").parse().ok().filter(|_| well_formed)
}

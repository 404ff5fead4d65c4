use fast_qr::{ECL, QRBuilder};

use crate::figure::{Path, Rect, write::svg::path_data};

/// Version 15. A code with more modules than this cannot be scanned off a screen from across a hall.
const MAX_MODULES: usize = 77;

/// The modules a side, and the dark ones as SVG path data. None if the link is too long.
pub fn qr_code(url: &str) -> Option<(u32, String)> {
    let code = QRBuilder::new(url).ecl(ECL::L).build().ok().filter(|code| code.size <= MAX_MODULES)?;
    let mut path = Path::default();
    for (row, column) in (0..code.size).flat_map(|row| (0..code.size).map(move |column| (row, column))) {
        if code[row][column].value() {
            path.rect(Rect::new(column as f32, row as f32, 1.0, 1.0));
        }
    }
    Some((code.size as u32, path_data(&path)))
}

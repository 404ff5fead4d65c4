//! Which numbers a number line shows.

use unseen::{
    figure::{Columns, Focus, Size},
    link::Panel,
};

use crate::support::*;

const PHONE: Size = Size { width: 360.0, height: 380.0 };

fn columns(link: &str, size: Size, held: Option<Columns>) -> Columns {
    let scene = scene(link);
    scene.draw(scene.views(Panel::Main)[0], size, &Focus { columns: held, ..Focus::default() }).columns.unwrap()
}

#[test]
fn the_printed_numbers_stay_in_view() {
    for size in [SIZE, PHONE] {
        let shown = columns("#/limit?collection=multiples(i)&target=1&words=12.6.5.18&v=1", size, None).numbers;
        assert!([12, 6, 5, 18].iter().all(|number| shown.contains(number)), "{shown:?}");
    }
}

#[test]
fn data_far_from_1_gets_every_column() {
    let link = "#/agnostic?collection=range(150,170);range(165,200)&distribution=uniform(range(160,180))&v=1";
    for at in [0, 10, 1000] {
        let shown = columns(&link.replace("&v=1", &format!("&at={at}&v=1")), SIZE, None).numbers;
        assert!(shown.iter().all(|number| (150..190).contains(number)), "{shown:?}");
    }
}

#[test]
fn a_held_line_keeps_its_columns_and_moves_by_them() {
    let link = |words: &str| format!("#/limit?collection=multiples(i)&target=1&words={words}&v=1");
    let before = columns(&link("12"), SIZE, None);
    assert_eq!(columns(&link("12.500"), SIZE, Some(before.clone())), before);

    let line = Columns { numbers: [3, 4, 9].into(), pitch: 1.0 };
    let moved = [-5, -1, 1, 4].map(|by| line.moved(by).numbers.to_vec());
    assert_eq!(moved, [[1, 2, 3], [2, 3, 4], [4, 9, 10], [11, 12, 13]]);
}

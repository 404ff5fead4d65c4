//! A duel's rounds: what the user output, what the adversary printed, and at the end which outputs were wrong.

use super::{Anchor, Mark, Path, Rect, Role, mono_width};
use crate::engine::{
    board::only,
    cube::{Cube, Word},
    language::Family,
    solver::Duel,
};

pub const HEIGHT: f32 = 56.0;

/// Of the two rows' names.
const MARGIN: f32 = 62.0;

/// Each output, and once the language is named, whether it was a mistake.
pub fn judged(family: &Family, duel: &Duel) -> Vec<(Word, Option<bool>)> {
    let language = family.members[duel.member].words.0[0];
    let judge = |(round, &output): (usize, &u64)| {
        let is_wrong = language & only(Word(output)) == 0 || duel.printed[..round].contains(&output);
        (Word(output), duel.over.then_some(is_wrong))
    };
    duel.outputs.iter().enumerate().map(judge).collect()
}

pub fn description(family: &Family, duel: &Duel) -> String {
    let round = |((word, is_wrong), &printed): ((Word, Option<bool>), &u64)| {
        let verdict = is_wrong.map_or("", |is_wrong| if is_wrong { ", a mistake" } else { ", rightly" });
        format!(" You output {}{verdict}; it printed {}.", family.cube.show(word), family.cube.show(Word(printed)))
    };
    judged(family, duel).into_iter().zip(&duel.printed).map(round).collect()
}

/// A column for each round, on as many lines as [`lines`] says.
pub fn draw(family: &Family, duel: &Duel, area: Rect) -> Mark {
    let cube = family.cube;
    let mut mark = Mark::new("picks");
    for (round, (word, is_wrong)) in judged(family, duel).into_iter().enumerate() {
        let place = round % per_line(cube, area.width);
        let y = area.y + 15.0 + HEIGHT * (round / per_line(cube, area.width)) as f32;
        if place == 0 {
            mark.text((area.x + MARGIN - 6.0, y), 13.0, Anchor::End, "you", Role::Note);
            mark.text((area.x + MARGIN - 6.0, y + 25.0), 13.0, Anchor::End, "printed", Role::Note);
        }
        let x = area.x + MARGIN + pitch(cube) * (place as f32 + 0.5);
        let chip = |y: f32| Rect::around((x, y), pitch(cube) - 5.0, 21.0);
        let (fill, ink) = match is_wrong {
            None => (Role::Unknown, Role::Code),
            Some(true) => (Role::BadFill, Role::CodeReversed),
            Some(false) => (Role::GoodFill, Role::CodeReversed),
        };
        mark.add(chip(y).rounded(4.0), fill);
        mark.text((x + is_wrong.map_or(0.0, |_| 5.0), y), 13.0, Anchor::Middle, cube.show(word), ink);
        let mut sign = Path::default();
        let at = (chip(y).x + 8.0, y).into();
        match is_wrong {
            Some(true) => sign.cross(at, 3.0),
            Some(false) => sign.tick(at, 4.0),
            None => {}
        }
        mark.add(sign, Role::Sign);
        mark.add(chip(y + 25.0).rounded(11.0), Role::Marked);
        mark.text((x, y + 25.0), 13.0, Anchor::Middle, cube.show(Word(duel.printed[round])), Role::CodeReversed);
    }
    mark
}

/// One at least, so that the first pick moves nothing.
pub fn lines(cube: Cube, duel: &Duel, width: f32) -> f32 {
    duel.outputs.len().div_ceil(per_line(cube, width)).max(1) as f32
}

fn pitch(cube: Cube) -> f32 {
    mono_width(cube.n() as usize, 13.0) + 24.0
}

fn per_line(cube: Cube, width: f32) -> usize {
    (((width - MARGIN) / pitch(cube)) as usize).max(1)
}

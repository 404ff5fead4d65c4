//! More than one generator on the same words.

use super::GenerateScene;
use crate::{
    engine::{
        cube::Word,
        generation::{Output, Run},
    },
    figure::{Anchor, Figure, Mark, Point, Role, Size, mono_width, plot::Series},
    narration::short_word,
    text::{counted, grouped},
};

/// Each generator's own panel, side by side.
pub fn boards(scene: &GenerateScene, run: &Run, size: Size, pointed: Option<Word>) -> Figure {
    let rivals = run.rivals().iter().map(|rival| scene.showing(rival.moment(scene.moment.index, run.marked())));
    let scenes: Vec<GenerateScene> =
        [scene.showing(run.moment(scene.moment.index))].into_iter().chain(rivals).collect();
    let columns = if scenes.len() > 4 { scenes.len().div_ceil(2) } else { 2 };
    let cell = Size { width: size.width / columns as f32, height: size.height / scenes.len().div_ceil(columns) as f32 };
    let (mut figure, mut names) = (Figure::new(size, String::new()), Mark::new("names"));
    for (place, (kind, own)) in scene.scenario.players().zip(&scenes).enumerate() {
        let corner = Point { x: cell.width * (place % columns) as f32, y: cell.height * (place / columns) as f32 };
        let title = format!("{}: {}", kind.name, counted(own.mistakes(), "mistake"));
        let type_size = crate::figure::fitted(&title, cell.width - 8.0, 14.0);
        names.text(
            (corner.x + cell.width / 2.0, corner.y + 10.0),
            type_size,
            Anchor::Middle,
            &title,
            Series::nth(place).text,
        );
        figure.description += &format!(" {title}.");
        if cell.height >= 90.0 {
            let inner = own.own_panel(Size { width: cell.width - 12.0, height: cell.height - 22.0 }, pointed);
            figure.inset(kind.name, Point { x: corner.x + 6.0, y: corner.y + 22.0 }, inner);
        }
    }
    figure.marks.push(names);
    figure
}

/// The user's latest picks. The verdicts, and the rival's outputs, are there once the game is over.
pub fn picks(scene: &GenerateScene, run: &Run, size: Size) -> Figure {
    const ROW: f32 = 22.0;
    let (cube, blind) = (scene.scenario.cube(), scene.scenario.is_blind());
    let made = scene.scenario.last_moment().min(scene.moment.index + 1);
    if made == 0 {
        return Figure::notice(size, "Click the word that you want to output. Your picks are listed here.");
    }
    let (mut mark, mut said) = (Mark::new("picks"), Vec::new());
    let x = |column: f32| 34.0 + (size.width - 34.0) * (column + 0.5) / 3.0;
    for (column, name) in
        [(0.0, "you"), (1.0, if blind { "" } else { scene.scenario.generator.name }), (2.0, "then printed")]
    {
        mark.text((x(column), 11.0), 13.0, Anchor::Middle, name, Role::Note);
    }
    let rows = ((size.height / ROW) as u32).saturating_sub(1).max(1);
    let type_size = (((size.width - 34.0) / 3.0 - 8.0) / mono_width(cube.n().min(24) as usize + 2, 1.0)).min(15.0);
    for (row, moment) in (made.saturating_sub(rows)..made).enumerate() {
        let y = ROW * (row as f32 + 1.5);
        let cell = |output: Option<Output>| {
            let mistake = output?.mistake && !scene.hide.covers_verdict();
            Some((
                format!("{}{}", if mistake { "× " } else { "" }, short_word(cube, output?.word)),
                if mistake { Role::BadText } else { Role::Code },
            ))
        };
        let printed = (moment < scene.moment.index)
            .then(|| run.marked().printed(moment + 1))
            .map(|word| (short_word(cube, word), Role::CodeMuted));
        let cells = [cell(run.output(moment)), cell(run.rivals()[0].output(moment).filter(|_| !blind)), printed];
        mark.text((26.0, y), 12.0, Anchor::End, grouped(moment), Role::Note);
        said.extend(cells[0].as_ref().map(|cell| cell.0.clone()));
        for (column, (text, role)) in cells.into_iter().enumerate().filter_map(|(column, cell)| Some((column, cell?))) {
            mark.text((x(column as f32), y), type_size, Anchor::Middle, text, role);
        }
    }
    Figure { marks: vec![mark], ..Figure::new(size, format!("Your latest picks: {}.", said.join(", "))) }
}

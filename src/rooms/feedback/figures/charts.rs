//! The languages left after each word, and a sample's error against its bound.

use libm::log2;

use crate::{
    engine::feedback::pac,
    figure::{
        Figure, Path, Role, Size,
        legend::{Legend, Swatch},
        plot::{Axis, Plot},
    },
    rooms::feedback::FeedbackScene,
    text::{brief, grouped},
};

/// On a log scale, where a mistake falls by one unit at least.
pub fn halving(scene: &FeedbackScene, size: Size) -> Figure {
    let height = |left: u32| log2(left.into());
    let mut y = Axis::whole(0, height(scene.ready.languages.len() as u32), f64::from(size.height / 30.0).max(2.0));
    for (power, label) in &mut y.ticks {
        *label = brief(1u32 << *power as u32);
    }
    let x = Axis::whole(0, scene.spec.words.len().max(6) as f64, f64::from(size.width / 50.0));
    let mut plot = Plot::titled(size, x, y, ["words asked", "languages left, on a log scale"]);
    let points: Vec<(f64, f64)> = scene.counts().zip(0..).map(|(left, i)| (i.into(), height(left))).collect();
    plot.line(points.iter().copied(), Role::AccentLine);
    let mistakes = [false].into_iter().chain(scene.rounds.iter().map(|round| round.is_mistake()));
    for (&(x, y), is_mistake) in points.iter().zip(mistakes) {
        if is_mistake {
            let mut cross = Path::default();
            cross.cross(plot.at(x, y), 5.5);
            plot.mark.add(cross, Role::BadRing);
            plot.spot(x, y, "mistakes");
        } else {
            plot.dot(x, y, 4.0, Role::AccentFill);
        }
    }
    let counts: Vec<String> = scene.counts().map(grouped).collect();
    let mut figure = Figure::new(size, format!("Languages left: {}.", counts.join(", ")));
    plot.draw(&mut figure);
    figure
}

pub fn error(scene: &FeedbackScene, size: Size) -> Figure {
    let key = [(Role::AccentLine, "this sample"), (Role::Bound, "bound, for 95% of samples")];
    let legend = Legend::new(key.map(|(role, name)| (Swatch::Line(role), name)), size);
    let last = scene.spec.draws.max(40);
    let x = Axis::whole(0, last.into(), f64::from(size.width / 60.0));
    let y = Axis { min: 0.0, max: 1.0, ticks: [0.0, 0.5, 1.0].map(|tick| (tick, tick.to_string())).into() };
    let mut plot = Plot::titled(legend.rest(), x, y, ["words drawn, m", "error"]);

    let bound = |draws: u32| pac::bound(scene.ready.languages.len(), draws);
    plot.line((0..=last).map(|draws| (draws.into(), bound(draws))), Role::Bound);
    let points: Vec<(f64, f64)> = scene.errors().zip(0..).map(|(error, draws)| (draws.into(), error)).collect();
    plot.staircase(&points, Role::AccentLine);
    let (draws, error) = points[points.len() - 1];
    plot.dot(draws, error, 5.0, Role::AccentFill);
    plot.spot(draws, error, "error");
    plot.spot(draws, bound(scene.spec.draws), "bound");

    let bound = bound(scene.spec.draws).min(1.0);
    let mut figure =
        Figure::new(size, format!("After {draws} words the error is {error:.2}, and the bound {bound:.2}."));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}

//! The worst order found against Theorem 5's bound, over n and over k.

use crate::{
    engine::analysis::tightness::{Gap, LONGEST, MOST_MAXTERMS},
    figure::{
        Figure, Point, Role, Size,
        legend::{Legend, Swatch},
        plot::{Axis, Plot},
    },
};

pub fn draw(gaps: &[Gap], size: Size) -> Figure {
    let key =
        [(Swatch::Line(Role::Bound), "bound"), (Swatch::Line(Role::AccentLine), "worst found (hollow: not proved)")];
    let legend = Legend::new(key, size);
    let rest = legend.rest();
    let (half, corner) = if rest.height > rest.width {
        (Size { height: rest.height / 2.0, ..rest }, Point { x: 0.0, y: rest.height / 2.0 })
    } else {
        (Size { width: rest.width / 2.0, ..rest }, Point { x: rest.width / 2.0, y: 0.0 })
    };
    let over_n: Vec<(u32, Gap)> = gaps.iter().filter(|gap| gap.is_over_n()).map(|&gap| (gap.n, gap)).collect();
    let over_k: Vec<(u32, Gap)> = gaps.iter().filter(|gap| gap.is_over_k()).map(|&gap| (gap.k, gap)).collect();

    let mut figure = Figure::new(size, String::new());
    figure.inset("n", Point::default(), chart(&over_n, "n", LONGEST, ["length n", "mistakes on x₁"], half));
    figure.inset("k", corner, chart(&over_k, "k", MOST_MAXTERMS, ["maxterms k", "mistakes on 64 words"], half));
    legend.draw(&mut figure);
    figure
}

fn chart(points: &[(u32, Gap)], variable: &str, last: u32, titles: [&str; 2], size: Size) -> Figure {
    let most = points.iter().map(|(_, gap)| gap.bound).fold(4, u32::max);
    let x = Axis::whole(1, last.into(), f64::from(size.width / 30.0));
    let y = Axis::whole(0, most.into(), f64::from(size.height / 50.0).max(2.0));
    let mut plot = Plot::titled(size, x, y, titles);
    plot.line(points.iter().map(|&(x, gap)| (x.into(), gap.bound.into())), Role::Bound);
    plot.line(points.iter().map(|&(x, gap)| (x.into(), gap.worst.into())), Role::AccentLine);
    let mut said = Vec::new();
    for &(x, gap) in points {
        plot.finding(x.into(), gap.worst.into(), gap.exact, Role::AccentFill);
        plot.spot(x.into(), gap.worst.into(), &format!("{variable}-{x}"));
        said.push(format!("{} of {} at {variable} = {x}", gap.worst, gap.bound));
    }
    let mut figure = Figure::new(size, format!("The {}: {}.", titles[1], said.join(", ")));
    plot.draw(&mut figure);
    figure
}

//! The optimum beside each generator's worst case, at one length and against n.

use libm::log2;

use crate::{
    engine::{
        analysis::{
            case::Case,
            survey::{LAST_SWEPT, Survey},
        },
        generation::GENERATORS,
        language::Family,
        solver::Bounds,
    },
    figure::{
        Anchor, Figure, Mark, Path, Rect, Role, Size, Thing,
        legend::{Legend, Swatch},
        mono_width,
        plot::{Axis, Plot, Series},
    },
    text::{clipped, counted},
};

fn value(case: &Case) -> String {
    if case.fault.is_some() {
        return "fails".into();
    }
    format!("{}{}", if case.exact { "" } else { "≥ " }, case.mistakes)
}

pub fn worst_cases(family: &Family, survey: &Survey, size: Size, pointed: Option<Thing>) -> Figure {
    let log = Bounds::known(family).upper;
    let bounds = survey.bounds.unwrap_or(Bounds::known(family));
    let cases = &survey.cases;
    let mut generators: Vec<usize> =
        cases.iter().map(|case| case.generator).chain(survey.awaited.iter().copied()).collect();
    generators.dedup();
    let pitch = size.height / (generators.len() as f32 + 2.4);
    let left = 108.0;
    let most = cases.iter().map(|case| case.mistakes).fold(log.max(1), u32::max);
    let x = |mistakes: u32| left + (size.width - left - 62.0) * mistakes as f32 / most as f32;
    let bar = |from: u32, to: u32| Rect::new(x(from), 0.12 * pitch, (x(to) - x(from)).max(2.0), 0.42 * pitch);
    let row = |place: f32, name: &str, amount: u32, text: &str, roles: (Role, Role)| {
        let mut mark = Mark { at: (0.0, pitch * place).into(), ..Mark::new(name) };
        mark.add(Rect::new(1.5, 0.0, size.width - 3.0, pitch).rounded(6.0), Role::Invisible);
        mark.spot(Rect::new(10.0, 0.12 * pitch + 4.0, size.width - 20.0, 0.42 * pitch - 8.0), [name]);
        mark.text((left - 10.0, 0.33 * pitch), 15.0, Anchor::End, name, roles.1);
        mark.add(bar(0, amount).rounded(3.0), roles.0);
        mark.text((x(amount) + 8.0, 0.33 * pitch), 17.0, Anchor::Start, text, Role::Strong);
        mark
    };

    let optimum = bounds.to_string();
    let mut first = row(0.0, "optimum", bounds.upper, &optimum, (Role::Ghost, Role::Strong));
    first.add(bar(0, bounds.lower).rounded(3.0), Role::GoldSide);
    let mut figure = Figure::new(size, format!("Optimum {optimum}; ⌊log₂ s⌋ = {log}."));
    let parts = survey.parts.iter().map(|(name, bounds)| format!("{} alone: {bounds}", clipped(name, 20)));
    let parts = parts.collect::<Vec<_>>().join(" · ");
    figure.description += &format!(" {parts}");
    first.text((left, 0.76 * pitch), 13.0, Anchor::Start, parts, Role::GoldText);
    let mut rule = Mark::new("optimum line");
    rule.add(Path::through([(x(bounds.lower), 1.0 * pitch), (x(bounds.lower), size.height)]), Role::Bound);
    rule.add(Path::through([(0.0, 2.0 * pitch), (size.width, 2.0 * pitch)]), Role::Edge);
    figure.marks.extend([rule, first, row(1.05, "⌊log₂ s⌋", log, &log.to_string(), (Role::FaintFill, Role::Label))]);
    for (place, generator) in generators.into_iter().enumerate() {
        let kind = &GENERATORS[generator];
        let place = place as f32 + 2.3;
        let thing = Thing::Item(generator as u32);
        let Some(case) = cases.iter().find(|case| case.generator == generator) else {
            figure.marks.push(row(place, kind.name, 0, "…", (Role::MistFill, Role::Note)));
            continue;
        };
        let fill = if case.exact { Role::AccentFill } else { Role::Unmarked };
        let mut mark = row(place, kind.name, case.mistakes, &value(case), (fill, Role::Label));
        let language = clipped(&case.language, ((size.width - left) / mono_width(1, 12.0)) as usize);
        mark.add(
            Rect::new(left, 0.58 * pitch, mono_width(language.chars().count(), 12.0), 0.38 * pitch),
            Role::PaperFill,
        );
        mark.text((left, 0.77 * pitch), 12.0, Anchor::Start, language, Role::CodeMuted);
        if pointed == Some(thing) {
            mark.add(Rect::new(1.5, 0.0, size.width - 3.0, pitch).rounded(6.0), Role::Pointed);
        }
        let said = format!(
            "{}: {}{}",
            kind.name,
            if case.exact { "" } else { "at least " },
            counted(case.mistakes, "mistake")
        );
        figure.description += &format!(" {said}.");
        figure.marks.push(Mark { thing: Some(thing), label: Some(format!("{said}. Open the run")), ..mark });
    }
    figure
}

/// On a scale that is logarithmic above 1, or a generator outside its class would flatten all the others.
pub fn sweep(surveys: &[Survey], size: Size, pointed: Option<Thing>) -> Figure {
    let mut surveys: Vec<&Survey> = surveys.iter().collect();
    surveys.sort_by_key(|survey| survey.n);
    let points = |value: &dyn Fn(&Survey) -> Option<(u32, bool)>| -> Vec<(u32, u32, bool)> {
        surveys.iter().filter_map(|survey| value(survey).map(|(mistakes, exact)| (survey.n, mistakes, exact))).collect()
    };
    let optimum = Series { line: Role::HeavyLine, fill: Role::GoldSide, text: Role::Strong };
    let mut series = vec![
        (
            "optimum",
            optimum,
            None,
            points(&|survey| survey.bounds.map(|bounds| (bounds.lower, bounds.exact().is_some()))),
        ),
        ("⌊log₂ s⌋", Series::nth(6), None, points(&|survey| Some((survey.languages?.ilog2(), true)))),
    ];
    let has_case = |generator| surveys.iter().flat_map(|survey| &survey.cases).any(|case| case.generator == generator);
    for (generator, kind) in GENERATORS.iter().enumerate().filter(|&(place, kind)| kind.is_charted() && has_case(place))
    {
        let own = points(&|survey| {
            survey.cases.iter().find(|case| case.generator == generator).map(|case| (case.mistakes, case.exact))
        });
        // The gold series would pass for the optimum.
        let roles = match Series::nth(generator) {
            Series { line: Role::GoldLine, .. } => {
                Series { line: Role::DottedLine, fill: Role::FaintFill, text: Role::Note }
            }
            roles => roles,
        };
        series.push((kind.name, roles, Some(Thing::Item(generator as u32)), own));
    }
    let legend = Legend::new(series.iter().map(|series| (Swatch::Line(series.1.line), series.0)), size);
    let height = |mistakes: u32| log2(f64::from(mistakes) + 1.0);
    let most = series.iter().flat_map(|series| &series.3).map(|point| point.1).fold(4, u32::max);
    let ticks = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024].into_iter().filter(|&tick| tick <= most);
    let ticks = ticks
        .step_by(if legend.rest().height < 30.0 * height(most) as f32 { 2 } else { 1 })
        .map(|tick| (height(tick), tick.to_string()));
    let y = Axis { min: 0.0, max: height(most), ticks: ticks.collect() };
    let mut plot = Plot::new(legend.rest(), Axis::whole(1, LAST_SWEPT.into(), 10.0), y, "n");
    let mut said = Vec::new();
    for (name, roles, thing, points) in series {
        let lit = thing.is_some() && thing == pointed;
        plot.line(
            points.iter().map(|point| (point.0.into(), height(point.1))),
            if lit { Role::Pointed } else { roles.line },
        );
        for &(n, mistakes, exact) in &points {
            plot.dot(n.into(), height(mistakes), 3.8, roles.fill);
            plot.dot(n.into(), height(mistakes), if exact { 0.0 } else { 2.2 }, Role::PaperFill);
        }
        let values = points
            .iter()
            .map(|(n, mistakes, exact)| format!("{}{mistakes} at n = {n}", if *exact { "" } else { "at least " }));
        said.push(format!("{name}: {}.", values.collect::<Vec<_>>().join(", ")));
    }
    let mut figure = Figure::new(size, said.join(" "));
    plot.draw(&mut figure);
    legend.draw(&mut figure);
    figure
}

//! A chart's numbers without a page, for the command line.

use crate::{
    link::{LinkError, Panel, View},
    rooms::{Link, Spec},
    scenario::{Clock, Findings, Scene, Table},
    text::{excerpt, listed},
};

/// What the chart `name` plots at the link's moment, once its study has ended.
pub fn numbers(mut link: Link, name: &str, clock: Clock) -> Result<Table, LinkError> {
    let scenario = link.open()?;
    let known = scenario.room().views.iter().copied().find(|view| view.name.eq_ignore_ascii_case(name));
    link.display.views.splice(0..0, known);
    let scene = scenario.scene((&link.display).into(), &study(scenario.study(&link.display), clock)?).figures();
    known.and_then(|view| scene.numbers(view)).ok_or_else(|| unknown(name, &*scene))
}

fn study(spec: Option<Spec>, clock: Clock) -> Result<Findings, LinkError> {
    let Some(spec) = spec else { return Ok(Findings::default()) };
    let studied = Link::from(spec).prepare()?;
    let mut findings = Findings(vec![None; studied.room().study_parts]);
    for (part, found) in findings.0.iter_mut().enumerate() {
        studied.investigate(part, clock, &mut |so_far| *found = Some(so_far));
    }
    Ok(findings)
}

fn unknown(name: &str, scene: &dyn Scene) -> LinkError {
    let views = Panel::FIGURES.into_iter().flat_map(|panel| scene.views(panel));
    let charts: Vec<View> = views.filter(|&view| scene.numbers(view).is_some()).collect();
    let others = match charts[..] {
        [] => "All its numbers are in the rows of the run.".into(),
        _ => format!("It has {}.", listed(charts.iter().map(|view| view.name), "and")),
    };
    LinkError::new(format!("This link has no table for a chart “{}”. {others}", excerpt(name)))
}

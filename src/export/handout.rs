//! The figures of a lesson, for printing.

use html_escape::encode_text;

use crate::{
    figure::{Focus, Size, write::svg},
    link::{LinkError, Panel},
    rooms::{Link, Spec},
    scenario::{Clock, Findings},
};

const WIDTH: f32 = 480.0;

/// The HTML of each link's figures. One that does not open gets its reason, and the rest go on.
pub fn figures(urls: &[String], clock: Clock) -> Vec<String> {
    let mut studies = Studies { clock, done: Vec::new() };
    let draw = |url: &String| {
        draw(url, &mut studies).unwrap_or_else(|error| format!("<p>{}</p>", encode_text(&error.message)))
    };
    urls.iter().map(draw).collect()
}

fn draw(url: &str, studies: &mut Studies) -> Result<String, LinkError> {
    let link = Link::parse(url)?;
    let scenario = link.open()?;
    let findings = scenario.study(&link.display).map(|spec| studies.of(spec)).transpose()?;
    let scene = scenario.scene((&link.display).into(), &findings.unwrap_or_default()).figures();
    let panels = Panel::FIGURES.into_iter().filter(|&panel| link.display.shows(panel));
    let views: Vec<_> = panels.filter_map(|panel| link.display.view(&scene.views(panel))).collect();
    let figure = |(place, &view)| {
        let size = Size { width: WIDTH, height: if place == 0 { 360.0 } else { 180.0 } };
        let figure = scene.draw(view, size, &Focus::default()).lit(&link.display.lit);
        let caption = scene.caption(view);
        format!(
            "<figure><figcaption>{}</figcaption>{}</figure>",
            encode_text(&caption),
            svg::document(&figure, view.title, url, "")
        )
    };
    Ok(views.iter().enumerate().map(figure).collect())
}

/// Several steps of a lesson show the findings of one study.
struct Studies {
    clock: Clock,
    done: Vec<(Spec, Findings)>,
}

impl Studies {
    fn of(&mut self, spec: Spec) -> Result<Findings, LinkError> {
        if let Some((_, findings)) = self.done.iter().find(|(known, _)| *known == spec) {
            return Ok(findings.clone());
        }
        let mut findings = Findings::default();
        let scenario = Link::from(spec.clone()).prepare()?;
        for part in 0..spec.room().study_parts {
            let mut last = None;
            scenario.investigate(part, self.clock, &mut |found| last = Some(found));
            findings.0.push(last);
        }
        self.done.push((spec, findings.clone()));
        Ok(findings)
    }
}

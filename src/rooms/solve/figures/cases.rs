//! The optimum beside each generator's worst case, and beside learning with feedback.

use super::Item;
use crate::{
    engine::{
        analysis::{case::Case, survey::Survey},
        generation::{GENERATORS, Trait},
        language::Family,
        solver::Bounds,
    },
    figure::{Anchor, Figure, Mark, Part, Path, Rect, Role, Size, Thing, fitted, mono_width, text_width},
    text::{clipped, counted},
};

const LEFT: f32 = 124.0;
const MOST_PITCH: f32 = 58.0;

/// A row lower than this has no second line.
const LEAST_TWO_LINES: f32 = 33.0;

#[derive(Clone, Copy)]
pub struct Shown {
    /// The generators that some member is outside the class of.
    pub strangers: bool,
    pub dimensions: bool,
}

struct Row {
    name: &'static str,
    /// The bar is solid up to the first, and hollow up to the second.
    bar: (u32, u32),
    fill: Role,
    value: String,
    /// Its second line, and the role of that.
    under: (String, Role),
    item: Option<Item>,
    said: String,
}

enum Line {
    Row(Row),
    Heading(String, Option<Item>),
}

impl Row {
    fn new(name: &'static str, value: Option<u32>, fill: Role, under: &str) -> Self {
        let amount = value.unwrap_or(0);
        let value = value.map_or("…".into(), |value| value.to_string());
        let said = format!("{name}: {value}");
        Row { name, bar: (amount, amount), fill, value, under: (under.into(), Role::Note), item: None, said }
    }

    fn of_case(case: &Case) -> Self {
        let name = case.kind().name;
        let mistakes = counted(case.mistakes, "mistake");
        let (value, said, bar) = match case {
            Case { fault: Some(_), .. } => ("fails".into(), "fails".into(), (0, 0)),
            Case { exact: true, .. } => (case.mistakes.to_string(), mistakes, (case.mistakes, case.mistakes)),
            _ => (format!("≥ {}", case.mistakes), format!("at least {mistakes}"), (0, case.mistakes)),
        };
        let under = (case.language.clone(), Role::CodeMuted);
        let item = Some(Item::Run(case.generator));
        Row { name, bar, fill: Role::AccentFill, value, under, item, said: format!("{name}: {said}") }
    }
}

/// It is also the worst case of the generator that solves, and opens that run.
fn optimum(family: &Family, survey: &Survey) -> Row {
    let bounds = survey.bounds.unwrap_or(Bounds::known(family));
    let parts = survey.parts.iter().map(|(name, bounds)| format!("{} alone: {bounds}", clipped(name, 20)));
    let parts = parts.collect::<Vec<_>>().join(" · ");
    Row {
        name: "optimum",
        bar: (bounds.lower, bounds.upper),
        fill: Role::GoldSide,
        value: bounds.to_string(),
        item: survey.cases.iter().find(|case| case.kind().has(Trait::Solves)).map(|case| Item::Run(case.generator)),
        said: format!("optimum: {bounds}{}{parts}", if parts.is_empty() { "" } else { "; " }),
        under: (parts, Role::GoldText),
    }
}

fn lines(family: &Family, survey: &Survey, shown: Shown) -> Vec<Line> {
    let log = Row::new("⌊log₂ s⌋", Some(Bounds::known(family).upper), Role::FaintFill, "");
    let mut lines = vec![Line::Row(optimum(family, survey)), Line::Row(log)];

    let mut generators: Vec<usize> = survey.cases.iter().map(|case| case.generator).collect();
    generators.extend(&survey.awaited);
    generators.dedup();
    generators.retain(|&place| survey.strangers.is_some() && !GENERATORS[place].has(Trait::Solves));
    let folded = generators.extract_if(.., |&mut place| !shown.strangers && survey.is_stranger(place)).count();
    for place in generators {
        lines.push(Line::Row(match survey.cases.iter().find(|case| case.generator == place) {
            Some(case) => Row::of_case(case),
            None => Row::new(GENERATORS[place].name, None, Role::MistFill, ""),
        }));
    }
    if folded > 0 {
        lines.push(Line::Heading(
            format!("+ {} for other classes", counted(folded as u64, "generator")),
            Some(Item::Fold),
        ));
    }

    if shown.dimensions {
        lines.push(Line::Heading("With feedback".into(), None));
        let found = survey.dimensions.unwrap_or_default();
        for (name, value, meaning) in [
            ("VC dimension", found.vc, "how large a PAC sample must be"),
            ("Littlestone", found.littlestone, "the optimum of online learning"),
            ("halving", found.halving, "its most mistakes"),
        ] {
            let mut row = Row::new(name, value, Role::VioletFill, meaning);
            if value.is_none() && survey.dimensions.is_some() {
                row.value = "past the limit".into();
            }
            lines.push(Line::Row(row));
        }
    }
    lines
}

pub fn draw(family: &Family, survey: &Survey, shown: Shown, size: Size, pointed: Option<Thing>) -> Figure {
    let lines = lines(family, survey, shown);
    let pitch = (size.height / lines.len() as f32).min(MOST_PITCH);
    let longest = |line: &Line| if let Line::Row(row) = line { row.bar.1 } else { 1 };
    let most = lines.iter().map(longest).fold(1, u32::max);
    let x = |mistakes: u32| LEFT + (size.width - LEFT - 62.0) * mistakes as f32 / most as f32;
    let whole = Rect::new(1.5, 0.0, size.width - 3.0, pitch).rounded(6.0);

    let mut figure = Figure::new(size, String::new());
    let mut rule = Mark::new("optimum line");
    let optimum = x(survey.bounds.map_or(0, |bounds| bounds.lower));
    rule.add(Path::through([(optimum, pitch), (optimum, pitch * lines.len() as f32)]), Role::Bound);
    figure.marks.push(rule);
    for (line, place) in lines.into_iter().zip(0..) {
        let (mut mark, item, label) = match line {
            Line::Row(row) => {
                figure.description += &format!("{}. ", row.said);
                (draw_row(&row, size.width, pitch, x), row.item, format!("{}. Open the run", row.said))
            }
            Line::Heading(text, item) => {
                let mut mark = Mark::new(if item.is_some() { "fold" } else { "heading" });
                let (left, y, role) =
                    if item.is_some() { (LEFT, 0.4, Role::AccentText) } else { (4.0, 0.55, Role::Strong) };
                if item.is_none() {
                    mark.add(Path::through([(0.0, 0.1 * pitch), (size.width, 0.1 * pitch)]), Role::Edge);
                }
                caption(&mut mark, (left, y * pitch), fitted(&text, size.width - left - 8.0, 14.0), &text, role);
                (mark, item, text)
            }
        };
        let thing = item.map(Thing::from);
        let outline = if thing.is_some() && thing == pointed { Role::Pointed } else { Role::Invisible };
        mark.parts.insert(0, Part::still(whole.clone(), outline));
        figure.marks.push(Mark { at: (0.0, pitch * place as f32).into(), thing, label: thing.map(|_| label), ..mark });
    }
    figure.description.pop();
    figure
}

fn draw_row(row: &Row, width: f32, pitch: f32, x: impl Fn(u32) -> f32) -> Mark {
    let has_two_lines = pitch >= LEAST_TWO_LINES;
    let (top, height) = if has_two_lines { (0.1 * pitch, 0.42 * pitch) } else { (0.2 * pitch, 0.6 * pitch) };
    let middle = top + height / 2.0;
    let bar = |to: u32| Rect::new(LEFT, top, (x(to) - LEFT).max(2.0), height).rounded(3.0);

    let mut mark = Mark::new(row.name);
    let name = row.name.split(' ').next().unwrap_or_default().to_lowercase();
    mark.spot(Rect::new(10.0, top + 4.0, width - 20.0, height - 8.0), [&*name]);
    let role = if row.fill == Role::GoldSide { Role::Strong } else { Role::Label };
    mark.text((LEFT - 10.0, middle), 15.0, Anchor::End, row.name, role);
    if row.bar.0 < row.bar.1 {
        mark.add(bar(row.bar.1), if row.fill == Role::GoldSide { Role::Ghost } else { Role::Unmarked });
    }
    if row.bar.0 > 0 || row.bar.1 == 0 {
        mark.add(bar(row.bar.0), row.fill);
    }
    mark.text((x(row.bar.1) + 8.0, middle), 17.0, Anchor::Start, &row.value, Role::Strong);
    if has_two_lines {
        let (text, role) = &row.under;
        let (text, size) = match role {
            Role::Note => (text.clone(), fitted(text, width - LEFT, 12.0)),
            _ => (clipped(text, ((width - LEFT) / mono_width(1, 12.0)) as usize), 12.0),
        };
        caption(&mut mark, (LEFT, 0.75 * pitch), size, &text, *role);
    }
    mark
}

/// On paper, which keeps the optimum's line from crossing it.
fn caption(mark: &mut Mark, (x, y): (f32, f32), size: f32, text: &str, role: Role) {
    let width = if role == Role::CodeMuted { mono_width(text.chars().count(), size) } else { text_width(text, size) };
    mark.add(Rect::new(x, y - 0.6 * size, width, 1.2 * size), Role::PaperFill);
    mark.text((x, y), size, Anchor::Start, text, role);
}

//! LaTeX as MathML.

use pulldown_latex::{
    Parser, RenderConfig, Storage,
    config::DisplayMode,
    event::{Content, Event},
    push_mathml,
};

/// More than a slide holds. The parser recurses on each level of nesting.
const MAX_BYTES: usize = 2_000;

/// A macro would last for one formula, and can take for ever to expand.
const DEFINITIONS: [&str; 6] = ["def", "let", "futurelet", "newcommand", "renewcommand", "providecommand"];

/// The renderer writes some text unescaped, such as that of `\operatorname`. This stands in for `<` until it is done.
const LESS_THAN: &str = "\u{e000}";

pub fn mathml(latex: &str, display_mode: DisplayMode) -> Result<String, String> {
    if latex.len() > MAX_BYTES {
        return Err(format!("A formula is limited to {MAX_BYTES} bytes."));
    }
    let commands = latex.split('\\').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next());
    if let Some(command) = commands.into_iter().find(|command| DEFINITIONS.contains(command)) {
        return Err(format!("A formula cannot define macros with \\{command}."));
    }
    let storage = Storage::new();
    // The renderer would print a syntax error into the page instead of failing.
    let mut events: Vec<Event> = Parser::new(latex, &storage).collect::<Result<_, _>>().map_err(|error| {
        let error = error.to_string();
        format!("In ${latex}$: {}.", error.lines().next().unwrap_or_default())
    })?;
    let texts: Vec<String> = events.iter_mut().filter_map(text_of).map(|text| text.replace('<', LESS_THAN)).collect();
    for (text, safe) in events.iter_mut().filter_map(text_of).zip(&texts) {
        *text = safe;
    }
    let mut mathml = String::new();
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let events = events.into_iter().map(Ok::<_, std::fmt::Error>);
    push_mathml(&mut mathml, events, config).map_err(|error| error.to_string())?;
    // MathML has no `translate`, and a class is what translators heed there.
    Ok(mathml.replacen("<math", "<math class=\"notranslate\"", 1).replace(LESS_THAN, "&lt;"))
}

fn text_of<'e, 'a>(event: &'e mut Event<'a>) -> Option<&'e mut &'a str> {
    match event {
        Event::Content(Content::Text(text) | Content::Function(text) | Content::Number(text)) => Some(text),
        _ => None,
    }
}

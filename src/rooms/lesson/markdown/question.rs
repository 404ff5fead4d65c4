//! A question: a quotation with a task list, whose items are `answer | reason`.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{
    events::plain,
    prose::Prose,
    text::{Answer, Form, Question},
};

/// The item for whatever else is typed. A question without it is a choice.
const OTHERWISE: &str = "otherwise";

struct Item<'a> {
    is_right: bool,
    label: Vec<Event<'a>>,
    reason: Vec<Event<'a>>,
}

/// Takes the question out of a step, if it has one, and returns the inside of its quotation.
pub fn take<'a>(events: &mut Vec<Event<'a>>) -> Option<Vec<Event<'a>>> {
    let marker = events.iter().position(|event| matches!(event, Event::TaskListMarker(_)))?;
    let start = events[..marker].iter().rposition(|event| matches!(event, Event::Start(Tag::BlockQuote(_))))?;
    let end = marker + events[marker..].iter().position(|event| matches!(event, Event::End(TagEnd::BlockQuote(_))))?;
    let quotation: Vec<Event> = events.drain(start..=end).collect();
    Some(quotation[1..quotation.len() - 1].to_vec())
}

pub fn read(events: &[Event], prose: &mut Prose) -> Result<Question, String> {
    let list = events.iter().position(|event| matches!(event, Event::Start(Tag::List(_)))).unwrap_or(0);
    let prompt = prose.html(&events[..list]);
    let items = events[list..].split(|event| *event == Event::Start(Tag::Item)).skip(1).map(item);
    let mut items = items.collect::<Result<Vec<Item>, _>>()?;
    let otherwise = items.pop_if(|item| plain(&item.label) == OTHERWISE);
    let right = items.iter().find(|item| item.is_right).ok_or("A question needs a right answer, ticked with [x].")?;
    let form = match otherwise {
        None => Form::Choice,
        Some(_) if right.label.iter().any(|event| matches!(event, Event::Code(_))) => Form::Words,
        Some(_) => Form::Number,
    };
    if form == Form::Number && plain(&right.label).split_whitespace().any(|value| value.parse::<u64>().is_err()) {
        return Err("A typed answer is a whole number, or else words of 0s and 1s in backticks.".into());
    }
    let mut answers = Vec::new();
    for (place, Item { is_right, label, reason }) in items.into_iter().enumerate() {
        let values = match form {
            Form::Choice => vec![place.to_string()],
            _ => plain(&label).split_whitespace().map(String::from).collect(),
        };
        answers.push(Answer { label: prose.label(&label), values, is_right, reason: prose.label(&reason) });
    }
    let otherwise = prose.label(&otherwise.map(|item| item.reason).unwrap_or_default());
    Ok(Question { prompt, form, answers, otherwise })
}

fn item<'a>(events: &[Event<'a>]) -> Result<Item<'a>, String> {
    // With blank lines between them, the answers are paragraphs.
    let events = events.strip_prefix(&[Event::Start(Tag::Paragraph)]).unwrap_or(events);
    let Some((&Event::TaskListMarker(is_right), events)) = events.split_first() else {
        return Err("Each answer of a question starts with [x] or [ ].".into());
    };
    // With spaces it cannot be part of the answer, as in |L|.
    let separator = if plain(events).contains(" | ") { " | " } else { "|" };
    let mut label = Vec::new();
    let mut events =
        events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Item | TagEnd::Paragraph))).cloned();
    for event in events.by_ref() {
        if let Event::Text(text) = &event
            && let Some((before, after)) = text.split_once(separator)
        {
            label.push(Event::Text(before.trim_end().to_owned().into()));
            let reason = [Event::Text(after.trim_start().to_owned().into())].into_iter().chain(events).collect();
            return Ok(Item { is_right, label, reason });
        }
        label.push(event);
    }
    Ok(Item { is_right, label, reason: Vec::new() })
}

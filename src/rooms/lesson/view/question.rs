//! A prediction, which takes an answer and gives its reason.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    figure::Thing,
    link::Light,
    rooms::lesson::{
        Attempt, Outcome,
        text::{Form, Question},
    },
    widgets::{Asking, trusted},
};

/// The visit, the edit and the moment of a question.
type Asked = (u32, u32, u32);

#[derive(Default)]
struct Answered {
    asked: Asked,
    attempt: Attempt,
}

impl Reducible for Answered {
    type Action = (Asked, Question, String);

    fn reduce(self: Rc<Self>, (asked, question, text): Self::Action) -> Rc<Self> {
        let mut attempt = self.attempt_at(asked);
        attempt.give(&question, &text);
        Rc::new(Answered { asked, attempt })
    }
}

impl Answered {
    fn attempt_at(&self, asked: Asked) -> Attempt {
        if self.asked == asked { self.attempt.clone() } else { Attempt::default() }
    }
}

/// The answers so far, a callback for the next, and what the figure does with taps while the question is open.
#[hook]
pub fn use_attempt(asked: Asked, question: Option<&Question>) -> (Attempt, Callback<String>, Option<Asking>) {
    let answered = use_reducer(Answered::default);
    let attempt = answered.attempt_at(asked);
    let Some(question) = question.cloned() else { return (attempt, Callback::noop(), None) };
    let word_length = question.word_length();
    let on_answer = Callback::from(move |text| answered.dispatch((asked, question.clone(), text)));
    let on_tap = on_answer.filter_reform(move |thing| match (thing, word_length) {
        (Thing::Word(word), Some(n)) => Some(format!("{:0n$b}", word.0)),
        _ => None,
    });
    let found = attempt.found.iter().filter(|_| word_length.is_some());
    let lights = found.map(|word| Light { name: word.clone(), tag: None }).collect();
    (attempt, on_answer, Some(Asking { on_tap: Callback::from(move |thing| _ = on_tap.emit(thing)), lights }))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub question: Question,
    pub attempt: Attempt,
    pub on_answer: Callback<String>,
}

#[component]
pub fn QuestionView(Props { question, attempt, on_answer }: &Props) -> Html {
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        on_answer.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return String::new() };
            field.select();
            field.value()
        })
    };
    let choices = question.answers.iter().map(|answer| {
        let value = answer.values.concat();
        let is_chosen = attempt.last.as_ref() == Some(&value);
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()} onclick={on_answer.reform(move |_| value.clone())}>
                <span>{ trusted(&answer.label) }</span>
            </button>
        }
    });
    let placeholder = if question.form == Form::Words { "tap or type" } else { "a number" };
    html! {
        <div class="question">
            { trusted(&question.prompt) }
            if question.form == Form::Choice {
                <div class="row" role="group" aria-label="Your answer">{ for choices }</div>
            } else {
                <form class="row" {onsubmit}>
                    <input ref={field} aria-label="Your answer" {placeholder} inputmode="numeric" autocomplete="off" />
                    <button>{ "Check" }</button>
                </form>
            }
            { reply(question, attempt) }
        </div>
    }
}

fn reply(question: &Question, attempt: &Attempt) -> Option<Html> {
    let (outcome, reason) = attempt.outcome.as_ref()?;
    let given = attempt.last.as_deref().filter(|_| question.form != Form::Choice);
    let (class, lead) = match (outcome, given) {
        (Outcome::Right, _) => ("good", "Right. ".into()),
        (Outcome::Partly, given) => ("good", format!("Yes, {}. ", given.unwrap_or_default())),
        (Outcome::Wrong, Some(given)) => ("bad", format!("Not {given}. ")),
        (Outcome::Wrong, None) => ("bad", "No. ".into()),
        (Outcome::Unread, _) => ("bad", String::new()),
    };
    Some(html! { <p class="reply"><strong {class}>{ lead }</strong>{ trusted(reason) }</p> })
}

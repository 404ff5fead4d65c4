//! Editing a lecturer's own lesson, which lives in its link.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scenario::{Link, Slide},
    ui::{
        component::With,
        host::Host,
        my_lesson,
        widgets::{button, button_if, typed},
    },
};

type Edit = fn(&mut String, &mut Vec<Slide>, &mut usize, String) -> Result<(), String>;

pub fn view(host: &Host, at: usize, title: &str, slides: &Rc<Vec<Slide>>) -> Html {
    let mine = my_lesson::may_replace(title, slides);
    let edit = |adopt: bool, change: Edit| {
        let (title, slides) = (title.to_owned(), slides.clone());
        host.patient(move |host, text: String| {
            // Another tab may have changed it since this was drawn.
            let mine = my_lesson::may_replace(&title, &slides);
            let (mut title, mut slides, mut at) = (title.clone(), slides.to_vec(), at);
            match change(&mut title, &mut slides, &mut at, text).and_then(|()| my_lesson::link_of(title, slides, at)) {
                Ok(link) => {
                    if mine || adopt {
                        my_lesson::keep(&link);
                    }
                    host.edit(link.scenario);
                }
                Err(reason) => host.refuse(reason),
            }
        })
    };
    let press = |adopt, change| edit(adopt, change).with(String::new());
    let set_title = edit(false, |title, _, _, text| {
        *title = text;
        Ok(())
    });
    let set_caption = edit(false, |_, slides, at, text| {
        slides[*at].caption = text;
        Ok(())
    });
    let add = edit(false, |_, slides, at, text| {
        let link = Link::parse(&text).and_then(|link| Slide::new(String::new(), &link.fragment()));
        *at += 1;
        slides.insert(*at, link.map_err(|error| error.message)?);
        Ok(())
    });
    let earlier = press(false, |_, slides, at, _| {
        slides.swap(*at - 1, *at);
        *at -= 1;
        Ok(())
    });
    let remove = press(false, |_, slides, at, _| {
        slides.remove(*at);
        *at = at.saturating_sub(1);
        Ok(())
    });
    let shown = (title.to_owned(), slides.clone());
    let undo = host.callback(move |host, ()| {
        let mine = my_lesson::may_replace(&shown.0, &shown.1);
        host.undo(false);
        if mine {
            my_lesson::keep(&Link::from(host.scenario()));
        }
    });
    let added = move |event: Event| {
        Some(typed(&event)).filter(|text| !text.trim().is_empty()).into_iter().for_each(|text| add.emit(text))
    };
    html! {
        <div class="editor">
            if !mine {
                <p class="hint bad">{ "This is not your saved lesson, so edits go into its link alone." }</p>
                { button("Keep as my lesson, in place of the last", "", press(true, |_, _, _, _| Ok(()))) }
            }
            <label>{ "Title" }<input value={title.to_owned()} oninput={set_title.reform(|event: InputEvent| typed(&event))} /></label>
            <label>
                { "Caption" }
                <textarea rows="5" value={slides[at].caption.clone()} oninput={set_caption.reform(|event: InputEvent| typed(&event))} />
            </label>
            <div class="row">
                { button_if(at > 0, "Move earlier", "", earlier) }
                { button_if(slides.len() > 1, "Remove", "", remove) }
                { button_if(host.history().0, "Undo the edit", "", undo) }
            </div>
            <label>{ "Add a slide from a link" }<input value="" placeholder="paste, then Enter" onchange={added} /></label>
            if mine {
                <p class="hint">{ "In any room, Share has “Add to my lesson”. Here, Share gives the whole lesson as one link." }</p>
            }
        </div>
    }
}

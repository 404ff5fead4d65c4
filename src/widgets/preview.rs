//! A table as it was read, where the user says which column is what.

use std::rc::Rc;

use strum::VariantArray;
use web_sys::Element;
use yew::prelude::*;

use super::{Checkbox, Select, names};
use crate::lists::{Column, Layout, ListError, PreviewRow, Reading, Separator, Wanted};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reading: Rc<Reading>,
    pub wanted: Wanted,
    /// Asks for another reading.
    pub on_change: Callback<(Option<Separator>, Option<Layout>)>,
}

#[component]
pub fn Preview(Props { reading, wanted, on_change }: &Props) -> Html {
    // The user may choose again before the worker has read the table with their last choice.
    let layout = use_mut_ref(|| reading.layout.clone());
    use_memo(reading.clone(), |reading| layout.replace(reading.layout.clone()));
    let redraw = use_force_update();
    let change = {
        let layout = layout.clone();
        let on_change = on_change.clone();
        let separator = reading.separator;
        move |edit: &dyn Fn(&mut Layout)| {
            edit(&mut layout.borrow_mut());
            on_change.emit((separator, Some(layout.borrow().clone())));
            redraw.force_update();
        }
    };
    let verdict = use_node_ref();
    use_effect_with(verdict.clone(), |verdict| {
        verdict.cast::<Element>().iter().for_each(|line| line.scroll_into_view_with_bool(true))
    });

    let layout = layout.borrow();
    let choices = Column::choices(*wanted);
    let heading = |(place, column): (usize, &Column)| {
        let name = reading
            .header
            .get(place)
            .filter(|name| !name.is_empty())
            .cloned()
            .unwrap_or(format!("Column {}", place + 1));
        let chosen = choices.iter().position(|choice| choice == column).unwrap_or(0);
        let change = change.clone();
        let on_choose = move |index: usize| change(&|layout| layout.columns[place] = choices[index]);
        html! { <th scope="col"><Select {name} options={names(&choices)} {chosen} {on_choose} /></th> }
    };
    let row = |(index, row): (usize, &PreviewRow)| {
        let place = row.place;
        let is_on = !layout.left_out.contains(&place);
        let change = change.clone();
        let on_press = move |()| change(&|layout| _ = layout.left_out.remove(&place) || layout.left_out.insert(place));
        let is_at_fault = matches!(reading.list, Err(ListError::InLine { line, .. }) if line == row.line);
        let follows_gap = index > 0
            && reading.preview[index - 1].place + 1 < place
            && layout.left_out.first() != Some(&reading.preview[index - 1].place);
        html! {
            <tr class={classes!((!is_on).then_some("left-out"), is_at_fault.then_some("bad"), follows_gap.then_some("after-gap"))}>
                <th scope="row"><Checkbox name={format!("Line {}", row.line)} {is_on} {on_press} /></th>
                { for row.cells.iter().map(|cell| html! { <td translate="no">{ cell }</td> }) }
            </tr>
        }
    };
    html! {
        <>
            <div class="preview" tabindex="0" role="group" aria-label="Preview">
                <table>
                    <tr><td />{ for layout.columns.iter().enumerate().map(heading) }</tr>
                    { for reading.preview.iter().enumerate().map(row) }
                </table>
            </div>
            <div class="row" ref={verdict}>
                if let Some(separator) = reading.separator {
                    <Select name="Separator" options={names(Separator::VARIANTS)} chosen={separator as usize}
                        on_choose={on_change.reform(|index: usize| (Some(Separator::VARIANTS[index]), None))} />
                }
                { match &reading.list {
                    Ok(list) => html! { <p class="good" aria-live="polite">{ format!("Read {}.", list.summary()) }</p> },
                    Err(error @ ListError::Unchosen(_)) => html! { <p aria-live="polite">{ error.to_string() }</p> },
                    Err(error) => html! { <p class="bad" role="alert">{ error.to_string() }</p> },
                } }
            </div>
        </>
    }
}

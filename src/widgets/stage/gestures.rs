//! Pointer, touch and keyboard on a figure.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use super::line::Line;
use crate::{
    figure::{Figure, Focus, Point, Thing},
    link::View,
    scenario::Command,
    widgets::{
        browser::{blur, within},
        keyboard::{has_alt, has_control, key},
    },
};

const LONG_PRESS_MS: u32 = 450;

/// A press that moves further than this is a drag.
const SLOP: f32 = 6.0;

#[derive(Default)]
pub struct Press {
    /// The pointers that are down, each where it last was.
    pointers: Vec<(i32, Point)>,
    touch: bool,
    /// What was under it. The figure may be drawn anew before the click.
    thing: Option<Thing>,
    /// It became a drag or a long press, so the click that ends it is not one.
    spent: bool,
    timer: Option<Timeout>,
}

pub struct Gestures {
    pub figure: Rc<Figure>,
    pub view: View,
    pub focus: Focus,
    pub body: NodeRef,
    pub unit: f32,
    pub embedded: bool,
    pub press: Rc<RefCell<Press>>,
    pub pointing: UseStateSetter<Option<Thing>>,
    pub choosing: UseStateSetter<Option<Thing>>,
    pub on_act: Option<Callback<Thing>>,
    pub send: Callback<Command>,
    /// The mark that the arrow keys have reached.
    pub walked: UseStateSetter<usize>,
    pub line: Line,
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.x - b.x).powi(2) + (a.y - b.y).powi(2)).sqrt()
}

fn mark_of(event: &Event) -> Option<usize> {
    within(event, "[data-mark]")?.get_attribute("data-mark")?.parse().ok()
}

impl Gestures {
    pub const EVENTS: &[&str] = &[
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerleave",
        "click",
        "mousedown",
        "contextmenu",
        "wheel",
        "keydown",
    ];

    /// One of [`Gestures::EVENTS`].
    pub fn handle(&self, event: Event) {
        match &*event.type_() {
            "pointerdown" => self.down(event.unchecked_into()),
            "pointermove" => self.moved(event.unchecked_into()),
            "pointerup" | "pointercancel" => self.up(event.unchecked_into()),
            "pointerleave" => self.leave(event.unchecked_into()),
            "click" => self.click(event.unchecked_into()),
            "wheel" => self.wheel(event.unchecked_into()),
            "keydown" => self.key(event.unchecked_into()),
            "contextmenu" if !self.press.borrow().touch => {}
            "contextmenu" => event.prevent_default(),
            // After a click the arrow keys should still step the run, not walk the figure.
            _ => {
                event.prevent_default();
                blur();
            }
        }
    }

    fn point(&self, event: &MouseEvent) -> Point {
        let frame = self.body.cast::<Element>().map(|body| body.get_bounding_client_rect());
        let (left, top) = frame.map_or((0.0, 0.0), |frame| (frame.left() as f32, frame.top() as f32));
        Point { x: (event.client_x() as f32 - left) / self.unit, y: (event.client_y() as f32 - top) / self.unit }
    }

    /// Cells that the camera has moved under the legend cannot be picked.
    fn pick(&self, point: Point) -> Option<Thing> {
        let picker = self.figure.picker.as_ref()?;
        picker(point).filter(|_| self.figure.zoomable.is_none_or(|(area, _)| area.grown(6.0).contains(point)))
    }

    fn thing(&self, event: &MouseEvent) -> Option<Thing> {
        mark_of(event).and_then(|index| self.figure.marks.get(index)?.thing).or_else(|| self.pick(self.point(event)))
    }

    fn down(&self, event: PointerEvent) {
        let press = &mut *self.press.borrow_mut();
        press.pointers.retain(|_| !event.is_primary());
        press.pointers.push((event.pointer_id(), self.point(&event)));
        press.touch = event.pointer_type() != "mouse";
        press.spent = press.pointers.len() > 1;
        press.thing = self.thing(&event);
        let thing = press.thing;
        // What is pressed must stay where it is until the release.
        if thing.is_some() && self.on_act.is_some() && self.figure.zoomable.is_none() {
            self.send.emit(Command::Pause);
        }
        let (shared, choosing) = (self.press.clone(), self.choosing.clone());
        press.timer = (press.touch && !press.spent).then(|| {
            Timeout::new(LONG_PRESS_MS, move || {
                shared.borrow_mut().spent = true;
                choosing.set(thing);
            })
        });
    }

    fn moved(&self, event: PointerEvent) {
        let press = &mut *self.press.borrow_mut();
        let here = self.point(&event);
        let held = press.pointers.iter().position(|pointer| pointer.0 == event.pointer_id());
        let Some(index) = held.filter(|_| event.buttons() != 0) else {
            return self.pointing.set(self.thing(&event).filter(|_| event.pointer_type() != "touch"));
        };
        let before = press.pointers[index].1;
        if !press.spent && distance(before, here) < SLOP {
            return;
        }
        press.spent = self.figure.zoomable.is_some() || self.figure.columns.is_some() || press.touch;
        press.timer = None;
        if let Some(columns) = &self.figure.columns {
            // It moves by whole columns, and the rest of the way counts towards the next.
            let by = ((before.x - here.x) / columns.pitch) as i32;
            press.pointers[index].1.x -= by as f32 * columns.pitch;
            if by != 0 {
                self.line.move_from(columns, by);
            }
            return;
        }
        press.pointers[index].1 = here;
        match press.pointers.iter().find(|pointer| pointer.0 != event.pointer_id()) {
            Some(&(_, other)) => self.aim(distance(here, other) / distance(before, other).max(1.0), other, other),
            None => self.aim(1.0, before, here),
        }
    }

    /// Magnifies the figure, if it can be zoomed, and brings the point `from` to `to`.
    fn aim(&self, factor: f32, from: Point, to: Point) {
        if let Some((area, _)) = self.figure.zoomable {
            let shift = Point { x: to.x - from.x, y: to.y - from.y };
            self.send.emit(Command::Aim { view: self.view, area, factor, about: from, shift });
        }
    }

    fn up(&self, event: PointerEvent) {
        let press = &mut *self.press.borrow_mut();
        press.pointers.retain(|pointer| pointer.0 != event.pointer_id());
        press.timer = None;
    }

    fn leave(&self, event: PointerEvent) {
        if event.pointer_type() == "mouse" {
            self.line.release();
        }
        self.up(event);
        self.pointing.set(None);
    }

    /// Shift looks without acting, as a long press does.
    fn click(&self, event: MouseEvent) {
        let press = self.press.take();
        // A screen reader's click has no press before it, and a count of 0.
        let is_pressed = event.detail() > 0;
        if is_pressed && press.spent {
            return;
        }
        let thing = press.thing.filter(|_| is_pressed).or_else(|| self.thing(&event));
        match (thing, &self.on_act) {
            // The second half of a double click would print whatever the first has moved under the pointer.
            (Some(Thing::Word(_)), _) if event.detail() > 1 && !event.shift_key() && !self.figure.takes_two_taps => {}
            (Some(thing), Some(on_act)) if !event.shift_key() => {
                self.choosing.set(None);
                self.pointing.set(None);
                if let Some(columns) = &self.figure.columns {
                    self.line.hold(columns);
                }
                on_act.emit(thing);
            }
            (thing, _) => self.choosing.set(thing),
        }
    }

    /// In another page's frame the wheel scrolls that page, unless Ctrl is held.
    fn wheel(&self, event: WheelEvent) {
        if self.figure.zoomable.is_some() && (event.ctrl_key() || !self.embedded) {
            event.prevent_default();
            let factor = libm::exp(-event.delta_y().clamp(-100.0, 100.0) / 230.0) as f32;
            self.aim(factor, self.point(&event), self.point(&event));
        }
    }

    /// Towards the output or the pointed word, which it brings to the middle.
    pub fn zoom(&self, factor: f32) {
        if let Some((area, cursor)) = self.figure.zoomable {
            self.aim(factor, if area.contains(cursor) { cursor } else { area.centre() }, area.centre());
        }
    }

    fn key(&self, event: KeyboardEvent) {
        let mark = mark_of(&event);
        let direction = |x, y| match mark {
            Some(mark) => _ = self.walk_marks(mark, Point { x, y }),
            None => _ = self.walk_cells(Point { x, y }),
        };
        match &*key(&event) {
            _ if has_control(&event) || has_alt(&event) => return,
            "arrowleft" => direction(-1.0, 0.0),
            "arrowright" => direction(1.0, 0.0),
            "arrowup" => direction(0.0, -1.0),
            "arrowdown" => direction(0.0, 1.0),
            "+" | "=" if mark.is_none() => self.zoom(2.0),
            "-" if mark.is_none() => self.zoom(0.5),
            "enter" | " " => {
                let thing = mark.and_then(|mark| self.figure.marks.get(mark)?.thing).or(self.focus.pointed);
                if let (Some(thing), Some(on_act)) = (thing, &self.on_act) {
                    on_act.emit(thing);
                }
            }
            "escape" => {
                self.pointing.set(None);
                return blur();
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn walk_marks(&self, from: usize, direction: Point) -> Option<()> {
        let next = self.figure.neighbour(from, direction)?;
        let element = self.body.cast::<Element>()?.query_selector(&format!("[data-mark='{next}']")).ok()??;
        self.walked.set(next);
        self.pointing.set(self.figure.marks[next].thing);
        element.unchecked_into::<SvgElement>().focus().ok()
    }

    /// Follows a ray to the next cell, or the middle of the figure where the ray meets none.
    fn walk_cells(&self, direction: Point) -> Option<()> {
        let (area, cursor) = self.figure.zoomable?;
        let picker = self.figure.picker.as_ref()?;
        let here = picker(cursor);
        let middle = self.focus.camera.place(area).centre();
        let ray = |start: Point| {
            let along =
                move |step: u32| (start.x + direction.x * step as f32 / 4.0, start.y + direction.y * step as f32 / 4.0);
            (1..4000).map(along).map(Point::from).find(|&point| picker(point).is_some_and(|thing| Some(thing) != here))
        };
        let next = ray(cursor).or_else(|| ray(Point { x: middle.x, ..cursor }).filter(|_| direction.x == 0.0))?;
        if !area.grown(-30.0).contains(next) {
            self.aim(1.0, next, area.centre());
        }
        self.pointing.set(picker(next));
        Some(())
    }
}

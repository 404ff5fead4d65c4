//! Paints a figure's cells, one canvas pixel to a device pixel, and from then on only the grids that change.

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use crate::{
    figure::{Figure, cells::Raster},
    widgets::{Dark, Same, use_window_event},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Same<Figure>,
    /// The CSS pixels in a unit of the figure.
    pub unit: f32,
}

#[component]
pub fn Canvas(Props { figure, unit }: &Props) -> Html {
    let node = use_node_ref();
    let painted = use_mut_ref(<(Raster, Rc<Figure>)>::default);
    let is_dark = use_context() == Some(Dark(true));
    // Zooming the page changes the pixel ratio, and comes with a resize.
    let redraw = use_force_update();
    use_window_event("resize", Callback::from(move |_| redraw.force_update()));
    let scale = unit * window().device_pixel_ratio() as f32;
    use_effect_with((node.clone(), figure.clone(), scale, is_dark), move |(node, figure, ..)| {
        let (raster, before) = &mut *painted.borrow_mut();
        if let Some(canvas) = node.cast() {
            paint(&canvas, raster, before, figure, scale, is_dark);
        }
        *before = figure.0.clone();
    });
    html! { <canvas ref={node} aria-hidden="true" /> }
}

fn paint(
    canvas: &HtmlCanvasElement,
    raster: &mut Raster,
    before: &Figure,
    figure: &Figure,
    scale: f32,
    dark: bool,
) -> Option<()> {
    let [width, height] = [figure.size.width, figure.size.height].map(|side| (side * scale).round() as usize);
    let resized = (raster.width, raster.height, raster.scale, raster.dark) != (width, height, scale, dark);
    if resized {
        *raster = Raster { width, height, scale, dark, pixels: vec![[0; 4]; width * height] };
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let places =
        |figure: &Figure| figure.cells.iter().map(|cells| (cells.first, cells.roles.len())).collect::<Vec<_>>();
    let whole = resized || places(before) != places(figure);
    let mut changed = Vec::new();
    if whole {
        raster.pixels.fill([0; 4]);
        figure.cells.iter().for_each(|cells| _ = raster.paint(cells));
        changed.push(0..height);
    } else {
        changed.extend(
            figure.cells.iter().zip(&before.cells).filter(|(new, old)| new != old).map(|(new, _)| raster.paint(new)),
        );
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    for rows in changed.into_iter().filter(|rows| !rows.is_empty()) {
        let bytes = raster.pixels[rows.start * width..rows.end * width].as_flattened();
        let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), width as u32).ok()?;
        context.put_image_data(&image, 0.0, rows.start as f64).ok()?;
    }
    Some(())
}

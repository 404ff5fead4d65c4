//! A figure as a PNG. It is painted on a canvas, because a browser may draw an SVG image before the fonts inside it
//! have loaded, and offers no way to wait for them.

use gloo::{file::Blob, utils::document};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

use crate::{
    export::png_with_link,
    figure::{
        Anchor, Figure, Motion, Shape,
        style::{Ink, MONO, SANS, Style},
        write::svg::path_data,
    },
};

/// Pixels to a unit of the figure.
const SCALE: f32 = 2.0;

/// In the light theme, on white, carrying `link`.
pub async fn paint(figure: &Figure, link: &str) -> Result<Blob, JsValue> {
    for font in ["1em 'Unseen Sans'", "bold 1em 'Unseen Sans'", "1em 'Unseen Mono'", "1em 'Unseen Math'"] {
        JsFuture::from(document().fonts().load_with_text(font, "a⊕")).await?;
    }
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((SCALE * figure.size.width) as u32);
    canvas.set_height((SCALE * figure.size.height) as u32);
    draw(&canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into(), figure)?;

    let blob: web_sys::Blob =
        JsFuture::from(Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve))).await?.dyn_into()?;
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec();
    Ok(Blob::new_with_options(&png_with_link(&bytes, link)[..], Some("image/png")))
}

fn draw(context: &Context, figure: &Figure) -> Result<(), JsValue> {
    context.scale(SCALE.into(), SCALE.into())?;
    context.set_fill_style_str("#ffffff");
    context.fill_rect(0.0, 0.0, figure.size.width.into(), figure.size.height.into());
    context.set_line_cap("round");
    context.set_line_join("round");
    for (path, role) in figure.cell_paths() {
        draw_shape(context, &path.into(), role.style())?;
    }
    for mark in figure.marks.iter().filter(|mark| mark.motion != Motion::Leave) {
        context.save();
        context.translate(mark.at.x.into(), mark.at.y.into())?;
        for part in mark.visible_parts() {
            draw_shape(context, &part.shape, part.role.style())?;
        }
        context.restore();
    }
    Ok(())
}

fn draw_shape(context: &Context, shape: &Shape, style: Style) -> Result<(), JsValue> {
    let colour = |ink: Ink| format!("#{:06x}", ink.rgb(false));
    if let Some(ink) = style.fill {
        context.set_fill_style_str(&colour(ink));
    }
    if let Shape::Text { at, size, anchor, text } = shape {
        context.set_font(&format!(
            "{} {size}px {}",
            if style.bold { 700 } else { 400 },
            if style.mono { MONO } else { SANS }
        ));
        context.set_text_align(match anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        return context.fill_text(text, at.x.into(), at.y.into());
    }
    let outline = outline(shape)?;
    if style.fill.is_some() {
        context.fill_with_path_2d(&outline);
    }
    if let Some((ink, width)) = style.stroke {
        context.set_stroke_style_str(&colour(ink));
        context.set_line_width(width.into());
        context.set_line_dash(
            &style.dash.into_iter().flat_map(|(on, off)| [on, off]).map(JsValue::from).collect::<Array>(),
        )?;
        context.stroke_with_path(&outline);
    }
    Ok(())
}

fn outline(shape: &Shape) -> Result<Path2d, JsValue> {
    let outline = Path2d::new()?;
    match shape {
        Shape::Path(path) => return Path2d::new_with_path_string(&path_data(path)),
        Shape::Ellipse(rect) => {
            let [x, y, width, height] = [rect.centre().x, rect.centre().y, rect.width, rect.height].map(f64::from);
            outline.ellipse(x, y, width.max(0.0) / 2.0, height.max(0.0) / 2.0, 0.0, 0.0, std::f64::consts::TAU)?;
        }
        // `roundRect` is missing before Safari 16.
        Shape::Rect(rect, radius) => {
            let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
            let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(f64::from);
            outline.move_to(rect.centre().x.into(), top);
            for pair in [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)].windows(2) {
                outline.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius.into())?;
            }
            outline.close_path();
        }
        Shape::Text { .. } => {}
    }
    Ok(outline)
}

//! Lighting up what a claim speaks of. Each figure names its objects, and a link's `lit` picks among the names.

use super::{Anchor, Figure, Mark, Rect, Role, text_width};
use crate::link::Light;

/// How far a light reaches beyond its object.
const REACH: f32 = 8.0;
const TAG_SIZE: f32 = 14.0;

/// An object of a mark that can be lit, by any of its names.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub names: Vec<String>,
    /// Relative to the mark.
    pub frame: Rect,
    /// Whether it is part of something solid, which would hide a glow.
    pub is_part: bool,
}

impl Mark {
    pub fn spot<T: Into<String>>(&mut self, frame: Rect, names: impl IntoIterator<Item = T>) {
        self.spots.push(Spot { names: names.into_iter().map(Into::into).collect(), frame, is_part: false });
    }

    pub fn spot_part(&mut self, frame: Rect, name: &str) {
        self.spots.push(Spot { names: vec![name.into()], frame, is_part: true });
    }

    pub fn spots_named(&self, name: &str) -> impl Iterator<Item = &Spot> {
        self.spots.iter().filter(move |spot| spot.names.iter().any(|own| own == name))
    }
}

impl Figure {
    /// With a glow under each object that `lights` name. A name that it lacks may be another panel's.
    pub fn lit(mut self, lights: &[Light]) -> Self {
        let mut glows = Mark::new("lights");
        let mut tags = Mark::new("tags");
        let mut lowest = None;
        for (layer, mark) in self.marks.iter().enumerate() {
            for light in lights {
                for spot in mark.spots_named(&light.name) {
                    lowest.get_or_insert(layer);
                    let frame = Rect { x: spot.frame.x + mark.at.x, y: spot.frame.y + mark.at.y, ..spot.frame };
                    let glow = frame.grown(REACH);
                    glows.add(glow.rounded(1.5 * REACH), Role::Glow);
                    if spot.is_part {
                        tags.add(glow.rounded(1.5 * REACH), Role::Pointed);
                    }
                    if let Some(text) = &light.tag {
                        tag(&mut tags, glow, text);
                    }
                }
            }
        }
        if let Some(layer) = lowest {
            self.marks.insert(layer, glows);
            self.marks.push(tags);
        }
        self
    }
}

/// On the lower left corner, which the badges of a word leave free.
fn tag(mark: &mut Mark, glow: Rect, text: &str) {
    let width = text_width(text, TAG_SIZE).max(TAG_SIZE) + 7.0;
    let centre = (glow.x.max(width / 2.0), glow.bottom() - 5.0);
    mark.add(Rect::around(centre, width, TAG_SIZE + 7.0).rounded(TAG_SIZE), Role::VioletFill);
    mark.text((centre.0, centre.1 - 1.0), TAG_SIZE, Anchor::Middle, text, Role::Reversed);
}

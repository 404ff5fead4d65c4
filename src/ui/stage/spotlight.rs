use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

use super::Shown;
use crate::{
    figure::{Camera, Findings},
    ui::host::Host,
};

pub struct OnStage {
    /// In a lesson, the slide's own.
    pub host: Host,
    pub scene: Shown,
    pub findings: Rc<Findings>,
}

/// Where the stage leaves what it shows, for the header to export. A context that never causes a redraw.
#[derive(Clone, Default)]
pub struct Spotlight(Rc<(RefCell<Option<OnStage>>, Cell<Camera>)>);

impl PartialEq for Spotlight {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Spotlight {
    pub fn show(&self, shown: Option<OnStage>) {
        self.0.0.replace(shown);
    }

    pub fn shown(&self) -> Ref<'_, Option<OnStage>> {
        self.0.0.borrow()
    }

    pub fn aim(&self, camera: Camera) {
        self.0.1.set(camera);
    }

    pub fn camera(&self) -> Camera {
        self.0.1.get()
    }
}

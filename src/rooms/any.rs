//! Enums with a variant for each room. Every method passes on to that room's [`Room`](crate::scenario::Room).

macro_rules! rooms {
    ($($folder:ident :: $room:ident,)*) => {
        $(pub mod $folder;)*

        use std::rc::Rc;

        use crate::{
            link::{Display, LinkError, Query, View},
            scenario::{
                Answer, Clock, Effects, Example, Findings, Group, Inner, Landmark, Look, Moments, Options, Packed, Prepared,
                ReportError, Room, Rows, Scene, Timer, Unready, Way, Workshop,
            },
        };

        /// A room's constants.
        pub struct RoomKind {
            pub name: &'static str,
            pub title: &'static str,
            pub group: Group,
            pub holds_others: bool,
            pub examples: &'static [Example],
            pub views: &'static [View],
            pub covered_key: Option<&'static str>,
            pub undo_steps_back: bool,
            pub study_parts: usize,
            pub read: fn(&mut Query) -> Result<Spec, LinkError>,
            pub read_moment: fn(&mut Query) -> Result<Option<u32>, LinkError>,
            pub typed: fn(&str, &str) -> Result<Edit, LinkError>,
        }

        pub static ROOMS: &[RoomKind] = &[$(RoomKind {
            name: $folder::$room::NAME,
            title: $folder::$room::TITLE,
            group: $folder::$room::GROUP,
            holds_others: $folder::$room::HOLDS_OTHERS,
            examples: $folder::$room::EXAMPLES,
            views: $folder::$room::VIEWS,
            covered_key: $folder::$room::COVERED_KEY,
            undo_steps_back: $folder::$room::UNDO_STEPS_BACK,
            study_parts: $folder::$room::STUDY_PARTS,
            read: |query| $folder::$room::read(query).map(Spec::$room),
            read_moment: $folder::$room::read_moment,
            typed: |key, text| $folder::$room::typed(key, text).map(Edit::$room),
        },)*];

        /// What a link says, as plain data.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Spec {
            $($room($folder::$room),)*
        }

        #[derive(Clone, Debug)]
        pub enum Edit {
            $($room(<$folder::$room as Room>::Edit),)*
        }

        /// A spec that has been prepared, at one moment.
        #[derive(Clone)]
        pub enum Scenario {
            $($room(Prepared<$folder::$room>),)*
        }

        #[derive(Clone)]
        pub enum RoomScene {
            $($room(Rc<<$folder::$room as Room>::Scene>),)*
        }

        impl Spec {
            pub fn room(&self) -> &'static RoomKind {
                let name = match self {
                    $(Spec::$room(_) => $folder::$room::NAME,)*
                };
                ROOMS.iter().find(|room| room.name == name).expect("every room is listed")
            }

            pub fn query(&self) -> Query {
                let mut query = Query::default();
                match self {
                    $(Spec::$room(spec) => spec.write(&mut query),)*
                }
                query
            }

            pub fn write_moment(&self, at: u32, query: &mut Query) {
                match self {
                    $(Spec::$room(spec) => spec.write_moment(at, query),)*
                }
            }

            pub fn beyond(&self, way: Way) -> Option<(Spec, u32)> {
                match self {
                    $(Spec::$room(spec) => spec.beyond(way).map(|(spec, at)| (Spec::$room(spec), at)),)*
                }
            }

            pub fn prepare(&self, at: Option<u32>, workshop: &mut Workshop) -> Result<Scenario, Unready> {
                match self {
                    $(Spec::$room(spec) => Prepared::new(spec.clone(), at, workshop).map(Scenario::$room),)*
                }
            }

            pub fn shared(&self) -> Option<Spec> {
                match self {
                    $(Spec::$room(spec) => spec.shared().map(Spec::$room),)*
                }
            }

            pub fn yields_to(&self, left: &Spec) -> bool {
                match (self, left) {
                    $((Spec::$room(spec), Spec::$room(left)) => spec.yields_to(left),)*
                    _ => false,
                }
            }

            pub fn is_urgent(&self) -> bool {
                match self {
                    $(Spec::$room(spec) => spec.is_urgent(),)*
                }
            }
        }

        impl Scenario {
            pub fn room(&self) -> &'static RoomKind {
                self.spec().room()
            }

            pub fn spec(&self) -> Spec {
                match self {
                    $(Scenario::$room(prepared) => Spec::$room(prepared.spec.clone()),)*
                }
            }

            pub fn at(&self) -> u32 {
                match self {
                    $(Scenario::$room(prepared) => prepared.at,)*
                }
            }

            pub fn moments(&self) -> Moments {
                match self {
                    $(Scenario::$room(prepared) => prepared.moments(),)*
                }
            }

            pub fn check_moment(&self, at: u32) -> Result<(), LinkError> {
                match self {
                    $(Scenario::$room(prepared) => prepared.check_moment(at),)*
                }
            }

            pub fn seek(&mut self, moment: u32) {
                match self {
                    $(Scenario::$room(prepared) => prepared.seek(moment),)*
                }
            }

            pub fn reach(&mut self, timer: Timer) -> Result<(), Unready> {
                match self {
                    $(Scenario::$room(prepared) => prepared.reach(timer),)*
                }
            }

            pub fn find(&self, landmark: Landmark, timer: Timer) -> Result<u32, Unready> {
                match self {
                    $(Scenario::$room(prepared) => $folder::$room::find(prepared, landmark, timer),)*
                }
            }

            pub fn is_blind(&self) -> bool {
                match self {
                    $(Scenario::$room(prepared) => prepared.spec.is_blind(&prepared.ready),)*
                }
            }

            pub fn inner(&self) -> Option<Inner<'_>> {
                match self {
                    $(Scenario::$room(prepared) => $folder::$room::inner(prepared),)*
                }
            }

            pub fn played(&self, keys: &Query) -> Option<Edit> {
                match self {
                    $(Scenario::$room(prepared) => $folder::$room::played(prepared, keys).map(Edit::$room),)*
                }
            }

            pub fn study(&self, display: &Display) -> Option<Spec> {
                match self {
                    $(Scenario::$room(prepared) => prepared.spec.study(&prepared.ready, display).map(Spec::$room),)*
                }
            }

            pub fn investigate(&self, part: usize, clock: Clock, report: &mut dyn FnMut(Packed)) -> Option<Answer> {
                match self {
                    $(Scenario::$room(prepared) => prepared.investigate(part, clock, report),)*
                }
            }

            pub fn scene(&self, look: Look, findings: &Findings) -> RoomScene {
                match self {
                    $(Scenario::$room(prepared) => RoomScene::$room(Rc::new(prepared.scene(look, findings))),)*
                }
            }

            /// The spec and the moment after `edits`. Those of another room do nothing.
            pub fn edited(
                &self,
                edits: Vec<Edit>,
                look: Look,
                has_typo: bool,
            ) -> Result<(Spec, Option<u32>, Effects), LinkError> {
                match self {
                    $(Scenario::$room(prepared) => {
                        let own = edits.into_iter().filter_map(|edit| match edit {
                            Edit::$room(edit) => Some(edit),
                            _ => None,
                        });
                        let (spec, at, effects) = prepared.edited(own.collect(), look, has_typo)?;
                        Ok((Spec::$room(spec), at, effects))
                    })*
                }
            }

            pub fn report(&self, options: Options, rows: &mut impl Rows) -> Result<(), ReportError> {
                match self {
                    $(Scenario::$room(prepared) => $folder::$room::report(prepared, options, rows),)*
                }
            }
        }

        impl RoomScene {
            pub fn figures(&self) -> Rc<dyn Scene> {
                match self {
                    $(RoomScene::$room(scene) => scene.clone(),)*
                }
            }

            /// The room's component. `children` is the view of the scenario inside it.
            #[cfg(feature = "ui")]
            pub fn view(&self, on_edit: &yew::Callback<Edit>, children: yew::Html) -> yew::Html {
                match self {
                    $(RoomScene::$room(scene) => {
                        let scene = crate::widgets::Same(scene.clone());
                        let on_edit = on_edit.reform(Edit::$room);
                        yew::html! { <$folder::RoomView {scene} {on_edit} {children} /> }
                    })*
                }
            }
        }
    };
}

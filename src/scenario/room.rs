//! The rooms. Each has a scenario type with `read`, `write`, `last_moment`, `seek` and a field `at`.

use super::{Agnostic, Board, Generate, Lesson, Limit, LinkError, Query, Solve};

macro_rules! rooms {
    ($($room:ident $name:literal $title:literal $play_keys:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Room {
            $($room,)*
        }

        impl Room {
            pub const ALL: &[Room] = &[$(Room::$room,)*];

            /// In links.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn title(self) -> &'static str {
                [$($title,)*][self as usize]
            }

            /// The keys that record play. They make no sense once the set-up changes.
            pub fn play_keys(self) -> &'static [&'static str] {
                match self {
                    $(Room::$room => &$play_keys,)*
                }
            }
        }

        /// Everything that decides a run, in one room.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Scenario {
            $($room($room),)*
        }

        $(impl From<$room> for Scenario {
            fn from(scenario: $room) -> Self {
                Scenario::$room(scenario)
            }
        })*

        impl Scenario {
            pub fn room(&self) -> Room {
                match self {
                    $(Scenario::$room(_) => Room::$room,)*
                }
            }

            pub fn read(room: Room, query: &mut Query) -> Result<Self, LinkError> {
                match room {
                    $(Room::$room => $room::read(query).map(Scenario::$room),)*
                }
            }

            /// Its keys, as a link has them.
            pub fn query(&self) -> Query {
                let mut query = Query::default();
                match self {
                    $(Scenario::$room(scenario) => scenario.write(&mut query),)*
                }
                query
            }

            /// The moment shown.
            pub fn at(&self) -> u32 {
                match self {
                    $(Scenario::$room(scenario) => scenario.at,)*
                }
            }

            /// The last moment that can be shown.
            pub fn last_moment(&self) -> u32 {
                match self {
                    $(Scenario::$room(scenario) => scenario.last_moment(),)*
                }
            }

            /// Shows `moment`, or the last one if that is earlier.
            pub fn seek(&mut self, moment: u32) {
                let moment = moment.min(self.last_moment());
                match self {
                    $(Scenario::$room(scenario) => scenario.seek(moment),)*
                }
            }
        }
    };
}

rooms! {
    Generate "generate" "Generate" ["words", "at", "goal", "outputs"],
    Board "board" "Board game" ["moves", "at", "run"],
    Solve "solve" "Solver" ["outputs", "at"],
    Limit "limit" "In the limit" ["words", "at"],
    Agnostic "agnostic" "Agnostic" ["at"],
    Lesson "lesson" "Lessons" ["slide"],
}

impl Room {
    /// Whether `hide` covers anything here.
    pub fn can_hide(self) -> bool {
        matches!(self, Room::Generate | Room::Limit | Room::Agnostic)
    }
}

//! The rooms. Each has a scenario type with `read`, `write`, `last_moment`, `seek` and a field `at`.

use super::{Agnostic, Board, Generate, Lesson, Limit, LinkError, Query, Solve};

macro_rules! rooms {
    ($($room:ident $name:literal $title:literal,)*) => {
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
    Generate "generate" "Generate",
    Board "board" "Board game",
    Solve "solve" "Solver",
    Limit "limit" "In the limit",
    Agnostic "agnostic" "Agnostic",
    Lesson "lesson" "Lessons",
}

impl Room {
    /// The keys that record play and make no sense once `key` has changed.
    pub fn spoiled_by(self, key: &str) -> &'static [&'static str] {
        match (self, key) {
            (Room::Generate, "language" | "n") => &["words", "outputs", "resigned", "at", "goal"],
            (Room::Generate, "seed") => &["words", "outputs", "resigned", "at"],
            (Room::Generate, _) => &[],
            (Room::Limit, "rounds") | (Room::Agnostic, "task" | "collection" | "window" | "sizes" | "sample") => {
                &["at"]
            }
            (Room::Agnostic, _) => &[],
            _ => &["words", "outputs", "moves", "run", "at"],
        }
    }

    /// Whether the moment shown should stay when `key` changes, as far as the new scenario reaches.
    pub fn keeps_moment(self, key: &str) -> bool {
        self.spoiled_by(key) == ["at"] && key != "sample"
    }

    /// The keys that give way when `key` is typed: a hidden language does to one that is not.
    pub fn replaced_by(self, key: &str) -> &'static [&'static str] {
        if (self, key) == (Room::Generate, "language") { &["secret", "role"] } else { &[] }
    }

    /// Whether `key` has no default, so that an empty field is an error to show there.
    pub fn requires(self, key: &str) -> bool {
        matches!(key, "language" | "family" | "collection" | "distribution")
    }

    /// The key that `hide=language` covers, if `hide` covers anything here.
    pub fn covered_key(self) -> Option<&'static str> {
        match self {
            Room::Generate => Some("language"),
            Room::Limit => Some("target"),
            Room::Agnostic => Some("distribution"),
            Room::Board | Room::Solve | Room::Lesson => None,
        }
    }
}

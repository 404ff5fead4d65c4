macro_rules! views {
    ($($view:ident $name:literal $title:literal,)*) => {
        /// One of the figures that a panel can show.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum View {
            $($view,)*
        }

        impl View {
            pub const ALL: &[View] = &[$(View::$view,)*];

            /// In links.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn title(self) -> &'static str {
                [$($title,)*][self as usize]
            }
        }
    };
}

views! {
    Lattice "lattice" "Boolean lattice",
    Hasse "hasse" "Hasse diagram",
    Map "map" "Map",
    Layers "layers" "Layers",
    Board "board" "Board",
    Pattern "pattern" "Pattern",
    Basis "basis" "Basis",
    Mistakes "mistakes" "Mistakes",
    Stacks "stacks" "Board size",
    Cost "cost" "Cost",
    Weights "weights" "Weights",
    Family "family" "Family",
    Rivals "rivals" "Rivals",
    Picks "picks" "Picks",
    Tree "tree" "Tree",
    Worst "worst" "Worst cases",
    Duel "duel" "Against the adversary",
    Sweep "sweep" "Sweep",
    Languages "languages" "Languages",
    Scores "scores" "Scores",
    Sample "sample" "One sample",
    Curves "curves" "Error curves",
    Error "error" "Error",
    Tail "tail" "Far below",
    Wrong "wrong" "Not optimal",
    Conditions "conditions" "Conditions",
    Candidates "candidates" "Each candidate's success",
    Drift "drift" "Best index",
    Coins "coins" "Coins",
    Numbers "numbers" "Numbers",
    Proof "proof" "Proof",
    Counter "counter" "Counter",
    Gold "gold" "Gold",
}

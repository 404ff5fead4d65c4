use crate::scenario::Example;

const CHALLENGES: &str = "Challenges";
const GAMES: &str = "Games to study";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(CHALLENGES, "make-3", "Make a 3 appear", "goal=3"),
    Example::new(CHALLENGES, "make-2", "Warm up: make a 2", "goal=2"),
    Example::new(CHALLENGES, "make-4", "Make a 4", "goal=4"),
    Example::new(CHALLENGES, "make-5", "Make a 5", "goal=5"),
    Example::new(CHALLENGES, "make-6", "Make a 6", "goal=6"),
    Example::new(CHALLENGES, "many-zeros", "Do 500 zeros help to make a 4?", "zeros=500&goal=4"),
    Example::new(GAMES, "best-4", "The best line to a 4", "goal=4&moves=e0z2.e0.e1z2.e0z2.e0.e1.e2.r&at=0"),
    Example::new(GAMES, "from-a-run", "The game that a monotone run plays", "run=n%3D5%26language%3Dx1%26words%3D11111.10111.11011.10011.11101.10101.11001.11110.10001.11100.10110.11010.11000.10100.10010.10000&at=6"),
    Example::new(GAMES, "free-play", "Free play", "zeros=3"),
];

use crate::scenario::Example;

const CLASSICS: &str = "Three results";
const MISTAKES: &str = "Counting mistakes";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(CLASSICS, "multiples", "The multiples of i", "collection=multiples(i)&target=6&at=3"),
    Example::new(CLASSICS, "never-identified", "Never identified, yet generated", "collection=all; from(i%2B1)&target=5&adversary=random&at=5"),
    Example::new(CLASSICS, "unfair", "An adversary that skips some numbers", "collection=multiples(2); multiples(3)&target=2&adversary=intersection&at=4"),
    Example::new(MISTAKES, "large-intersection", "Two languages with a large intersection", "collection=range(21, 40) or multiples(2); range(21, 40) or mod(2, 1)&target=2&adversary=intersection&at=12"),
    Example::new(MISTAKES, "four-languages", "The four languages that defeat ⌈log₂ i⌉", "collection=multiples(4); {1} or mod(4, 3); {1, 2} or mod(4, 1); {1, 2} or mod(4, 2)&target=4&adversary=intersection&rounds=12&at=2"),
];

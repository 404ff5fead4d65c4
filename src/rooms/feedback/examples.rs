use crate::scenario::Example;

const ONLINE: &str = "Mislead halving";
const PAC: &str = "PAC learning";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(ONLINE, "conjunctions", "Conjunctions", "n=3&family=conjunctions&language=true"),
    Example::new(ONLINE, "clauses", "Disjunctions of literals", "n=4&family=clauses&language=x1"),
    Example::new(ONLINE, "monotone", "Monotone languages", "n=4&family=monotone&language=x1 or (x2 and x3)"),
    Example::new(PAC, "sample", "A sample of a monotone language", "n=5&family=monotone&language=atleast(3)&draws=12&view=pac"),
];

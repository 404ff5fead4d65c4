use crate::scenario::Example;

const KNOWN: &str = "The paper's families";
const QUESTIONS: &str = "The paper's closing questions";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(KNOWN, "conjunctions", "Conjunctions", "n=3&family=conjunctions"),
    Example::new(KNOWN, "parities", "Parities", "n=3&family=parities"),
    Example::new(KNOWN, "monotone", "Monotone languages", "n=3&family=monotone"),
    Example::new(KNOWN, "disjunctions", "Disjunctions of variables", "n=3&family=monotone(1)"),
    Example::new(QUESTIONS, "clauses", "Disjunctions of literals", "n=4&family=clauses"),
    Example::new(QUESTIONS, "trees", "Small decision trees", "n=3&family=trees(4)"),
    Example::new(QUESTIONS, "union", "A union: conjunctions and parities together", "n=3&family=conjunctions; parities"),
];

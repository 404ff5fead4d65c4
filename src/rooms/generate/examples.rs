use crate::scenario::Example;

const MONOTONE: &str = "Monotone languages";
const OTHERS: &str = "Conjunctions and parities";
const FAILURES: &str = "What goes wrong";
const RIVALS: &str = "Rivals and adversaries";
const LARGE: &str = "Large cubes";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(MONOTONE, "monotone", "Two maxterms", "n=4&language=x1 or (x2 and x3)&words=1111.0111.1101.1110.1100.1011"),
    Example::new(MONOTONE, "disjunction", "A disjunction: one maxterm", "n=4&language=x1 or x2 or x3"),
    Example::new(MONOTONE, "tree", "A monotone decision tree", "n=5&language=if x1 then (if x2 then true else x3) else (if x4 then (if x2 then x5 else false) else false)&view=tree"),
    Example::new(MONOTONE, "majority", "Majority of five", "n=5&language=atleast(3)&adversary=random"),
    Example::new(MONOTONE, "stack-of-three", "The order that raises a stack to 3", "n=5&language=x1&words=11111.10111.11011.10011.11101.10101.11001.11110.10001.11100.10110.11010.11000.10100.10010.10000&at=0"),
    Example::new(MONOTONE, "force-four", "Challenge: force 4 mistakes", "n=4&language=x1 or (x2 and x3)&goal=4"),
    Example::new(OTHERS, "conjunction", "A conjunction of literals", "n=5&language=x1 and not x3&generator=conjunction&words=11011.11010.10011"),
    Example::new(OTHERS, "parity", "A parity", "n=4&language=x1 xor x2 xor x4 = 0&generator=parity&words=0000.0111.1011"),
    Example::new(OTHERS, "affine", "Two equations, one of them odd", "n=5&language=x1 xor x2 = 1 and x3 xor x4 xor x5 = 0&generator=affine&at=3"),
    Example::new(FAILURES, "stubborn", "Stubborn: a mistake at every moment", "n=5&language=x1&generator=stubborn&at=9"),
    Example::new(FAILURES, "outside-class", "A language outside the class", "n=4&language=x1 xor x2&words=0100"),
    Example::new(RIVALS, "race", "Monotone against stubborn, n = 10", "n=10&language=x1&versus=stubborn&at=200"),
    Example::new(RIVALS, "spiteful", "A spiteful adversary, n = 10", "n=10&language=x1&adversary=spiteful&at=490"),
    Example::new(RIVALS, "worst", "The exact worst order", "n=4&language=x1 or (x2 and x3)&adversary=worst"),
    Example::new(RIVALS, "weights", "Weights on all conjunctions", "n=4&language=x1 and not x3&generator=weights&family=conjunctions&at=1"),
    Example::new(RIVALS, "late-mistake", "Two languages: one late mistake", "n=6&language=not x1 or words(111111)&generator=weights&family=not x1 or words(111110); not x1 or words(111111)&adversary=dictionary&at=32"),
    Example::new(RIVALS, "be-the-generator", "Be the generator", "n=4&language=maxterms(0110, 1001)&role=generator&adversary=spiteful"),
    Example::new(LARGE, "threshold-12", "n = 12: a threshold", "n=12&language=atleast(5)&at=1200"),
    Example::new(LARGE, "million", "n = 20: a million words", "n=20&language=atleast(5)&at=500000"),
    Example::new(LARGE, "sixty-four", "n = 64: a disjunction", "n=64&language=x1 or x2&at=3000"),
];

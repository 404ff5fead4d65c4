use crate::scenario::Example;

const IDENTIFY: &str = "Identification";
const GENERATION: &str = "Generation";
const FLOORS: &str = "Lower bounds";

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(GENERATION, "witness", "The witness rule: exactly (3/4)ⁿ", "task=generate&collection=all; multiples(3); multiples(2)&distribution=0.5 point(1) %2B 0.5 geometric(multiples(2), 0.5)"),
    Example::new(GENERATION, "infinite-witness", "W = ∞: it keeps failing", "task=generate&collection=multiples(2); from(i)&distribution=geometric(multiples(2), 0.5)&sizes=2.3.4.5.10.11.20.21.50.51.100.101&at=12"),
    Example::new(GENERATION, "none-inside", "No language inside the support", "task=generate&collection=multiples(2); multiples(3)&distribution=geometric(not {8, 15}, 0.2)&at=30"),
    Example::new(IDENTIFY, "settles", "Margin settles, ERM wanders", "collection={3}; not {1}; range(1, i) and not {2}&distribution=0.4 point(1) %2B 0.4 point(2) %2B 0.2 geometric(from(3), 0.5)&at=1000"),
    Example::new(IDENTIFY, "all-wins", "Covering is not finding: “all” wins", "collection=multiples(3); multiples(2); all&distribution=0.6 geometric(multiples(2), 0.3) %2B 0.4 geometric(mod(2, 1), 0.3)&at=300"),
    Example::new(IDENTIFY, "noisy", "A noisy language: ERM is far better", "collection=multiples(2); multiples(3); multiples(5)&distribution=0.8 geometric(multiples(3), 0.3) %2B 0.2 uniform(range(1, 12))&at=100"),
    Example::new(FLOORS, "theorem-2.2", "Theorem 2.2: no better than exponential", "construction=2.2"),
    Example::new(FLOORS, "theorem-2.3", "Theorem 2.3: as slow as 1/n", "construction=2.3&rate=n&sizes=1.2.4.8.16.32.64.128.256.512.1024.2048&at=64"),
    Example::new(FLOORS, "theorem-2.3-sqrt", "Theorem 2.3: as slow as 1/√n", "construction=2.3&rate=sqrt&sizes=1.4.16.64.256.1024&at=64"),
    Example::new(FLOORS, "theorem-2.3-log", "Theorem 2.3: as slow as 1/log n", "construction=2.3&rate=log&sizes=1.3.15.255.65535&trials=1000&at=255"),
    Example::new(FLOORS, "theorem-3.1", "Theorem 3.1: no free lunch", "construction=3.1&labels=3"),
    Example::new(FLOORS, "disjoint", "Theorem 3.4: disjoint languages", "construction=3.4&shared=0&sample=3.3.3"),
    Example::new(FLOORS, "three-shared", "Theorem 3.4: three shared strings", "construction=3.4&shared=3&sample=2.1.3.3.1.2"),
    Example::new(FLOORS, "appendix-a", "Appendix A: the best candidate drifts", "construction=A&sizes=1.10.100.1000.10000.100000.1000000&at=100"),
    Example::new(Example::UNLISTED, "theorem-3.4", "Theorem 3.4: disjoint languages", "construction=3.4&shared=0&at=3"),
    Example::new(Example::UNLISTED, "theorem-3.4-shared", "Theorem 3.4: three shared strings", "construction=3.4&shared=3&at=6"),
];

//! Seeded draws. They are part of the link format, so nothing here depends on a platform or a library's defaults.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// xoshiro256++, seeded through SplitMix64.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform on [0, 1), from the 53 high bits.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform on 0 ..= `max`: keeps as many low bits as `max` has, and draws again while that is too large.
    pub fn up_to(&mut self, max: u64) -> u64 {
        let mask = crate::engine::cube::low_bits(max.bit_width());
        loop {
            let draw = self.bits() & mask;
            if draw <= max {
                return draw;
            }
        }
    }
}

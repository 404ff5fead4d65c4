//! Keeps a formula from being read off a link at a glance. It is no encryption: anyone with this code can open it.

use crate::engine::random::Random;

/// Each byte XOR the low byte of the next draw from seed 0, as two hexadecimal digits.
pub fn seal(text: &str) -> String {
    let mut random = Random::new(0);
    text.bytes().map(|byte| format!("{:02x}", byte ^ random.bits() as u8)).collect()
}

pub fn open(sealed: &str) -> Option<String> {
    let mut random = Random::new(0);
    let byte = |start| Some(u8::from_str_radix(sealed.get(start..start + 2)?, 16).ok()? ^ random.bits() as u8);
    String::from_utf8((0..sealed.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()
}

use std::fmt;

use ethnum::U256;

/// f(n): how many languages Algorithm 1 considers. Its margin is 2/f.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Fixed(u32),
    /// n^(p/q).
    Power(u32, u32),
    /// To base 2.
    Log,
}

impl Window {
    /// The theorem's bound is empty for √n.
    pub const DEFAULT: Window = Window::Power(1, 3);

    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text
            .chars()
            .filter(|c| !c.is_whitespace() && !"(){}$\\".contains(*c))
            .collect::<String>()
            .to_ascii_lowercase();
        let power = |text: &str| {
            text.strip_prefix("n^")?.split_once('/').and_then(|(p, q)| Some((p.parse().ok()?, q.parse().ok()?)))
        };
        match &*text {
            "logn" | "log2n" => Some(Window::Log),
            "n" => Some(Window::Power(1, 1)),
            "sqrtn" | "√n" => Some(Window::Power(1, 2)),
            // Up to these powers, n^p fits 256 bits.
            text => power(text).filter(|&(p, q)| 1 <= p && p <= q && q <= 8).map(|(p, q)| Window::Power(p, q)).or(text
                .parse()
                .ok()
                .filter(|&f| f > 0)
                .map(Window::Fixed)),
        }
    }

    /// Rounded up exactly, and at least 1.
    pub fn at(self, n: u32) -> u32 {
        match self {
            Window::Fixed(size) => size,
            Window::Log => n.max(2).next_power_of_two().ilog2(),
            Window::Power(p, q) => {
                let power =
                    |base: u32, exponent| (0..exponent).fold(U256::ONE, |product, _| product * u128::from(base));
                let near = libm::exp(libm::log(n.into()) * f64::from(p) / f64::from(q)) as u32;
                (near.max(2) - 1..).find(|&size| power(size, q) >= power(n, p)).unwrap_or(near)
            }
        }
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Window::Fixed(size) => write!(f, "{size}"),
            Window::Power(p, q) => write!(f, "n^({p}/{q})"),
            Window::Log => f.write_str("log(n)"),
        }
    }
}

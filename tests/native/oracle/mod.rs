//! The mathematics by definition: slow, obvious, and sharing no code with the product.

pub mod board;
pub mod feedback;
pub mod generators;
pub mod languages;
pub mod limit;
pub mod minimax;

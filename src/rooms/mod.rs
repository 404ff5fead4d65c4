//! The rooms, a folder each. `any.rs` gathers them into one type, so that what lies above needs to know none of them.

#[macro_use]
mod any;
mod link;

pub use link::Link;

// In the order of the header, within each group. The first is what a link without a room opens.
rooms! {
    generate::Generate,
    play::Play,
    board::Board,
    solve::Solve,
    feedback::Feedback,
    limit::Limit,
    agnostic::Agnostic,
    lesson::Lesson,
    homework::Homework,
}

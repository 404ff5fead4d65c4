//! Every test that needs no browser, as one program so that it links once.

mod actions;
mod agnostic;
mod board;
#[cfg(feature = "python")]
mod code;
mod command_line;
mod covers;
mod direct;
mod exports;
mod feedback;
mod figures;
mod floors;
mod formulas;
mod frozen;
mod fuzz;
mod generators;
mod homework;
mod languages;
mod lessons;
mod limit;
mod links;
mod lists;
mod number_lines;
mod oracle;
mod orders;
mod own_lessons;
mod page;
mod play;
mod rivals;
mod solver;
mod state;
mod support;

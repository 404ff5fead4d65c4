//! Every test that needs no browser, as one program so that it links once.

mod command_line;
mod formulas;
mod generators;
mod languages;
mod links;
mod oracle;
mod support;

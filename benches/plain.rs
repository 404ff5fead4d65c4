//! Times the plain search on `clauses` at n = 4, natively. benches/solver.mjs sets it beside the page.

#[path = "baselines/plain_solver.rs"]
mod plain_solver;

use unseen::{Family, Solver};

fn main() {
    let family = Family::parse("clauses", 4).expect("it is a family");
    let languages: Vec<u32> = Solver::languages(&family).into_iter().map(|words| words as u32).collect();
    let (mut plain, start) = (plain_solver::Plain::default(), std::time::Instant::now());
    let optimum = plain.optimum(&languages);
    println!("{{\"optimum\":{optimum},\"states\":{},\"ms\":{}}}", plain.known.len(), start.elapsed().as_millis());
}

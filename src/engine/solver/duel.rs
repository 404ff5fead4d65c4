//! The optimal adversary. It keeps every language that fits in play, and names one only when the game ends.

use serde::{Deserialize, Serialize};

use super::{Exhausted, Solver, optimum::Row};
use crate::engine::{
    cube::{Marked, Word, bits},
    generation::Generator,
    language::Family,
};

/// A member that still fits.
#[derive(Clone, Copy)]
struct Candidate {
    member: usize,
    /// Its unmarked words.
    words: u64,
    /// The mistakes so far, if it is the language.
    made: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub outputs: Vec<u64>,
    /// The reply to each output.
    pub printed: Vec<u64>,
    /// After each reply, the mistakes that the adversary can force in all.
    pub forced: Vec<u32>,
    /// A member that has every printed word; once the game is over, the one named.
    pub member: usize,
    pub over: bool,
}

fn candidates(family: &Family) -> Vec<Candidate> {
    Solver::languages(family)
        .into_iter()
        .enumerate()
        .map(|(member, words)| Candidate { member, words, made: 0 })
        .collect()
}

fn charge(candidates: &mut [Candidate], output: Word) {
    for candidate in candidates {
        candidate.made += u32::from(candidate.words >> output.0 & 1 == 0);
    }
}

/// The words that can be printed, each as a set of one.
fn replies(candidates: &[Candidate]) -> impl Iterator<Item = u64> {
    bits(candidates.iter().fold(0, |all, candidate| all | candidate.words))
}

fn after(candidates: &[Candidate], reply: u64) -> Vec<Candidate> {
    let fitting = candidates.iter().filter(|candidate| candidate.words & reply != 0);
    fitting.map(|&candidate| Candidate { words: candidate.words ^ reply, ..candidate }).collect()
}

/// Whether a generator can keep within `total` mistakes from here.
fn keeps_within(solver: &mut Solver, candidates: &[Candidate], total: u32) -> Result<bool, Exhausted> {
    let row = |candidate: &Candidate| Row { words: candidate.words, spare: (total - candidate.made) as u8 };
    solver.wins(candidates.iter().map(row).collect())
}

/// The most mistakes in all that can be forced from here.
fn value(solver: &mut Solver, candidates: &[Candidate]) -> Result<u32, Exhausted> {
    let mut total = candidates.iter().map(|candidate| candidate.made).max().unwrap_or(0);
    while !keeps_within(solver, candidates, total)? {
        total += 1;
    }
    Ok(total)
}

/// The most mistakes in all that a reply can force, and the first that does.
fn best_reply(solver: &mut Solver, candidates: &[Candidate]) -> Result<(u32, u64), Exhausted> {
    let mut best: Option<(u32, u64)> = None;
    for reply in replies(candidates) {
        let left = after(candidates, reply);
        let made = left.iter().map(|candidate| candidate.made).max().unwrap_or(0);
        // One question tells that a reply is no better, where its value would take several.
        if let Some((most, _)) = best
            && made <= most
            && keeps_within(solver, &left, most)?
        {
            continue;
        }
        best = Some((value(solver, &left)?, reply));
    }
    Ok(best.expect("a language with unmarked words is left"))
}

/// A reply after which no generator keeps within `total`. A bad reply can be far harder to judge than a good one, so
/// each gets a little work at a time.
fn winning_reply(solver: &mut Solver, candidates: &[Candidate], total: u32) -> Result<u64, Exhausted> {
    let limit = solver.limit;
    let mut allowance = 20_000;
    let mut found = None;
    while found.is_none() && solver.work < limit && allowance < limit {
        found = replies(candidates).find(|&reply| {
            solver.limit = limit.min(solver.work + allowance);
            keeps_within(solver, &after(candidates, reply), total) == Ok(false)
        });
        allowance *= 2;
    }
    solver.limit = limit;
    found.ok_or(Exhausted)
}

impl Duel {
    /// Plays until `output`, which is shown the words printed so far, has no more to say, or the game is over.
    pub fn play(
        family: &Family,
        solver: &mut Solver,
        mut output: impl FnMut(&[u64]) -> Option<Word>,
    ) -> Result<Self, Exhausted> {
        let mut candidates = candidates(family);
        let mut duel = Duel::default();
        while !duel.over {
            let Some(word) = output(&duel.printed) else { break };
            charge(&mut candidates, word);
            let (forced, reply) = best_reply(solver, &candidates)?;
            candidates = after(&candidates, reply);
            // It stops as soon as a language that is all printed has as many mistakes as going on could bring.
            let named = candidates.iter().find(|candidate| candidate.words == 0 && candidate.made == forced).copied();
            candidates.retain(|candidate| candidate.words != 0);
            duel.outputs.push(word.0);
            duel.printed.push(reply.trailing_zeros().into());
            duel.forced.push(forced);
            duel.member = named.or(candidates.first().copied()).map_or(0, |candidate| candidate.member);
            duel.over = named.is_some();
        }
        Ok(duel)
    }

    /// Has `solver` work out the replies to every first output and every second, which are the slow ones.
    pub fn foresee(family: &Family, solver: &mut Solver) -> Result<(), Exhausted> {
        for depth in 1..=2 {
            for number in 0..family.cube.size().pow(depth) as u64 {
                let outputs = [number & family.cube.top().0, number >> family.cube.n()].map(Word);
                Duel::play(family, solver, |printed| outputs[..depth as usize].get(printed.len()).copied())?;
            }
        }
        Ok(())
    }

    /// Those that the game can still end with.
    fn candidates_left(&self, family: &Family) -> Vec<Candidate> {
        let mut candidates = candidates(family);
        for (&output, &printed) in self.outputs.iter().zip(&self.printed) {
            charge(&mut candidates, Word(output));
            candidates = after(&candidates, 1 << printed);
        }
        candidates.retain(|candidate| if self.over { candidate.member == self.member } else { candidate.words != 0 });
        candidates
    }

    /// The members that the game can still end with.
    pub fn members_left(&self, family: &Family) -> Vec<usize> {
        self.candidates_left(family).iter().map(|candidate| candidate.member).collect()
    }

    /// The first output that keeps the mistakes in all as few as they can be from here. None once the game is over.
    pub fn best_output(&self, family: &Family, solver: &mut Solver) -> Result<Option<Word>, Exhausted> {
        let candidates = self.candidates_left(family);
        let mut best: Option<(u32, Word)> = None;
        for output in replies(&candidates).map(|word| Word(word.ilog2().into())) {
            let mut charged = candidates.clone();
            charge(&mut charged, output);
            let (forced, _) = best_reply(solver, &charged)?;
            if best.is_none_or(|(fewest, _)| forced < fewest) {
                best = Some((forced, output));
            }
        }
        Ok(best.map(|(_, output)| output))
    }

    /// The start of an order that forces so many `mistakes` from `generator`, and the member that it is of. `solver`
    /// has proved that no generator can promise fewer.
    pub fn force(
        family: &Family,
        solver: &mut Solver,
        mistakes: u32,
        generator: &mut dyn Generator,
    ) -> Result<(usize, Vec<Word>), Exhausted> {
        let mut candidates = candidates(family);
        let mut marked = Marked::new(family.cube);
        let mut printed = Vec::new();
        loop {
            charge(&mut candidates, generator.reply(printed.last().copied(), &mut marked).word);
            if let Some(candidate) = candidates.iter().find(|candidate| candidate.made >= mistakes) {
                return Ok((candidate.member, printed));
            }
            let reply = winning_reply(solver, &candidates, mistakes - 1)?;
            candidates = after(&candidates, reply);
            candidates.retain(|candidate| candidate.words != 0);
            printed.push(Word(reply.ilog2().into()));
        }
    }

    /// The whole game against `generator`.
    pub fn against(family: &Family, solver: &mut Solver, generator: &mut dyn Generator) -> Result<Self, Exhausted> {
        let mut marked = Marked::new(family.cube);
        Duel::play(family, solver, |printed| Some(generator.reply(printed.last().copied().map(Word), &mut marked).word))
    }
}

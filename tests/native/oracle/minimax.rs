use std::collections::HashMap;

/// The optimum with no reduction: every output, every reply, and the option to stop. A language is a set of words.
pub fn optimum(languages: &[u32], words: u32) -> u32 {
    value(languages, words, 0, vec![0; languages.len()], &mut HashMap::new())
}

fn value(
    languages: &[u32],
    words: u32,
    marked: u32,
    mistakes: Vec<u32>,
    known: &mut HashMap<(u32, Vec<u32>), u32>,
) -> u32 {
    if let Some(&value) = known.get(&(marked, mistakes.clone())) {
        return value;
    }
    let fitting = |marked: u32| (0..languages.len()).filter(move |&i| languages[i] & marked == marked);
    let ended = fitting(marked).filter(|&i| languages[i] == marked).map(|i| mistakes[i]).max();
    let unmarked = || (0..words).map(|place| 1 << place).filter(|word| marked & word == 0);
    let mut after = |output: u32| {
        let replies = unmarked().filter(|reply| fitting(marked | reply).next().is_some());
        let each = replies.map(|reply| {
            let mut charged = vec![0; languages.len()];
            fitting(marked | reply).for_each(|i| charged[i] = mistakes[i] + u32::from(languages[i] & output == 0));
            value(languages, words, marked | reply, charged, known)
        });
        each.max()
    };
    let result = unmarked().map(&mut after).min().flatten().max(ended).unwrap();
    known.insert((marked, mistakes), result);
    result
}

/// The outputs of `weights` on `order`, from the weights afresh at each moment.
pub fn weights(languages: &[u32], words: u32, order: &[u64]) -> Vec<u64> {
    let (mut weights, mut outputs) = (vec![1u64; languages.len()], Vec::new());
    for (i, &printed) in order.iter().enumerate() {
        let lying_in = |word: &u64| {
            (0..languages.len()).filter(|&l| languages[l] >> word & 1 == 1).map(|l| weights[l]).sum::<u64>()
        };
        let output = (0..words.into()).filter(|word| !order[..i].contains(word)).rev().max_by_key(lying_in).unwrap();
        for (language, weight) in languages.iter().zip(&mut weights) {
            *weight *= u64::from(language >> printed & 1) * u64::from(2 - (language >> output & 1));
        }
        outputs.push(output);
    }
    outputs
}

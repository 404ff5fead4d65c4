//! The dimensions and halving's worst case, by definition. A language is the set of its words, a bit for each.

fn sides(languages: &[u64], word: u32) -> (Vec<u64>, Vec<u64>) {
    languages.iter().partition(|&&language| language >> word & 1 == 1)
}

pub fn vc(languages: &[u64], words: u32) -> u32 {
    let labellings =
        |set: u64| languages.iter().map(|language| language & set).collect::<std::collections::HashSet<_>>();
    let shattered = (0..1u64 << words).filter(|&set| labellings(set).len() == 1 << set.count_ones());
    shattered.map(u64::count_ones).max().unwrap()
}

pub fn littlestone(languages: &[u64], words: u32) -> u32 {
    let splits = (0..words).map(|word| sides(languages, word)).filter(|(a, b)| !a.is_empty() && !b.is_empty());
    splits.map(|(a, b)| 1 + littlestone(&a, words).min(littlestone(&b, words))).max().unwrap_or(0)
}

pub fn halving(languages: &[u64], target: u64, words: u32) -> u32 {
    let after = |word: u32| {
        let (with, without) = sides(languages, word);
        let label = target >> word & 1 == 1;
        let mistake = (with.len() >= without.len()) != label;
        let left = if label { with } else { without };
        (left.len() < languages.len()).then(|| u32::from(mistake) + halving(&left, target, words))
    };
    (0..words).filter_map(after).max().unwrap_or(0)
}

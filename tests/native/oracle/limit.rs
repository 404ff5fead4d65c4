use num_rational::BigRational;

/// Every set in the tests has settled, and repeated itself, long before this.
pub const UNIVERSE: usize = 900;

/// Membership of 0, 1, 2, …; 0 is in none.
pub type Table = Vec<bool>;

/// For each round: Gold's guess from 1, and the outputs of Kleinberg–Mullainathan and of weights.
pub fn play(languages: &[Table], printed: &[u64]) -> Vec<(u64, u64, u64)> {
    let inside = |a: usize, b: usize| (1..UNIVERSE).all(|x| !languages[a][x] || languages[b][x]);
    let mut weights: Vec<BigRational> =
        (1..=languages.len()).map(|i| BigRational::new(1.into(), (i * i).into())).collect();
    let round = |t: usize| {
        let seen = &printed[..t - 1];
        let consistent: Vec<usize> =
            (0..languages.len()).filter(|&i| seen.iter().all(|&x| languages[i][x as usize])).collect();
        let unseen = || (1..UNIVERSE).filter(|&x| !seen.contains(&(x as u64)));
        let critical = consistent.iter().rfind(|&&i| i < t && consistent.iter().all(|&j| j >= i || inside(i, j)));
        let km = unseen().find(|&x| critical.is_none_or(|&i| languages[i][x])).unwrap();
        let joined: Vec<usize> = consistent.iter().copied().filter(|&i| i < 1 << t.min(20)).collect();
        let mut known = std::collections::HashMap::new();
        let lying_in = |&x: &usize| {
            let holders: Vec<usize> = joined.iter().copied().filter(|&i| languages[i][x]).collect();
            known
                .entry(holders.clone())
                .or_insert_with(|| holders.iter().map(|&i| &weights[i]).sum::<BigRational>())
                .clone()
        };
        let output = unseen().rev().max_by_key(lying_in).unwrap();
        joined.iter().filter(|&&i| !languages[i][output]).for_each(|&i| weights[i] = &weights[i] + &weights[i]);
        (consistent[0] as u64 + 1, km as u64, output as u64)
    };
    (1..=printed.len()).map(round).collect()
}

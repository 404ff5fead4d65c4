use std::collections::BTreeSet;

/// The numbers, ascending.
pub type Numbers = Vec<u32>;

/// Every board that one whole step can leave, with at most `most` numbers.
pub fn successors(board: &Numbers, most: usize) -> BTreeSet<Numbers> {
    let mut raised = board.clone();
    raised[0] += 1;
    raised.sort();
    let mut kept = BTreeSet::from([Numbers::new()]);
    for &number in &raised {
        kept.extend(kept.clone().into_iter().map(|part| [part, vec![number]].concat()));
    }
    kept.remove(&raised);
    let with_zeros = |part: Numbers| (0..=most - part.len()).map(move |zeros| [vec![0; zeros], part.clone()].concat());
    kept.into_iter().flat_map(with_zeros).filter(|board| !board.is_empty()).collect()
}

/// For every board of at most `most` numbers below `goal`: the fewest steps until `goal` appears.
pub fn distances(goal: u32, most: usize) -> std::collections::BTreeMap<Numbers, u64> {
    let mut boards = vec![Numbers::new()];
    for number in 0..goal {
        boards = boards
            .iter()
            .flat_map(|part| (0..=most - part.len()).map(move |k| [part.clone(), vec![number; k]].concat()))
            .collect();
    }
    boards.retain(|board| !board.is_empty());
    boards.sort();
    let place = |board: Numbers| boards.binary_search(&board).unwrap();
    let wins = |board: &Numbers| board[0] + 1 == goal;
    let next: Vec<Vec<usize>> = boards
        .iter()
        .map(|board| if wins(board) { vec![] } else { successors(board, most).into_iter().map(place).collect() })
        .collect();
    let mut steps: Vec<Option<u64>> = boards.iter().map(|board| wins(board).then_some(1)).collect();
    for round in 1..=1 << goal {
        steps = (0..boards.len())
            .map(|b| steps[b].or(next[b].iter().any(|&n| steps[n] == Some(round)).then_some(round + 1)))
            .collect();
    }
    boards.into_iter().zip(steps.into_iter().map(Option::unwrap)).collect()
}

use super::Turn;
use crate::{
    engine::board::Move,
    scenario::Sentence,
    text::{counted, grouped, listed},
};

pub fn narrate(turn: &Turn) -> Sentence {
    let Some(raised) = turn.hand.raised() else {
        let steps = counted(turn.at, "step");
        return Sentence::marked_up(&if turn.hand.slots.is_empty() {
            format!("«Game over.» The board is empty after {steps}.⟪ Undo takes the last one back.⟫")
        } else {
            format!("«The run is over» after {steps}, and this is its last board.⟪ Go back a step to take over.⟫")
        });
    };
    let step = grouped(turn.at + 1);
    let choice = turn.hand.choice();
    let raise = format!("«Step {step}.» A smallest number is raised: {} → {raised}.", raised - 1);
    Sentence::marked_up(&match (turn.won(), turn.game.moves().get(turn.at as usize)) {
        (Some(won), _) if won == turn.at + 1 => victory(turn, raised),
        _ if turn.hand.hinted => format!("{raise} «Hint:» {}⟪, then press Done⟫. {}", describe(&choice), outlook(turn)),
        _ if !choice.erased().is_empty() => format!(
            "{raise} You {}. The erased coins cost {}, which pays for the new coin's {}.⟪ Press Done.⟫",
            describe(&choice),
            grouped(choice.cost()),
            grouped(1u64 << (raised - 1))
        ),
        (_, Some(next)) => {
            format!("{raise} This game goes on to {}.⟪ Tap a stack to take over.⟫ {}", describe(next), outlook(turn))
        }
        _ => format!(
            "{raise}⟪ Now tap at least one stack to erase it, choose how many zeros to add, and press Done.⟫ {}",
            outlook(turn)
        ),
    })
}

fn victory(turn: &Turn, goal: u32) -> String {
    let step = u64::from(turn.at) + 1;
    let par = turn.par().unwrap_or(0);
    let score = match step - par {
        0 => "That is par: no play is faster".into(),
        over => format!("Par is {}, so it can be done {} sooner", grouped(par), counted(over, "step")),
    };
    let lower = grouped(1u64 << (goal - 1));
    format!(
        "⟨You made a {goal} at step {}!⟩ {score}. Its top coin costs {lower}, and gold grows by at most 1 a step.",
        grouped(step)
    )
}

/// Such as "erase one 1 and add 2 zeros".
pub fn describe(choice: &Move) -> String {
    let group = |&(number, count): &(u32, u64)| match count {
        1 => format!("one {number}"),
        _ => format!("{} of the {number}s", grouped(count)),
    };
    let zeros = if choice.zeros == 0 { "no zeros".into() } else { counted(choice.zeros, "zero") };
    format!("erase {} and add {zeros}", listed(choice.erased().iter().rev().map(group), "and"))
}

fn outlook(turn: &Turn) -> String {
    match (turn.open_goal(), turn.par(), turn.best_finish()) {
        _ if turn.unassisted => String::new(),
        (Some(_), Some(par), Some(best)) if best == par => "⟨Par is within reach.⟩".into(),
        (Some(goal), _, Some(best)) => {
            format!("⟦Par is out of reach:⟧ a {goal} comes at step {} at best.", grouped(best))
        }
        _ => String::new(),
    }
}

use super::{Stream, least_unseen};

/// Kleinberg–Mullainathan. Among the first t languages, a consistent one is critical if it lies inside every earlier
/// consistent one. The target is critical from some round on, and then the last critical language lies inside it.
pub struct Critical {
    /// For each language, an earlier consistent one that does not contain it. Those before that need no second look,
    /// since languages only drop out.
    blocker: Vec<usize>,
    /// For each language, a number before which it has nothing unseen.
    cursor: Vec<u64>,
}

impl Critical {
    pub fn new(languages: usize) -> Self {
        Critical { blocker: vec![usize::MAX; languages], cursor: vec![1; languages] }
    }

    /// Notes the languages that are critical from `moment` on, and returns the last critical one.
    pub fn update(&mut self, stream: &mut Stream, moment: u32, work: &mut usize) -> Option<usize> {
        let window = 0..stream.languages.len().min(moment as usize + 1);
        for language in window.clone() {
            let (blocker, sets) = (self.blocker[language], &stream.languages);
            let blocked = blocker != usize::MAX && stream.is_consistent(blocker, moment);
            if blocked || stream.critical[language] <= moment || !stream.is_consistent(language, moment) {
                continue;
            }
            let blocks = |&earlier: &usize| {
                *work <= super::MAX_WORK
                    && stream.is_consistent(earlier, moment)
                    && sets[language].first_outside(&sets[earlier], work).is_some()
            };
            match (blocker.wrapping_add(1)..language).find(blocks) {
                Some(earlier) => self.blocker[language] = earlier,
                None => stream.critical[language] = moment,
            }
        }
        window.rev().find(|&language| stream.is_critical(language, moment))
    }

    pub fn output(&mut self, stream: &Stream, language: usize) -> u64 {
        self.cursor[language] = least_unseen(&stream.languages[language], self.cursor[language], &stream.when);
        self.cursor[language]
    }
}

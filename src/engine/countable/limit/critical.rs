use super::{Stream, least_unseen};

/// Kleinberg–Mullainathan. Among the first t languages, a consistent one is critical if it lies inside every earlier
/// consistent one. The target is critical from some round on, and then the last critical language lies inside it.
pub struct Critical {
    /// For each language, an earlier consistent one that does not contain it. Those before that need no second look,
    /// since languages only drop out.
    blocker: Vec<usize>,
    /// For each language, a number before which it has nothing unseen.
    cursor: Vec<u64>,
    /// The runs of sets compared so far. Past `most_work` it compares no more, and its answers are void.
    pub work: usize,
    most_work: usize,
}

impl Critical {
    pub fn new(languages: usize, most_work: usize) -> Self {
        Critical { blocker: vec![usize::MAX; languages], cursor: vec![1; languages], work: 0, most_work }
    }

    /// Notes the languages that are critical from `moment` on, and returns the last critical one.
    pub fn update(&mut self, stream: &mut Stream, moment: u32) -> Option<usize> {
        let mut last = None;
        for language in 0..stream.languages.len().min(moment as usize + 1) {
            if !stream.is_consistent(language, moment) {
                continue;
            }
            let blocker = self.blocker[language];
            let sets = &stream.languages;
            if stream.critical[language] > moment && (blocker == usize::MAX || !stream.is_consistent(blocker, moment)) {
                let mut blocks = |&earlier: &usize| {
                    self.work <= self.most_work
                        && stream.is_consistent(earlier, moment)
                        && sets[language].first_outside(&sets[earlier], &mut self.work).is_some()
                };
                // Inside a critical language it is inside all the consistent ones before that.
                let cleared = last.filter(|last| !blocks(last)).map_or(0, |last| last + 1);
                match (blocker.wrapping_add(1).max(cleared)..language).find(blocks) {
                    Some(earlier) => self.blocker[language] = earlier,
                    None => stream.critical[language] = moment,
                }
            }
            if stream.critical[language] <= moment {
                last = Some(language);
            }
        }
        last
    }

    pub fn output(&mut self, stream: &Stream, language: usize) -> u64 {
        self.cursor[language] = least_unseen(&stream.languages[language], self.cursor[language], &stream.when);
        self.cursor[language]
    }
}

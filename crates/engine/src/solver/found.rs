//! What a search has found so far.

/// The most optimal plays that are listed.
const MOST_OPTIMA: usize = 1000;

/// What a search found. Plays are tables of counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The best score.
    pub turns: u64,
    /// False if the search was stopped, so that a better play may exist and the counts may be low.
    pub proven: bool,
    /// The plays with that score, up to a thousand of them.
    pub optima: Vec<Vec<u64>>,
    /// How many there are.
    pub optima_count: u64,
    /// The number of plays with each score, from [`Search::at_least`](super::Search::at_least) up.
    pub histogram: Vec<u64>,
    /// Those plays, up to [`Search::most_listed`](super::Search::most_listed) for each thread.
    pub listed: Vec<Vec<u64>>,
    /// How many there are.
    pub count: u64,
}

impl Found {
    /// Takes note of a play that scores as well as any seen. `counts` is called if it is kept.
    pub(super) fn offer(&mut self, turns: u64, counts: impl FnOnce() -> Vec<u64>) {
        if turns > self.turns {
            (self.turns, self.optima, self.optima_count) = (turns, Vec::new(), 0);
        }
        if turns == self.turns {
            self.optima_count += 1;
            if self.optima.len() < MOST_OPTIMA {
                self.optima.push(counts());
            }
        }
    }

    /// Counts some plays that score `above` more than the least that is counted.
    pub(super) fn tally(&mut self, above: usize, plays: u64) {
        if self.histogram.len() <= above {
            self.histogram.resize(above + 1, 0);
        }
        self.histogram[above] += plays;
        self.count += plays;
    }

    /// Adds what another thread found among other plays.
    pub(super) fn merge(mut self, other: Self) -> Self {
        other.histogram.iter().enumerate().for_each(|(above, &plays)| self.tally(above, plays));
        self.listed.extend(other.listed);
        if other.turns > self.turns {
            (self.turns, self.optima, self.optima_count) =
                (other.turns, other.optima, other.optima_count);
        } else if other.turns == self.turns {
            self.optima_count += other.optima_count;
            self.optima.extend(other.optima);
        }
        self
    }

    /// Takes over from a later round, which went through these plays again unless it was stopped.
    pub(super) fn update(&mut self, later: Self) {
        if (later.turns, later.optima_count) >= (self.turns, self.optima_count) {
            (self.turns, self.optima, self.optima_count) =
                (later.turns, later.optima, later.optima_count);
        }
        if later.count >= self.count {
            (self.histogram, self.listed, self.count) =
                (later.histogram, later.listed, later.count);
        }
        self.optima.sort_unstable_by(|a, b| b.cmp(a));
        self.optima.truncate(MOST_OPTIMA);
    }
}

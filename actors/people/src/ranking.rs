//! Picks from an iterator by a float, which `min_by_key` cannot.

pub trait Ranking: Iterator + Sized {
    /// Of equals, the first.
    fn least_by(self, mut measure: impl FnMut(&Self::Item) -> f32) -> Option<Self::Item> {
        let measured = self.map(|it| (measure(&it), it));
        measured.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, it)| it)
    }

    /// Of equals, the last.
    fn most_by(self, mut measure: impl FnMut(&Self::Item) -> f32) -> Option<Self::Item> {
        let measured = self.map(|it| (measure(&it), it));
        measured.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, it)| it)
    }
}

impl<I: Iterator> Ranking for I {}

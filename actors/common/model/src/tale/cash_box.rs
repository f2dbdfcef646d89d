//! The crew's money, which is the sum of its ledger.

use content::{Id, Tag, Time};
use imbl::Vector;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CashBox(Vector<Booking>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub when: Time,
    /// Below 0 they were paid out.
    pub euros: i32,
    /// `ledger.NAME` is its text.
    pub what: Id<Tag>,
}

impl CashBox {
    pub fn book(&mut self, booking: Booking) {
        self.0.extend((booking.euros != 0).then_some(booking));
    }

    pub fn set(&mut self, euros: i32, when: Time) {
        let more = (i64::from(euros) - self.euros()).clamp(i32::MIN.into(), i32::MAX.into());
        self.book(Booking { when, euros: more as i32, what: Id::new("odds") });
    }

    /// Below 0, somebody has laid it out.
    pub fn euros(&self) -> i64 {
        self.0.iter().map(|it| i64::from(it.euros)).sum()
    }

    /// The oldest first.
    pub fn ledger(&self) -> impl DoubleEndedIterator<Item = &Booking> {
        self.0.iter()
    }
}

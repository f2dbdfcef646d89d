//! A toast for each booking, and for each page of the notebook that has something new.

use std::collections::BTreeSet;

use content::Texts;
use model::tale::Booking;
use model::{Snapshot, TICKS_PER_SECOND, Tick};

use super::notebook::{self, Notebook};
use crate::toasts::{Toasts, Tone};
use crate::words::sentence;

#[derive(Default)]
pub struct Tidings {
    /// When they were last looked for, which asks every note.
    looked: Option<Tick>,
    bookings: usize,
    notes: BTreeSet<String>,
}

impl Tidings {
    pub fn follow(&mut self, snapshot: &Snapshot, toasts: &mut Toasts, notebook: &mut Notebook) {
        let (now, texts) = (snapshot.clock.tick, &snapshot.content.texts);
        if self.looked.is_some_and(|it| (it..it.plus(TICKS_PER_SECOND / 2)).contains(&now)) {
            return;
        }
        let tells = self.looked.replace(now).is_some();
        let cash_box = &snapshot.story.tale.cash_box;
        let told = std::mem::replace(&mut self.bookings, cash_box.ledger().count());
        for booking in cash_box.ledger().skip(told).filter(|_| tells) {
            let tone = if booking.euros > 0 { Tone::Gain } else { Tone::Loss };
            let [what, euros] = booked(booking, texts);
            toasts.post(texts.fill("cash.booked", &[("what", &what), ("euros", &euros)]), tone);
        }
        for (page, key) in snapshot.reading().note_keys() {
            if self.notes.insert(key.clone()) && tells {
                let heading = notebook::heading(page.name(), texts);
                toasts.post(texts.fill("book.new", &[("page", &heading)]), Tone::Plain);
                notebook.mark(page.name(), key);
            }
        }
    }
}

/// What for, and how much with its sign.
pub fn booked(booking: &Booking, texts: &Texts) -> [String; 2] {
    [sentence(texts.get(&format!("ledger.{}", booking.what))), signed(booking.euros.into(), texts)]
}

pub fn signed(amount: i64, texts: &Texts) -> String {
    texts.fill("cash.euros", &[("euros", &format!("{amount:+}"))])
}

pub fn euros(amount: i64, texts: &Texts) -> String {
    texts.fill("cash.euros", &[("euros", &amount)])
}

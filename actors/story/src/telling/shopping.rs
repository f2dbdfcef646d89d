//! Carries out what scripts and players do with the car and the shopping list.

use content::Id;
use content::story::{CarEffect, Listing};
use model::tale::{Move, Thread};
use model::{CarMail, WorldMail};

use super::Telling;

impl Telling<'_> {
    pub(super) fn move_car(&mut self, effect: &CarEffect, thread: &Thread) {
        let people = |whom| self.reading(thread.them).people(whom);
        let mail: Vec<_> = match effect {
            CarEffect::Bring(riders, metres) => {
                let seats = riders.iter().copied().flat_map(people).map(CarMail::Seat);
                [CarMail::Bring(*metres)].into_iter().chain(seats).collect()
            }
            CarEffect::Board(whom) => people(*whom).into_iter().map(CarMail::Board).collect(),
            CarEffect::Shop => vec![CarMail::Leave { returns: true }],
            CarEffect::Leave => vec![CarMail::Leave { returns: false }],
            CarEffect::Unload => vec![CarMail::Unload],
        };
        self.outbox.mail.world.extend(mail.into_iter().map(WorldMail::Car));
    }

    pub(super) fn list(&mut self, what: Listing) {
        self.state.tale.basket = self.reading(None).listed(self.state.tale.basket.clone(), what);
    }

    pub(super) fn buy(&mut self, share: f32) {
        let basket = std::mem::take(&mut self.state.tale.basket);
        self.book(-share * basket.euros(&self.snapshot.content) as f32, Id::new("shopping"));
        let orders = basket.counts.into_iter().filter(|(_, count)| *count > 0);
        let mail = orders.map(|(ware, count)| WorldMail::Car(CarMail::Order(ware, count)));
        self.outbox.mail.world.extend(mail);
    }

    /// False if the move is not about the list.
    pub(super) fn write_on_list(&mut self, what: Move) -> bool {
        let basket = &mut self.state.tale.basket;
        match what {
            Move::Amend(ware, by) if basket.is_open => {
                basket.amend(ware, by, &self.snapshot.content)
            }
            Move::Amend(..) => {}
            Move::HandBack => basket.is_open = false,
            _ => return false,
        }
        true
    }
}

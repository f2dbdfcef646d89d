//! G calls helpers, and H sends them off.

use model::PersonId;
use winit::keyboard::KeyCode;

use super::{Player, YOU};

impl Player {
    fn helpers(&self) -> Vec<PersonId> {
        let cast = self.game.snapshot().people.portraits.iter();
        cast.filter(|(_, it)| it.helps == Some(YOU)).map(|(who, _)| who).collect()
    }

    fn metres_to(&self, who: PersonId) -> f32 {
        let at = |who| self.game.snapshot().world.bodies.get(who).unwrap().at();
        at(who).distance(at(YOU))
    }
}

#[test]
fn each_g_brings_one_more_helper_to_your_side_and_h_sends_them_off() {
    let mut you = Player::of("build-day");
    for wanted in 1..=2 {
        // Somebody may say no.
        let has_come = (0..4).any(|_| {
            you.taps(KeyCode::KeyG);
            you.helpers().len() >= wanted
        });
        assert!(has_come && you.helpers().len() == wanted, "{:?}", you.helpers());
    }
    you.wait(20.0);
    assert!(you.helpers().into_iter().all(|who| you.metres_to(who) < 3.0));
    you.taps(KeyCode::KeyH);
    assert_eq!(you.helpers(), []);
}

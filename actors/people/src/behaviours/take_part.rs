//! Goes where the story wants them, and stays for the meeting or the word with a player.

use glam::Vec3Swizzles;
use model::tale::Post;
use model::{Goal, Item, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::situation::Situation;
use crate::steps::{Approach, Seating, SitDown};

/// More than any need, and less than safety.
const WANT: f32 = 1.6;
/// Metres by which somebody may walk off before they are gone after.
const LEFT_BEHIND: f32 = 3.0;
/// Metres from which they hurry.
const FAR: f32 = 25.0;
/// Metres from a seat within which somebody has it.
const ON_A_SEAT: f32 = 0.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct TakePart {
    post: Post,
    settle: SitDown,
    approach: Approach,
}

fn post(now: &Situation) -> Option<Post> {
    now.snapshot.story.tale.calls.post_of(now.who)
}

/// A table in town has hardly a seat to spare, so each has their own, and another one next week.
/// The last seats of the site's list are left to the players.
fn own_seat(post: Post, now: &Situation) -> Option<SitDown> {
    let Post::Round { middle, metres, sits: true } = post else { return None };
    now.content().site.town.as_ref()?;
    let called = now.snapshot.story.tale.calls.iter().filter(|it| it.1 == post);
    let bodies = &now.snapshot.world.bodies;
    let seat_of = |who| bodies.get(who).filter(|_| who != now.who).and_then(|it| it.berth);
    let taken = Vec::from_iter(bodies.ids().iter().filter_map(|who| seat_of(*who)));
    let mut called = Vec::from_iter(called.map(|it| it.0).filter(|who| seat_of(*who).is_none()));
    let day = model::Tick(now.snapshot.clock.time.day());
    called.sort_by_key(|who| now.snapshot.dice.rolls(day, who.0, "seat").u32(..));
    let seats = now.amenities.seats_within(middle, metres).flat_map(|seat| {
        now.space().fixtures[seat].stations.iter().map(move |station| (seat, *station))
    });
    let is_on = |at: glam::Vec3| taken.iter().any(|it| it.at.distance(at.xz()) < ON_A_SEAT);
    let mut free = seats.filter(|(_, station)| !station.berth.is_some_and(is_on));
    let (seat, station) = free.nth(called.iter().position(|who| *who == now.who)?)?;
    Some(SitDown::on(model::Target::Fixture(seat), station))
}

fn pace(to: glam::Vec2, now: &Situation) -> Pace {
    if now.body.at().distance(to) > FAR { Pace::Hurry } else { Pace::Walk }
}

impl TakePart {
    fn stay_with(&mut self, other: PersonId, now: &mut Situation) -> Outcome {
        let at = now.body_of(other).ok_or(Pending::Never)?.at();
        // Whoever has something to say says it, cross or not.
        now.forget_being_cross();
        self.approach.step(now, other, pace(at, now))?;
        now.ask(Goal::Face(at));
        if !now.is_within(LEFT_BEHIND, other) {
            self.approach = Approach::default();
        }
        Ok(())
    }
}

impl Behaviour for TakePart {
    const NAME: &'static str = "take_part";
    const ABOUT: &'static str = "Comes to a meeting, or for a word, when the story calls";
    const EVERY: u32 = 1;
    const FOR_VISITORS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (post, approach) = (post(now)?, Approach::default());
        let settle = own_seat(post, now).unwrap_or_default();
        Offer::new(WANT, "to_talk_over", Self { post, settle, approach })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if post(now) != Some(self.post) {
            return Ok(());
        }
        match self.post {
            Post::With(other) => self.stay_with(other, now)?,
            Post::Round { middle, metres, sits } => {
                let seats = if sits { metres } else { 0.0 };
                let seating = Seating { seats, or_stand: true, ..Seating::round(middle, metres) };
                self.settle.step(now, seating, pace(middle, now))?;
            }
        }
        Err(Pending::NotYet)
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.body.role == model::Role::Visitor
            || crate::living::larder::is_fare(item, now)
            || item.fill.is_some()
    }
}

//! Comes to a player with a job that needs doing and that they like, and asks if they should.

use model::{About, Pace, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Approach, Ask};
use crate::{jobs, notes};

/// Metres within which they think of asking a player.
const NEAR: f32 = 25.0;
/// The liking from which they offer a job, and how much it must need doing.
const LIKED: f32 = 0.5;
const NEEDED: f32 = 0.3;
/// The seconds for which they leave alone a job that was turned down.
const CALLED_OFF: f32 = 450.0;
/// The seconds for which they mean to ask, which outlast the start of a pastime.
const IN_MIND: f32 = 20.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct OfferToWork {
    player: PersonId,
    job: About,
    approach: Approach,
    ask: Ask,
}

/// For somebody with nothing to do. What they love, they start without asking.
pub fn consider(now: &mut Situation) {
    let is_forward =
        now.roll(OfferToWork::NAME) < 0.6 * now.traits.willing + 0.4 * now.traits.sociable;
    let is_game = is_forward && now.mind.feelings.annoyed < 0.3 && !now.is_on_a_break();
    let is_here_to_work = now.member().is_some_and(|it| !it.host);
    let player =
        now.nearest_person(NEAR, |who, it| it.role == Role::Player && !now.bond(who).is_a_grudge());
    let Some(player) = player.filter(|_| is_game && is_here_to_work) else { return };
    let is_open = |job: &&str| {
        (LIKED..jobs::LOVE).contains(&now.liking(job))
            && now.hands_at(job) == 0
            && !now.has_noted(notes::CALLED_OFF, job)
            && !now.has_noted(notes::AT_WORK, job)
    };
    let mut open: Vec<_> = jobs::ALL.iter().copied().filter(is_open).collect();
    open.sort_by(|one, other| now.liking(other).total_cmp(&now.liking(one)));
    if let Some(job) =
        open.into_iter().find(|job| now.how_pressing(job).is_some_and(|it| it >= NEEDED))
    {
        now.note("would_do", About::person(player).named(job), IN_MIND);
    }
}

impl Behaviour for OfferToWork {
    const NAME: &'static str = "offer_to_work";
    const ABOUT: &'static str = "Asks a player whether they should see to a job";
    const PARTS: Parts = Parts::LEGS.and(Parts::MOUTH);
    const COMMITMENT: f32 = 0.05;
    const EVERY: u32 = 1;
    const PAUSE: f32 = 700.0;
    const IS_STRENUOUS: bool = true;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let about = now.noted("would_do").filter(|_| jobs::workday::is_idle(now))?;
        let (player, job) = (about.person?, About { person: None, ..about });
        Offer::new(
            0.8,
            "needs_doing",
            Self { player, job, approach: Approach::default(), ask: Ask::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !now.is_within(1.2 * NEAR, self.player) {
            return Ok(());
        }
        self.approach.step(now, self.player, Pace::Walk)?;
        match self.ask.step(now, "job_offer", self.player, self.job) {
            Ok(true) => now.take_on(About { person: Some(self.player), ..self.job }),
            Ok(false) => now.note(notes::CALLED_OFF, self.job, CALLED_OFF),
            Err(Pending::Never) => {}
            Err(Pending::NotYet) => return Err(Pending::NotYet),
        }
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}

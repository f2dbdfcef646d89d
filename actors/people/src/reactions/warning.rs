//! How the storm warning gets round: from the stages, by shouts, and from mouth to mouth.

use content::{EventKind, Provision};
use model::{Persona, Phase, Rolls};

use crate::reaction::Reaction;
use crate::situation::Situation;

/// Metres that an announcement carries, and the chance in each second that it sinks in.
const FROM_A_STAGE: (f32, f32) = (60.0, 0.25);
/// So many of those near are listened to in a thought, from so many metres.
const FROM_A_NEIGHBOUR: (u8, f32) = (2, 7.0);
/// The chance that one who knows passes it on, and the same through the cloth of a tent.
const PASSING_ON: (f32, f32) = (0.5, 0.08);
/// The share of parties who take a neighbour's word for it, when the stages have said nothing.
const TRUSTING: f32 = 0.45;
/// The seconds between two shouts of one of the crew.
const SHOUTING: f32 = 9.0;

pub const REACTIONS: &[Reaction] = &[Reaction::to_choice(
    "storm_warning",
    |now, _| (now.snapshot.story.phase == Phase::StormWarning).then(Default::default),
    |now, _| now.take_warning(),
)];

impl Situation<'_> {
    /// The crew always do.
    pub fn knows_of_the_storm(&self) -> bool {
        self.snapshot.story.phase == Phase::StormWarning
            && (self.mind.experience.is_warned || !self.is_a_guest())
    }

    fn take_warning(&mut self) {
        if self.snapshot.story.phase == Phase::StormWarning && !self.knows_of_the_storm() {
            self.mind.experience.is_warned = true;
            self.report(EventKind::HeardWarning);
        }
    }

    pub fn listen_for_the_warning(&mut self) {
        if self.snapshot.story.phase != Phase::StormWarning || self.knows_of_the_storm() {
            return;
        }
        let (snapshot, at) = (self.snapshot, self.body.at());
        let mut stages = snapshot.content.site.stages.iter();
        let is_announced = snapshot.provides(Provision::Announcements)
            && !self.mind.is_asleep()
            && stages.any(|it| {
                it.plot.distance(at) < FROM_A_STAGE.0
                    && !snapshot.story.tale.silent.contains(&it.floor)
            });
        if is_announced && self.luck.chance(FROM_A_STAGE.1) {
            return self.take_warning();
        }
        let party = self.body.role.party().unwrap_or_default();
        if !snapshot.provides(Provision::Announcements)
            && !Persona::Rolled(party).rolls("hearsay").chance(TRUSTING)
        {
            return;
        }
        let (cells, odds) =
            (self.cells, if self.body.hidden { PASSING_ON.1 } else { PASSING_ON.0 });
        for _ in 0..FROM_A_NEIGHBOUR.0 {
            let point = at + self.luck.in_disc() * FROM_A_NEIGHBOUR.1;
            let other = cells.anybody_at(point, &mut self.luck);
            let knows =
                |who| snapshot.people.doings.get(who).is_some_and(|it| it.demeanour.alarmed);
            if other.is_some_and(knows) && self.luck.chance(odds) {
                self.say("storm_heard");
                return self.take_warning();
            }
        }
    }

    pub fn shout_the_warning(&mut self) {
        if !self.is_a_guest()
            && self.knows_of_the_storm()
            && self.once_in(SHOUTING, "shouted_warning")
        {
            self.say("storm_warning");
        }
    }
}

//! Takes a stage apart after the festival.

use content::{Id, Project};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres outside it at which they stand.
const STANDING: f32 = 0.9;
/// The seconds of a spell at it, and how many spells make one go.
const SPELLS: (f32, u16) = (20.0, 4);
/// So many are at one, at the most.
const HANDS: u32 = 2;
/// The commitment below which they do not stay to help.
const WILLING: f32 = 0.35;

#[derive(Clone, Serialize, Deserialize)]
pub struct TakeDown {
    project: Id<Project>,
    place: (u32, Claim),
    chores: Chores,
}

impl Behaviour for TakeDown {
    const NAME: &'static str = "take_down";
    const ABOUT: &'static str = "Takes a stage apart after the festival";
    const PARTS: Parts = Parts::WORK;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.mind.commitment > WILLING && !now.is_a_host(now.body)).then_some(())?;
        let places = now.snapshot.coming_down().flat_map(|(id, project)| {
            let all = (0..Project::PLACES)
                .map(move |number| (number, now.part_of(Self::NAME, id, number)));
            let has_room = all.clone().filter(|it| !now.is_free(it.1)).count() < HANDS as usize;
            let free = all.filter(move |it| has_room && now.is_free(it.1));
            free.map(move |it| (id, it, project.place(it.0, STANDING)))
        });
        let open = places.filter(|it| now.space().is_open(it.2, 0.15));
        let (project, place, _) = open.least_by(|it| it.2.distance(now.body.at()))?;
        Offer::new(
            0.8 + 0.2 * now.whim(Self::NAME),
            "needs_doing",
            Self { project, place, chores: Chores::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.snapshot.coming_down().all(|it| it.0 != self.project) {
            return Ok(());
        }
        let project = now.content().projects.get(self.project).ok_or(Pending::Never)?;
        let (stand, done) = (project.place(self.place.0, STANDING), self.chores.done);
        let work = Chore::task(Self::NAME).for_up_to(SPELLS.0);
        let work = work.at(now.space().on_floor(project.edge(stand))).standing_at(stand);
        self.chores.step(now, |_| (done < SPELLS.1).then(|| work.into()))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(self.place.1)
    }
}

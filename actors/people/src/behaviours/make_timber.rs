//! Fells a young tree while the projects are short of logs, trims it, and cuts it to length.

use model::Item;
use serde::{Deserialize, Serialize};

use super::FellTree;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::building::{self, timber};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::SKILL;
use crate::woodwork::cutting::{Craft, Cutter, TIMBERING, TRIMMING};

/// What their skill, and their liking for felling, add to its appeal; and what it takes that it is a long job.
const SUITED: (f32, f32) = (0.45, 0.25);
/// What it adds that a tree is down already.
const BEGUN: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MakeTimber {
    Felling(Box<FellTree>),
    Trimming(Cutter),
    Cutting(Cutter),
}

fn look(now: &Situation) -> Option<(f32, &'static str, MakeTimber)> {
    let (appeal, site) = now.knows_woodwork().then(|| timber::most_wanted(now))??;
    let appeal = appeal + SUITED.0 * (now.skill(SKILL) + now.liking("felling")) / 2.0 - SUITED.1;
    let cutter = |craft: &Craft| craft.for_timber(now);
    let begun = cutter(&TIMBERING)
        .map(MakeTimber::Cutting)
        .or_else(|| cutter(&TRIMMING).map(MakeTimber::Trimming));
    if let Some(begun) = begun {
        return Some((appeal + BEGUN, "timber_wanted", begun));
    }
    (now.is_free(Claim::sole(FellTree::NAME)) && timber::wants_a_tree(now)).then_some(())?;
    let mut places = Vec::from_iter(timber::trestles(now).map(|it| it.1));
    places.sort_by_key(|it| it.distance(site) as u32);
    places.insert(places.len().min(1), site);
    let felling = places.into_iter().find_map(|at| FellTree::near(at, now))?;
    Some((appeal, "timber_wanted", MakeTimber::Felling(Box::new(felling))))
}

impl Behaviour for MakeTimber {
    const NAME: &'static str = "make_timber";
    const ABOUT: &'static str =
        "Fells a young tree for the projects, trims it, and cuts it to length";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = FellTree::COMMITMENT;
    const PAUSE: f32 = 2.0;
    const JOB: Option<&'static str> = Some(building::JOB);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then(|| jobs::offer(now, || look(now)))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        match self {
            Self::Felling(felling) => felling.step(now),
            Self::Trimming(cutter) => cutter.step(&TRIMMING, now),
            Self::Cutting(cutter) => cutter.step(&TIMBERING, now),
        }
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        let all: Vec<_> = match self {
            Self::Felling(felling) => felling.claims().collect(),
            Self::Trimming(cutter) | Self::Cutting(cutter) => cutter.claims().collect(),
        };
        all.into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        match self {
            Self::Felling(felling) => felling.keeps(item, now),
            Self::Trimming(cutter) | Self::Cutting(cutter) => cutter.keeps(item, now),
        }
    }
}

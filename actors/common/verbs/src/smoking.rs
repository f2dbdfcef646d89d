//! Making a cigarette, lighting it, and getting rid of its butt.

use content::{Feed, Id, Smoking};
use model::{Item, ItemId, PersonId, Place, Refusal};

use crate::{Attempt, Facts, Verdict};

/// Metres from which a butt is tossed into a fire.
const TOSS: f32 = 4.0;

impl<'a> Facts<'a> {
    /// In their pockets, and in any ashtray that they have on them.
    pub fn butts_on(self, who: PersonId) -> impl Iterator<Item = ItemId> + use<'a> {
        let items = self.items();
        let all = items.on(who).flat_map(move |it| items.inside(it.0).chain([it]));
        let is_tipped = move |it: &Item| {
            let holder = it.place.holder().and_then(|id| items.get(id));
            holder.is_none_or(|it| it.kind.name().ends_with("ashtray"))
        };
        all.filter(move |(_, it)| it.kind.name() == "butt" && is_tipped(it)).map(|(id, _)| id)
    }
}

impl Attempt<'_> {
    /// Where a butt goes. With None it is gone at once.
    pub fn place_for_butt(&self, step: Smoking) -> Result<Option<Place>, Refusal> {
        let (kind, pocket) = (Id::new("butt"), Place::Pocket(self.who));
        self.content.items.get(kind).ok_or(Refusal::Pointless)?;
        let butt = Item::new(kind, pocket, self.content);
        match step {
            Smoking::Pocket => {
                let mut trays =
                    self.items().in_pockets(self.who).map(|it| self.slot_for(&butt, it.0));
                trays.find_map(Result::ok).map(Some).ok_or(Refusal::Pointless)
            }
            Smoking::Stub | Smoking::TipOut => {
                let (target, _) = self.object()?;
                if let Some(fire) = self.things.fires.get(&target) {
                    return Refusal::Pointless
                        .unless(fire.feed == Feed::Fuel && fire.is_hot())
                        .map(|()| None);
                }
                let swallows = self.racks(target).any(|(_, rack)| rack.swallows);
                self.slot_for(&butt, target).map(|place| (!swallows).then_some(place))
            }
            _ => Ok(Some(pocket)),
        }
    }
}

pub fn smoke(attempt: &Attempt, step: Smoking) -> Verdict {
    let Attempt { who, body, .. } = *attempt;
    Refusal::Pointless.unless(attempt.snapshot.people.allowed.smoking)?;
    let has = |kind| attempt.items().supply(who, kind).is_some();
    let is_lit = attempt.things.smokes.get(&who).map(|smoke| smoke.is_lit);
    let before_them = attempt.chest() + 0.4 * glam::Vec3::new(body.yaw.sin(), 0.0, body.yaw.cos());
    match (step, is_lit) {
        (Smoking::Roll, None) => {
            Refusal::NothingToSmoke.unless(has("tobacco"))?;
            Refusal::NoPapers.unless(has("papers"))?;
            let is_free = attempt.items().held_by(who).next().is_none();
            Refusal::NeedsBothHands.unless(is_free && attempt.things.hold_of(who).is_none())?;
        }
        (Smoking::Draw, None) => Refusal::Pointless.unless(has("cigarettes"))?,
        (Smoking::Light, Some(false)) => _ = attempt.lighter_of(who, Id::new("lighter"))?,
        (Smoking::Pocket | Smoking::Keep | Smoking::Flick, Some(true)) => {
            attempt.place_for_butt(step)?;
        }
        (Smoking::Stub, Some(true)) => {
            attempt.place_for_butt(step)?;
            let is_tossed = attempt.task.footing == content::Footing::Free;
            return if is_tossed { attempt.held_out(TOSS) } else { Ok(attempt.deed.at) };
        }
        (Smoking::TipOut, _) => {
            Refusal::Pointless.unless(attempt.butts_on(who).next().is_some())?;
            return attempt.place_for_butt(step).map(|_| attempt.deed.at);
        }
        _ => return Err(Refusal::Pointless),
    }
    Ok(before_them)
}

//! Holds each word of a condition, an effect or a line to the content that it names.

use super::{Checked, Checker, at};
use crate::catalog::{Id, unknown_name};
use crate::error::{Fault, require};
use crate::items::Tag;
use crate::story::{Amount, Condition, General, Mark, Measure, OfCar, Spot, Whom};

impl Checker<'_> {
    pub(super) fn amount(&self, amount: &Amount) -> Checked {
        amount.measures().try_for_each(|it| self.measure(it))
    }

    pub(super) fn condition(&self, field: &str, condition: Option<&Condition>) -> Checked {
        let checked =
            condition.into_iter().flat_map(Condition::measures).try_for_each(|it| self.measure(it));
        if field.is_empty() { checked } else { at(field, checked) }
    }

    /// What a script makes of these measures depends on its own words, so they must be among those.
    pub(super) fn situation(&self, condition: &Condition) -> Checked {
        let is_a_scripts_own =
            |it| matches!(it, Measure::So(_) | Measure::Anew(_) | Measure::General(General::Lull));
        require(
            !condition.measures().any(is_a_scripts_own),
            "",
            "do without `so`, `anew` and `lull`",
        )?;
        self.condition("", Some(condition))
    }

    pub(super) fn measure(&self, measure: Measure) -> Checked {
        match measure {
            Measure::Fact(fact) if self.is_vouched => self.reach.check_fact(fact),
            Measure::Personal(_, whom) | Measure::Is(whom) | Measure::Car(OfCar::Riding(whom)) => {
                self.whom(whom)
            }
            Measure::Doing(task) => self.content.tasks.find(task, "").map(drop),
            Measure::Project(_, project) => self.project(project),
            Measure::Car(OfCar::Stock(it)) => self.content.story.car.wares.find(it, "").map(drop),
            Measure::Away(mark) => self.mark(mark),
            Measure::Holds(tag)
            | Measure::Hauls(tag)
            | Measure::Count(tag)
            | Measure::Car(OfCar::Cargo(tag)) => self.tag(tag),
            Measure::Done(script) => self.content.story.scripts.find(script, "").map(drop),
            Measure::So(it) => self.content.story.situations.find(it, "").map(drop),
            Measure::In(place) => self.content.check_place(place, ""),
            Measure::Fact(_)
            | Measure::General(_)
            | Measure::Tree(_)
            | Measure::Car(_)
            | Measure::Seen(_)
            | Measure::Did(_)
            | Measure::Anew(_)
            | Measure::Sees(_)
            | Measure::Mark(_)
            | Measure::Gripes(_)
            | Measure::Luck(_) => Ok(()),
        }
    }

    pub(super) fn mark(&self, mark: Mark) -> Checked {
        match mark {
            Mark::Spot(spot) => self.content.story.spots.find(spot, "").map(drop),
            Mark::Item(tag) => self.tag(tag),
            Mark::Tree(_) | Mark::Grass(_) => Ok(()),
            Mark::Wanted(kind) => self.content.items.find(kind, "").map(drop),
            Mark::Project(project) => self.project(project),
            Mark::Person(whom) => self.whom(whom),
        }
    }

    pub(super) fn spot_of_the_farm(&self, spot: Id<Spot>) -> Checked {
        let place = self.content.story.spots.find(spot, "")?.place;
        require(place == crate::Site::farm(), "", "name a spot of the farm")
    }

    pub(super) fn project(&self, project: Id<crate::Project>) -> Checked {
        if crate::Project::STAND_INS.contains(&project.name()) {
            return Ok(());
        }
        self.content.projects.find(project, "").map(drop)
    }

    pub(super) fn visitor(&self, who: Id<crate::Member>) -> Checked {
        require(self.content.cast.find(who, "")?.visitor, "", "name a `visitor` of the cast")
    }

    fn tag(&self, tag: Id<Tag>) -> Checked {
        let kinds = self.content.items.iter();
        let known = kinds.flat_map(|(id, kind)| kind.tags.iter().copied().chain([id.cast()]));
        let names = known.map(Id::name);
        let is_known = tag == crate::TAGS.item || names.clone().any(|name| name == tag.name());
        is_known.then_some(()).ok_or_else(|| Fault::new("", unknown_name("tag", tag.name(), names)))
    }

    pub(super) fn whom(&self, whom: Whom) -> Checked {
        match whom {
            Whom::Player | Whom::Them | Whom::Absentees | Whom::Doer(_) => Ok(()),
            Whom::Lead(project) => self.project(project),
            Whom::Member(who) => self.content.cast.find(who, "").map(drop),
            Whom::Local(who) => self.content.check_local(who),
            Whom::Group(group)
            | Whom::Weariest(group)
            | Whom::Keenest(group)
            | Whom::Nearest(group) => self.content.story.groups.find(group, "").map(drop),
        }
    }
}

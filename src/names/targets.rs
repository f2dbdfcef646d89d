//! How requests name what a task is done to.

use anyhow::Context;
use content::{Id, unknown_name};
use glam::{Vec2, Vec3};
use model::{ItemId, PlayerId, Target};
use space::PlantId;
use verbs::Facts;

use super::Somebody;

/// The name that [`find`] takes.
pub fn id(facts: Facts, target: Target) -> String {
    match target {
        Target::Item(id) => id.to_string(),
        Target::Fixture(id) => id.to_string(),
        Target::Plant(id) => {
            let (species, at) = (facts.kind_of(target).map_or("", Id::name), id.at());
            format!("{species}@{},{}", at.x, at.y)
        }
        Target::Person(who) => who.to_string(),
        Target::Animal(who) => who.to_string(),
    }
}

/// `#12`, a placed thing, somebody, or the nearest with a tag: to the player, or to `TAG@X,Z`.
pub fn find(facts: Facts, name: &str) -> anyhow::Result<Target> {
    if let Some(number) = name.strip_prefix('#') {
        let id = number.parse().ok().map(ItemId).filter(|id| facts.item(*id).is_ok());
        return id.map(Target::Item).with_context(|| format!("there is no item `{name}`"));
    }
    let (tag, near) = match name.split_once('@') {
        Some((tag, place)) => {
            let [x, z] = serde_json::from_str(&format!("[{place}]"))
                .context("write it like pine@12,-40.5")?;
            (tag, Some(Vec2::new(x, z)))
        }
        None => (name, None),
    };
    let items = facts.items().iter().map(|(id, _)| Target::Item(id));
    let plants = facts.space.plants.iter().map(|it| Target::Plant(PlantId::of(it)));
    let fixtures = facts.space.fixtures.iter().map(|(id, _)| Target::Fixture(id));
    let placed = facts.space.fixtures.get(Id::new(name)).map(|_| Target::Fixture(Id::new(name)));
    let somebody = Somebody::named(name, facts.snapshot).ok().map(|it| match it {
        Somebody::Person(who) => Target::Person(who),
        Somebody::Animal(who) => Target::Animal(who),
    });
    (nearest(facts, items, tag, near).or(placed).or(somebody))
        .or_else(|| nearest(facts, plants.chain(fixtures), tag, near))
        .with_context(|| {
            let placed = facts.space.fixtures.iter().map(|(id, _)| id.name());
            if facts.content.tags().any(|known| known.name() == tag) {
                format!("there is no `{tag}` anywhere")
            } else {
                unknown_name("thing", tag, facts.content.tags().map(Id::name).chain(placed))
            }
        })
}

/// What lies about comes before what is in something or on somebody.
fn nearest(
    facts: Facts,
    all: impl Iterator<Item = Target>,
    tag: &str,
    to: Option<Vec2>,
) -> Option<Target> {
    let feet = facts.snapshot.world.player(PlayerId(0)).map_or(Vec3::ZERO, |(_, body)| body.feet);
    let (tag, from) = (Id::new(tag), to.map_or(feet, |at| facts.space.on_floor(at)));
    let is_put_away = |target| matches!(target, Target::Item(id) if facts.item(id).is_ok_and(|it| it.place.placement().is_none()));
    let ranked = all.filter_map(|target| {
        Some((is_put_away(target), facts.point_on(target, from)?.distance(from), target))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
    ranked.into_iter().map(|it| it.2).find(|target| facts.has_tag(*target, tag))
}

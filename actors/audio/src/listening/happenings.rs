//! Hears each of `Things::happenings` once, and of a flood only the loudest.

use content::{Cue, Material};
use glam::Vec3;
use model::{Happening, Item, ItemId, Rolls, Snapshot, Tick, Work, WorldView};

use super::Earshot;
use super::contact::{self, lies_on_turf};
use crate::sounds::{self, Knock};
use crate::soundscape::SPEED_OF_SOUND;

/// How many sound at one hearing, and how many in a second in the long run.
const MOST_AT_ONCE: f32 = 5.0;
const MOST_IN_A_SECOND: f32 = 25.0;
/// Seconds of the game after which one is better not heard than late.
const STALE: f32 = 0.5;
/// The most seconds by which one waits for those that came before it in skipped ticks.
const LONGEST_WAIT: f32 = 0.07;
/// Seconds over which several are spread, or the ticks would be heard as a rhythm.
const SPREAD: f32 = 0.04;
/// Metres within which two are taken to come from the same thing.
const SAME_PLACE: f32 = 0.3;

#[derive(Default)]
pub struct Happenings {
    /// None before the first hearing. After it, the tick of the latest that there was.
    heard_until: Option<Option<Tick>>,
    /// How much of [`MOST_AT_ONCE`] is used up.
    spent: f32,
    /// What still sounds, and until when by the presentation's clock.
    sounding: Vec<(Happening, f64)>,
}

impl Happenings {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, seconds: f64, earshot: &mut Earshot) {
        let (all, now) = (&snapshot.world.things.happenings, snapshot.clock.tick);
        let latest = all.back().map(|it| it.tick);
        self.spent = (self.spent - MOST_IN_A_SECOND * earshot.seconds).max(0.0);
        let Some(heard) = self.heard_until.replace(latest).filter(|it| *it != latest) else {
            return;
        };
        let is_new = |it: &&Happening| Some(it.tick) > heard && now.seconds_since(it.tick) < STALE;
        let mut new: Vec<_> = all.iter().rev().take_while(is_new).collect();
        let Some(first) = new.last().map(|it| it.tick) else { return };
        let ears = earshot.ears.at;
        let loudness = |it: &Happening| weight(it) / (1.0 + it.at.distance(ears));
        new.sort_by(|one, other| loudness(other).total_cmp(&loudness(one)));

        self.sounding.retain(|(_, until)| *until > seconds);

        for it in new {
            // What is rare and loud must not be lost among the knocks.
            if self.spent + 1.0 > MOST_AT_ONCE + weight(it).min(2.0) - 1.0 {
                continue;
            }
            if self.sounding.iter().any(|(other, _)| is_covered_by(it, other)) {
                continue;
            }
            let wait = it.tick.seconds_since(first).min(LONGEST_WAIT);
            let spread = earshot.rolls.between(0.0, SPREAD) * self.spent.min(1.0);
            let delay = wait + spread + it.at.distance(ears) / SPEED_OF_SOUND;
            let shots = earshot.shots.len();
            sound(it, delay, snapshot, earshot);
            if earshot.shots.len() > shots {
                self.spent += 1.0;
                self.sounding.push((*it, seconds + shortest_gap(it.cue)));
            }
        }
    }
}

/// Its claim to be heard, where 1 is a good blow's.
fn weight(it: &Happening) -> f32 {
    match it.cue {
        Cue::Crash | Cue::Creak | Cue::Downfall => 8.0,
        Cue::Shatter | Cue::Split | Cue::Chop => 2.0,
        Cue::Knock(_) => it.force.length().min(1.5),
        _ => 1.0,
    }
}

/// The seconds before one thing sounds again. Steady tasks and fast-forward come faster.
fn shortest_gap(cue: Cue) -> f64 {
    match cue {
        Cue::Knock(_) | Cue::Shatter => 0.05,
        Cue::Flush | Cue::Creak => 1.5,
        Cue::Sip | Cue::Crunch | Cue::Zip | Cue::Rip | Cue::Hinge => 0.55,
        Cue::Flare => 0.3,
        _ => 0.15,
    }
}

fn is_covered_by(it: &Happening, other: &Happening) -> bool {
    it.cue == other.cue
        && it.at.distance(other.at) < SAME_PLACE
        && it.force.length() <= 2.0 * other.force.length()
}

fn sound(it: &Happening, delay: f32, snapshot: &Snapshot, earshot: &mut Earshot) {
    let (world, at, force) = (&*snapshot.world, it.at, it.force.length());
    match it.cue {
        Cue::Knock(material) => earshot.sound_after(delay, &knock(it, material, snapshot), at),
        Cue::Shatter => earshot.sound_after(delay, &sounds::Shatter, at),
        Cue::Whoosh => earshot.sound_after(delay, &sounds::Whoosh, at),
        Cue::Chop => earshot.sound_after(delay, &sounds::Chop, at),
        Cue::Split => earshot.sound_after(delay, &sounds::Split, at),
        Cue::Sawing => earshot.sound_after(delay, &sounds::Sawdust, at),
        Cue::Chips => {}
        Cue::Swish => earshot.sound_after(delay, &sounds::Swish, at),
        Cue::Snip => earshot.sound_after(delay, &sounds::Snip, at),
        Cue::Snap => earshot.sound_after(delay, &sounds::Snap { force }, at),
        Cue::Creak => earshot.sound_after(delay, &sounds::Creak, at),
        Cue::Crash => earshot.sound_after(delay, &sounds::Crash { force }, at),
        Cue::Downfall => earshot.sound_after(delay, &sounds::Downfall, at),
        Cue::Rustle | Cue::Raking => earshot.sound_after(delay, &sounds::Rustle, at),
        Cue::Spark => earshot.sound_after(delay, &sounds::Spark, at),
        Cue::Flare => earshot.sound_after(delay, &sounds::Flare { force }, at),
        Cue::Hiss => earshot.sound_after(delay, &sounds::Hiss, at),
        // A stream is one lasting sound, and not a row of splashes.
        Cue::Splash if world.things.water.streams.iter().any(|it| it.end().distance(at) < 1.0) => {}
        Cue::Splash => earshot.sound_after(delay, &sounds::Splash { force }, at),
        Cue::Sip => earshot.sound_after(delay, &sounds::Sip, at),
        Cue::Crunch => earshot.sound_after(delay, &sounds::Crunch, at),
        Cue::Rip => earshot.sound_after(delay, &sounds::Rip, at),
        Cue::Rattle => earshot.sound_after(delay, &sounds::Rattle { force }, at),
        Cue::Tap => {
            let is_struck = work_at(at, world).is_none_or(|work| work.tool.is_some());
            earshot.sound_after(delay, &sounds::Tap { is_struck }, at);
        }
        Cue::Zip => earshot.sound_after(delay, &sounds::Zip, at),
        Cue::Hinge => earshot.sound_after(delay, &sounds::Hinge, at),
        Cue::Flush => earshot.sound_after(delay, &sounds::Flush, at),
    }
}

fn work_at(at: Vec3, world: &WorldView) -> Option<&Work> {
    world.things.works.values().find(|work| work.deed.at.distance(at) < SAME_PLACE)
}

/// A happening names no item, so it is one of that material which is handled there, or lies there.
fn knock(it: &Happening, material: Material, snapshot: &Snapshot) -> Knock {
    let (world, at) = (&*snapshot.world, it.at);
    let items = &world.things.items;
    let material_of = |item: &Item| snapshot.content.items[item.kind].material;
    let works = world.things.works.iter().filter(|(_, it)| it.deed.at.distance(at) < SAME_PLACE);
    let mut handled = works.flat_map(|(who, work)| {
        let tool = work.tool.and_then(|id| Some((id, items.get(id)?)));
        tool.into_iter().chain(items.in_hand(*who, work.deed.hand))
    });
    let fits = |(_, item): &(ItemId, &Item)| material_of(item) == material;
    let item = handled.find(fits).or_else(|| contact::item_at(at, SAME_PLACE, items, fits));
    let contents = item.and_then(|(id, _)| items.inside(id).next());
    Knock {
        material,
        force: it.force.length(),
        bulk: item.map(|(id, item)| (item.size.max_element(), items.kilos(id))),
        is_cushioned: lies_on_turf(at, &world.space),
        contents: contents.map(|(_, item)| material_of(item)),
    }
}

//! Hangs leaves in the site's doorways.

use content::site::{Building, Site};
use content::{Plot, Portal};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use model::{Flow, Hinge, Item, ItemId, Place, Placement, Snapshot};
use space::structure::{DOOR_FRAME, DOORWAY_HEIGHT, GATE_WIDTH, PARTITION_THICKNESS};

use crate::World;

/// Metres from a wall's face to the axis: outside, and within.
const PROUD: (f32, f32) = (0.135, 0.075);
/// From this width on an inner door has two leaves.
const DOUBLE_DOOR: f32 = 1.2;
/// Metres by which an open leaf may pass the end of its wall.
const OVERHANG: f32 = 0.2;
/// The sides that the leaves may hang on, the better ways first.
const HANGINGS: [&[f32]; 3] = [&[-1.0], &[1.0], &[-1.0, 1.0]];

/// One face of an opening.
#[derive(Clone, Copy)]
struct Doorway {
    portal: Portal,
    /// From jamb to jamb, through the axes.
    span: Plot,
    sill: f32,
    height: f32,
    /// The whole of the wall that it is in.
    wall: Plot,
    is_double: bool,
}

/// With each the faces on which it may be hung. A passage to the next building has no door.
fn doorways(building: &Building, site: &Site, sill: f32) -> Vec<Vec<Doorway>> {
    let or_locked = |portal, open| if open { portal } else { Portal::Locked };
    let outer = building.doors.iter().filter_map(|door| {
        let wall = building.face(door.side);
        let span = wall.part(vec2(door.at, PROUD.0), vec2(door.width + DOOR_FRAME, 0.0));
        let portal = if building.ceiling.is_some() { Portal::Entrance } else { Portal::Gateway };
        let (portal, is_double) = (or_locked(portal, door.open), door.width >= GATE_WIDTH);
        let is_a_passage = site.buildings.values().any(|other| other.plot.contains(span.at));
        let height = door.height;
        (!is_a_passage).then(|| vec![Doorway { portal, span, sill, height, wall, is_double }])
    });
    let inner = building.partitions.iter().flat_map(|partition| {
        let [from, to] = [partition.from, partition.to].map(|end| building.plot.to_world(end));
        partition.doors.iter().map(move |door| {
            let (portal, middle) =
                (or_locked(Portal::Partition, door.open), from.move_towards(to, door.at));
            let proud = if door.open { PARTITION_THICKNESS / 2.0 + PROUD.1 } else { 0.0 };
            let faces = [Plot::between(from, to, 0.0), Plot::between(to, from, 0.0)].map(|wall| {
                let size = vec2(door.width + DOOR_FRAME / 2.0, 0.0);
                let span = Plot { at: middle + wall.front * proud, size, ..wall };
                let is_double = door.width >= DOUBLE_DOOR;
                Doorway { portal, span, sill, height: DOORWAY_HEIGHT, wall, is_double }
            });
            faces.to_vec()
        })
    });
    outer.chain(inner).collect()
}

impl Doorway {
    fn at(&self, x: f32) -> Vec3 {
        self.span.to_world(Vec2::X * x).extend(self.sill + self.height / 2.0).xzy()
    }
}

impl World {
    /// They are all open. Where no leaf has room to lie flat, there is none.
    pub(crate) fn hang_doors(&mut self, snapshot: &Snapshot) {
        let site = &snapshot.content.site;
        for building in site.buildings.values() {
            let sill = self.space.ground.land(building.plot.at) + building.floor;
            for faces in doorways(building, site, sill) {
                let ways = faces.iter().flat_map(|face| HANGINGS.map(|sides| (*face, sides)));
                let mut ways = ways.filter(|(face, sides)| !face.is_double || sides.len() > 1);
                if let Some((face, sides)) = ways.find(|(face, sides)| self.has_room(face, sides)) {
                    self.hang(&face, sides, building, snapshot);
                }
            }
        }
    }

    fn has_room(&self, doorway: &Doorway, sides: &[f32]) -> bool {
        let Doorway { portal, span, wall, sill, .. } = *doorway;
        let width = span.size.x / sides.len() as f32;
        let fits = |side: &f32| {
            let along = |share: f32| doorway.at(side * (span.half().x + share * width)).xz();
            let is_free = |point: Vec2| {
                let mut near = self.space.solids.near(point).filter(|it| it.blocks_walkers());
                !near.any(|it| {
                    it.distance(point) < 0.04 && it.top > sill + 0.1 && it.bottom < sill + 1.0
                })
            };
            let is_roomy = || [0.0, 0.25, 0.5, 0.75, 1.0].map(along).into_iter().all(is_free);
            wall.to_local(along(1.0)).x.abs() <= wall.half().x + OVERHANG
                && (portal != Portal::Partition || is_roomy())
        };
        portal == Portal::Locked || sides.iter().all(fits)
    }

    fn hang(
        &mut self,
        doorway: &Doorway,
        sides: &[f32],
        building: &Building,
        snapshot: &Snapshot,
    ) -> Option<()> {
        let (content, Doorway { portal, span, height, .. }) = (&*snapshot.content, *doorway);
        let mut kinds = content.items.iter();
        let (kind, _) =
            kinds.find(|(_, it)| it.opens.is_some_and(|it| it.hung_in == Some(portal)))?;
        let shut = Item::new(
            kind,
            Place::Fixed(Placement::standing(doorway.at(0.0), span.yaw())),
            content,
        );
        let size = Vec3::new(span.size.x, height, shut.size.z);
        if portal == Portal::Locked {
            self.bring(shut.resized(size), Flow::Brought, snapshot);
            return Some(());
        }
        let leaves = sides.iter().map(|&side| {
            let (at, yaw) = (doorway.at(side * span.half().x), span.yaw());
            let mut leaf = shut.clone().resized(size.with_x(size.x / sides.len() as f32));
            leaf.hinge = Some(Hinge { at, yaw, side, twin: None, style: building.style });
            leaf.open_to(1.0, content);
            self.bring(leaf, Flow::Brought, snapshot)
        });
        let leaves: Vec<ItemId> = leaves.collect();
        for (id, twin) in leaves.iter().zip(leaves.iter().rev()).filter(|(id, twin)| id != twin) {
            let pair = |leaf: &mut Item| leaf.hinge.iter_mut().for_each(|it| it.twin = Some(*twin));
            self.state.things.items.change(*id, pair);
        }
        Some(())
    }
}

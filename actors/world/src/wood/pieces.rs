//! The pieces that come of a cut, each with its true size and its share of the weight.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI};

use content::Content;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use model::{Bough, Item, Place, Placement, Timber, tapered_volume};
use verbs::wood::Stroke;
use verbs::{Facts, room};

/// Radians by which a bough that comes off is tried askew, until there is room for it.
const ASKEW: [f32; 5] = [0.0, 0.8, -0.8, PI, 2.3];

/// The taper of a dead bough. Only one with the usual is drawn with leaves.
const BARE: f32 = 0.55;
/// The shares of its length and thickness that are left of one, which shatters.
const SHATTERED: (f32, f32) = (0.35, 0.5);

/// Round wood, as the kind that its size and its boughs make it.
pub fn sorted(piece: Item, content: &Content) -> Item {
    let (forestry, pieces) = (&content.forestry, content.forestry.pieces);
    let kind = match piece.size {
        _ if piece.timber.boughs != 0 => pieces.trunk,
        size if size.x <= forestry.branch_width => pieces.branch,
        size if size.y > forestry.longest_round => pieces.log,
        size if size.x <= forestry.firewood_width => pieces.billet,
        _ => pieces.round,
    };
    Item { kind, ..piece }
}

fn volume(piece: &Item) -> f32 {
    tapered_volume(piece.size.x / 2.0, piece.timber.taper, piece.size.y)
}

/// The lengths on either side of a cut across, let go where they are: first the one nearer the foot.
pub fn parted(stroke: &Stroke, content: &Content) -> [Item; 2] {
    let Stroke { piece: whole, placement, cut, .. } = stroke;
    let half = whole.size.y / 2.0;
    let gap = cut.kerf.min(half - cut.along.abs()) / 2.0;
    let below = whole.boughs().filter(|bough| bough.along < cut.along);
    let below = below.fold(0, |bits, bough| bits | 1 << bough.number);
    let spans =
        [(-half, cut.along - gap, below), (cut.along + gap, half, whole.timber.boughs & !below)];
    let [mut lower, mut upper] = spans.map(|(from, to, boughs)| {
        let radius = whole.radius_at(from);
        let timber = Timber {
            from: whole.timber.from + half + from,
            taper: 1.0 - whole.radius_at(to) / radius,
            boughs,
            ..whole.timber
        };
        let at = placement.to_world(Vec3::Y * from.midpoint(to));
        let place = Place::dropped(Placement { at, ..*placement });
        let size = vec3(2.0 * radius, to - from, 2.0 * radius);
        sorted(Item { size, timber, place, ..whole.clone() }, content)
    });
    let density = content.forestry.wood(whole.timber.tree.species).density;
    let [low, high] = [&lower, &upper].map(|it| density * volume(it) + it.kilos_of_boughs(content));
    lower.kilos = whole.kilos * low / (low + high);
    upper.kilos = whole.kilos - lower.kilos;
    [lower, upper]
}

/// A round's halves, a half's quarters, or the two thinner ones that a thick quarter makes.
pub fn cloven(stroke: &Stroke, content: &Content) -> [(Item, Placement); 2] {
    let Stroke { piece: whole, placement, cut, .. } = stroke;
    let (pieces, size) = (content.forestry.pieces, whole.size);
    let (kind, size, parts) = if whole.kind == pieces.half {
        (pieces.quarter, size * vec3(0.5, 1.0, 1.0), [(Vec3::X, 0.0), (Vec3::NEG_X, FRAC_PI_2)])
    } else if whole.kind == pieces.quarter {
        let thinner = vec3(FRAC_1_SQRT_2, 1.0, FRAC_1_SQRT_2);
        (pieces.quarter, size * thinner, [(Vec3::X, 0.0), (Vec3::NEG_X, FRAC_PI_2)])
    } else {
        let (radius, turn) = (whole.radius_at(0.0), (-cut.side.z).atan2(cut.side.x));
        let apart = cut.side.cross(Vec3::Y);
        (pieces.half, vec3(2.0 * radius, size.y, radius), [(-apart, turn), (apart, turn + PI)])
    };
    let timber = Timber { taper: 0.0, ..whole.timber };
    parts.map(|(apart, turn)| {
        let local = Placement { at: apart * size.z / 2.0, turn: Quat::from_rotation_y(turn) };
        (
            Item { kind, size, kilos: whole.kilos / 2.0, timber, ..whole.clone() },
            placement.then(local),
        )
    })
}

/// A bough of a piece as an item of its own, let go level beside its root.
pub fn branch(facts: Facts, of: &Item, bough: Bough) -> Option<Item> {
    let is_dead = Bough::is_dead(bough.number, of.timber.tree.species);
    let (long, thick) = if is_dead { SHATTERED } else { (1.0, 1.0) };
    let bough = Bough { length: long * bough.length, thickness: thick * bough.thickness, ..bough };
    let placement = of.place.placement()?;
    let (root, radius) = (placement.to_world(Vec3::Y * bough.along), of.radius_at(bough.along));
    let size = vec3(bough.thickness, bough.length, bough.thickness);
    let pointing = (placement.turn * (bough.outwards + Vec3::Y * 0.6)).xz().normalize_or(Vec2::X);
    let tries = ASKEW.map(|askew| {
        let way = Vec2::from_angle(askew).rotate(pointing);
        let [near, far] = [radius, radius + bough.length].map(|metres| root.xz() + way * metres);
        let floor = facts.space.floor_height(near).max(facts.space.floor_height(far));
        let height = (root.y + of.size.x / 2.0).max(floor) + bough.thickness;
        Placement::lying(near.midpoint(far).extend(height).xzy(), model::yaw(way))
    });
    let is_free = |point: Vec3| {
        facts.space.ground.contains(point.xz())
            && !room::is_in_a_solid(facts.space, point, |it| it.distance(root.xz()) > 0.0)
    };
    let clear = tries.into_iter().find(|it| room::probes(*it, size).all(is_free));
    let on_the_trunk = Placement { at: root + Vec3::Y * (of.size.x + size.x), ..placement };
    let (content, tree) = (facts.content, of.timber.tree);
    let item = Item {
        size,
        kilos: content.forestry.wood(tree.species).density * bough.volume(),
        timber: Timber {
            tree,
            taper: if is_dead { BARE } else { Bough::TAPER },
            ..Timber::default()
        },
        ..Item::new(
            content.forestry.pieces.branch,
            Place::dropped(clear.unwrap_or(on_the_trunk)),
            content,
        )
    };
    let is_a_limb = bough.thickness > content.forestry.firewood_width;
    Some(if is_a_limb { sorted(item, content) } else { item })
}

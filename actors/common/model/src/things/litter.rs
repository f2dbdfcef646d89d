//! What guests have dropped. There is far too much for items, so it is only counted, square by square.

use content::{Id, ItemKind};
use glam::{I16Vec2, Quat, Vec2, Vec3};
use imbl::OrdMap;
use serde::{Deserialize, Serialize};

use space::Space;

use crate::{Dice, Placement, Rolls, Tick};

const KINDS: [&str; 5] = ["cup", "cup", "tin", "paper", "wrapper"];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Litter {
    squares: OrdMap<u32, u8>,
    /// Pieces, since the gates opened.
    pub dropped: u32,
    pub gleaned: u32,
}

/// One piece. All about it follows from its square and its number there.
#[derive(Clone, Copy)]
pub struct Scrap {
    pub kind: Id<ItemKind>,
    pub at: Vec2,
    pub yaw: f32,
}

fn key(square: I16Vec2) -> u32 {
    let [x, y] = square.to_array().map(|it| u32::from(it.cast_unsigned() ^ 0x8000));
    y << 16 | x
}

/// Those of a row follow each other.
pub(crate) fn square_of(at: Vec2, side: f32) -> u32 {
    key((at / side).floor().as_i16vec2())
}

fn corner(key: u32) -> Vec2 {
    let square = [key as u16, (key >> 16) as u16].map(|it| (it ^ 0x8000).cast_signed());
    I16Vec2::from(square).as_vec2() * Litter::SQUARE
}

impl Scrap {
    /// On its side.
    pub fn placement(self, kind: &ItemKind, space: &Space) -> Placement {
        let turn =
            Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(std::f32::consts::FRAC_PI_2);
        Placement { at: space.on_floor(self.at) + Vec3::Y * kind.size.z / 2.0, turn }
    }

    fn of(square: u32, number: u8) -> Self {
        let mut luck = Dice(0).rolls(Tick(number.into()), square, "scrap");
        let kind = Id::new(KINDS[luck.usize(..KINDS.len())]);
        Self {
            kind,
            at: corner(square) + Litter::SQUARE * luck.shares(),
            yaw: luck.between(-3.1, 3.1),
        }
    }
}

impl Litter {
    /// Its side, in metres.
    pub const SQUARE: f32 = 2.0;

    pub fn drop_at(&mut self, at: Vec2) {
        let count = self.squares.entry(square_of(at, Self::SQUARE)).or_default();
        self.dropped += u32::from(*count < u8::MAX);
        *count = count.saturating_add(1);
    }

    /// The last that was dropped in the square of a point.
    pub fn glean(&mut self, at: Vec2) -> Option<Scrap> {
        let square = square_of(at, Self::SQUARE);
        let left = self.squares.remove(&square)? - 1;
        self.squares.extend((left > 0).then_some((square, left)));
        self.gleaned += 1;
        Some(Scrap::of(square, left))
    }

    /// One that was gleaned lies there again.
    pub fn put_back(&mut self, at: Vec2) {
        self.drop_at(at);
        (self.dropped, self.gleaned) = (self.dropped - 1, self.gleaned.saturating_sub(1));
    }

    pub fn left(&self) -> u32 {
        self.dropped - self.gleaned
    }

    /// The middle of each square that has some, with how much.
    pub fn all(&self) -> impl Iterator<Item = (Vec2, u8)> {
        self.squares.iter().map(|(key, count)| (corner(*key) + Self::SQUARE / 2.0, *count))
    }

    /// The same of those that reach to within so many metres of a point, each way.
    pub fn near(&self, at: Vec2, metres: f32) -> impl Iterator<Item = (Vec2, u8)> {
        self.round(at, metres).map(|(key, count)| (corner(key) + Self::SQUARE / 2.0, count))
    }

    pub fn scraps(&self, at: Vec2, metres: f32) -> impl Iterator<Item = Scrap> {
        self.round(at, metres).flat_map(|(key, count)| (0..count).map(move |it| Scrap::of(key, it)))
    }

    fn round(&self, at: Vec2, metres: f32) -> impl Iterator<Item = (u32, u8)> {
        let [first, last] =
            [at - metres, at + metres].map(|it| (it / Self::SQUARE).floor().as_i16vec2());
        let row = move |y| self.squares.range(key(first.with_y(y))..=key(last.with_y(y)));
        (first.y..=last.y).flat_map(row).map(|(key, count)| (*key, *count))
    }
}

//! The scenery and the site's layout, seen from outside the crate.

mod colliders;
mod layout;
mod meshes;
mod parts;

use std::sync::LazyLock;

use content::site::{Forest, Relief, Site};
use content::{Catalog, Content};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use scenery::{Scenery, SolidVertex};
use space::Space;

struct Built {
    content: Content,
    space: Space,
    scenery: Scenery,
}

static FARM: LazyLock<Built> = LazyLock::new(|| Built::new(content()));

fn content() -> Content {
    Content::load(None).expect("the built-in content loads")
}

/// The built-in content on a small level site with nothing on it.
fn bare() -> Content {
    let mut content = content();
    content.site = Site {
        size: 100.0,
        relief: Relief { waves: vec![], rises: vec![] },
        forest: Forest { spacing: 50.0, species: vec![], clearings: vec![] },
        grounds: content.site.grounds,
        roads: Catalog::default(),
        buildings: Catalog::default(),
        zones: Catalog::default(),
        props: Catalog::default(),
        patches: vec![],
        ponds: vec![],
        stages: vec![],
        lanes: vec![],
        town: None,
        lines: vec![],
        festoons: Default::default(),
        plants: vec![],
        hedges: vec![],
    };
    content
}

impl Built {
    fn new(content: Content) -> Self {
        let space = Space::new(&content, usize::MAX);
        Self { scenery: scenery::build(&content, &space), content, space }
    }

    /// The solid triangles as they are seen from close by.
    fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.corners().map(|corners| corners.map(|vertex| vertex.position))
    }

    fn corners(&self) -> impl Iterator<Item = [SolidVertex; 3]> {
        let mesh = &self.scenery.solids;
        let finest = mesh.pieces.iter().filter(|piece| piece.sight.start == 0.0);
        let indices =
            finest.map(|it| &mesh.indices[it.indices.start as usize..it.indices.end as usize]);
        indices
            .flat_map(|it| it.as_chunks().0)
            .map(|corners: &[u32; 3]| corners.map(|index| mesh.vertices[index as usize]))
    }

    /// The heights of those of them that face up and lie over a point.
    fn heights_over(&self, at: Vec2) -> impl Iterator<Item = f32> {
        self.triangles().filter_map(move |[a, b, c]| {
            let weight = |(p, q): (Vec3, Vec3)| (q.xz() - at).perp_dot(p.xz() - at);
            let weights = Vec3::from([(b, c), (c, a), (a, b)].map(weight));
            let covers = weights.min_element() >= -1e-5 && weights.element_sum() > 1e-5;
            covers.then(|| weights.dot(vec3(a.y, b.y, c.y)) / weights.element_sum())
        })
    }

    /// Points all over those triangles, at most about `pace` metres apart.
    fn skin(&self, pace: f32) -> impl Iterator<Item = Vec3> {
        self.triangles().flat_map(move |triangle| scatter(triangle, pace))
    }
}

/// Points all over a triangle, at most about `pace` metres apart.
fn scatter([a, b, c]: [Vec3; 3], pace: f32) -> impl Iterator<Item = Vec3> {
    let count = (a.distance(b).max(a.distance(c)) / pace).ceil().max(1.0) as u16;
    let share = move |step: u16| f32::from(step) / f32::from(count);
    (0..=count).flat_map(move |u| {
        (0..=count - u).map(move |v| a + (b - a) * share(u) + (c - a) * share(v))
    })
}

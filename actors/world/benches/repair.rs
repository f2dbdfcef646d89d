//! Fells trees all over the site, and times what that costs the walking map.

use content::{Content, ContentError, Plot};
use cpu_time::ThreadTime;
use crowd::{Layout, Ways};
use glam::Vec2;
use runtime::Pool;
use space::{PlantId, Role, Solid, Space};
use world::layout;

/// Each is felled with the ones before it still lying there.
const TREES: usize = 200;
const TENTS: usize = 375;

fn main() -> Result<(), ContentError> {
    let content = Content::load(None)?;
    let space = Space::new(&content, TENTS);
    let site = || layout::of(&content, &space);
    let (mut ways, mut obstacles) = (Ways::new(site(), &Pool::inline()), site().obstacles);
    let mut luck = fastrand::Rng::with_seed(1);
    let mut trees: Vec<_> = space.plants.iter().filter(|it| !it.species.is_bush()).collect();
    luck.shuffle(&mut trees);

    let mut times = Vec::new();
    for tree in trees.into_iter().take(TREES) {
        let Some(stem) = space.stem(PlantId::of(tree)) else { continue };
        let way = Vec2::from_angle(luck.f32() * std::f32::consts::TAU);
        let trunk = Plot::between(tree.at + way, tree.at + way * tree.height, 2.0 * stem.round);
        let stump = Solid { round: 1.1 * stem.round, ..*stem };
        let gone = layout::outline(stem);
        let come =
            [stump, Solid::block(trunk, 0.0, 1.0, Role::Thing)].map(|it| layout::outline(&it));
        let began = ThreadTime::now();
        ways.repair(&[gone], &come);
        times.push(began.elapsed().as_secs_f64() * 1e3);
        obstacles.retain(|shape| *shape != gone);
        obstacles.extend(come);
    }
    let rebuilt = Ways::new(Layout { obstacles, ..site() }, &Pool::inline());
    times.sort_by(f64::total_cmp);
    let (mean, rank) =
        (times.iter().sum::<f64>() / times.len() as f64, |it| times[(times.len() - 1) * it / 100]);
    println!(
        "{} trees, CPU ms: mean {mean:.3}, p50 {:.3}, p99 {:.3}, worst {:.3}",
        times.len(),
        rank(50),
        rank(99),
        rank(100)
    );
    println!("equals a full rebuild: {}", ways.has_the_map_of(&rebuilt));
    Ok(())
}

//! `entropie audit`: its report, and the file from which anybody can check it.

use std::collections::BTreeMap;

use glam::DVec3;

use crate::harness::{Home, count, level};

#[test]
fn the_worst_jump_can_be_recomputed_from_the_joints() {
    let home = Home::new();
    let report = home.report("audit --scene storm --guests 90 --ticks 20 --fps 144 --joints j");
    assert_eq!(count(&report["frames"]), 96);
    assert!(count(&report["people"]) >= 50, "{report}");

    let file = String::from_utf8(home.read("j")).unwrap();
    let mut lines = file.lines();
    assert_eq!(lines.next(), Some("frame,id,joint,x,y,z"));
    let mut paths = BTreeMap::<_, Vec<DVec3>>::new();
    for line in lines {
        let cells: Vec<_> = line.split(',').collect();
        let at = [3, 4, 5].map(|cell| cells[cell].parse().unwrap());
        paths.entry((cells[1], cells[2])).or_default().push(at.into());
    }
    assert_eq!(paths.len() as u64, 18 * count(&report["people"]));
    let triples = paths.values().flat_map(|path| path.array_windows());
    let worst = triples.map(|[a, b, c]| c.distance(2.0 * b - a)).fold(0.0, f64::max);
    let (found, reported) = (100.0 * worst * 2.4 * 2.4, report["worst_jump_cm"].as_f64().unwrap());
    assert!(found > 0.1 && (found - reported).abs() < 0.05, "{found} is not {reported}");
}

#[test]
fn the_course_the_fire_and_the_festival_keep_to_the_aim() {
    const AIM: [(&str, f64); 5] =
        [("jump", 6.0), ("impact", 15.0), ("slide", 2.0), ("inside", 5.0), ("stretch", 0.0)];
    let home = Home::new();
    for (scene, ticks) in [("course", 2700), ("fire-dusk", 900), ("festival-night", 900)] {
        for (seed, fps) in [(1, 60), (2, 144), (3, 30)] {
            let call = format!("audit --scene {scene} --seed {seed} --ticks {ticks} --fps {fps}");
            let report = home.report(&call);
            for (fault, most) in AIM {
                assert!(level(&report[format!("worst_{fault}_cm")]) <= most, "{call}: {report}");
            }
            assert_eq!(report["bent_backwards"], 0, "{call}: {report}");
        }
    }
}

#[test]
fn a_wrong_call_is_refused() {
    let home = Home::new();
    home.fails("audit --ticks 1 --fps 0", 2, &["--fps"]);
    home.fails("audit --ticks 0", 2, &["--ticks"]);
    home.fails("audit --ticks 1 --joints a --save a", 2, &["--joints", "--save"]);
}

//! The rules of `ARCHITECTURE.md` that a test can hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::harness::project;

/// Each crate of the workspace with its folder and those of the crates that it depends on.
fn crates() -> BTreeMap<String, (PathBuf, Vec<PathBuf>)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .current_dir(project());
    let metadata: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
    let within =
        |path: &Value| Some(Path::new(path.as_str()?).strip_prefix(project()).ok()?.to_owned());
    let packages = metadata["packages"].as_array().unwrap().iter().map(|package| {
        let folder = within(&package["manifest_path"]).unwrap().parent().unwrap().to_owned();
        let needs = package["dependencies"].as_array().unwrap().iter();
        let needs = needs.filter_map(|dependency| within(&dependency["path"])).collect();
        (package["name"].as_str().unwrap().to_owned(), (folder, needs))
    });
    packages.collect()
}

#[test]
fn no_actor_depends_on_another() {
    let crates = crates();
    assert!(
        ["world", "people", "weather", "story", "client", "render", "audio"]
            .iter()
            .all(|it| crates.contains_key(*it))
    );
    for (name, (folder, needs)) in crates.iter().filter(|(_, it)| it.0.starts_with("actors")) {
        let own: PathBuf = folder.iter().take(2).collect();
        for need in needs {
            let draws = own.ends_with("render") && need == Path::new("gl");
            let allowed = need.starts_with(&own) || need.starts_with("actors/common") || draws;
            assert!(allowed, "{name} depends on {}", need.display());
        }
    }
}

#[test]
fn the_plumbing_knows_no_game() {
    let crates = crates();
    assert!(crates["runtime"].1.is_empty() && crates["entropie-gl"].1.is_empty());
    assert_eq!(crates["crowd"].1, [Path::new("actors/common/runtime")]);
}

fn sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            found.push(path);
        }
    }
}

#[test]
fn the_manual_shows_its_example_of_a_behaviour_as_it_is() {
    let read = |path| std::fs::read_to_string(project().join(path)).unwrap();
    assert!(read("docs/behaviours.md").contains(&read("actors/people/src/behaviours/stargaze.rs")));
}

#[test]
fn every_file_opens_with_its_job() {
    let mut files = Vec::new();
    ["actors", "gl", "src", "tests"].iter().for_each(|it| sources(&project().join(it), &mut files));
    assert!(files.len() > 100);
    files.retain(|file| !std::fs::read_to_string(file).unwrap().starts_with("//! "));
    assert_eq!(files, Vec::<PathBuf>::new());
}

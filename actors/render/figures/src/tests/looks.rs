//! Looks vary, follow the persona, and come from a wardrobe that is checked.

use std::collections::BTreeSet;

use super::*;
use crate::look::{Beard, MODEL_HEIGHT};

#[test]
fn hardly_two_guests_look_alike() {
    let outfit = |look: Look| {
        let (top, bottom) = (look.top.fabric, look.bottom.fabric);
        (
            look.skin,
            look.crown(),
            look.head.hair as u8,
            top.ground,
            top.pattern as u8,
            bottom.ground,
        )
    };
    let outfits: BTreeSet<_> = (0..750)
        .map(|seed| {
            outfit(dress(Persona::Rolled(seed), &Persona::Rolled(seed).rolled_traits(), &WARDROBE))
        })
        .collect();
    assert!(outfits.len() > 730, "only {} outfits", outfits.len());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_look_follows_from_the_persona(seed: u32) {
        let (persona, look) = (Persona::Rolled(seed), dress(Persona::Rolled(seed), &Persona::Rolled(seed).rolled_traits(), &WARDROBE));
        prop_assert_eq!(&look, &dress(persona, &persona.rolled_traits(), &WARDROBE));
        prop_assert!((look.build.scale * MODEL_HEIGHT - persona.rolled_traits().height).abs() < 1e-4);
        prop_assert_eq!(look.build.curves > 0.5, persona.rolled_traits().woman);
        prop_assert!(!persona.rolled_traits().woman || look.head.beard == Beard::None);
    }
}

#[test]
fn a_broken_wardrobe_names_the_field_and_the_remedy() {
    let cases = [
        (r##""grey": "#b9b4ae""##, r#""grey": "silver""#, "grey: `silver` is no colour"),
        (r#""dyed": 0.07"#, r#""dyed": 7"#, "dyed: it must lie between 0 and 1"),
        (r#"[["none", 1]]"#, r#"[["none", 0]]"#, "women.beards: it must hold a choice"),
        (r#"[0.22, 1]"#, r#"[0.01, 1]"#, "women.legs: it must hold shares"),
    ];
    for (sound, broken, message) in cases {
        let folder = tempfile::tempdir().unwrap();
        let text = include_str!("../../../../../config/wardrobe.json").replace(sound, broken);
        std::fs::write(folder.path().join("wardrobe.json"), text).unwrap();
        let error = crate::check(&Content::load(Some(folder.path())).unwrap()).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

/// The content with one file laid over `looks/`.
fn with_look(name: &str, text: &str) -> (tempfile::TempDir, Content) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("looks")).unwrap();
    std::fs::write(folder.path().join(format!("looks/{name}.json")), text).unwrap();
    let content = Content::load(Some(folder.path())).unwrap();
    (folder, content)
}

fn look_of(persona: Persona, wardrobe: &Wardrobe) -> Look {
    dress(persona, &persona.traits(&CONTENT), wardrobe)
}

#[test]
fn all_of_the_cast_have_a_look_and_no_two_the_same_colours() {
    let colours: Vec<_> = CONTENT
        .cast
        .iter()
        .map(|(name, _)| {
            assert!(WARDROBE.likenesses.get(name.cast()).is_some(), "{name} has no look");
            let look = look_of(Persona::Named(name), &WARDROBE);
            (name, [look.crown(), look.top.blurred(look.skin), look.bottom.fabric.blurred()])
        })
        .collect();
    for (index, (name, own)) in colours.iter().enumerate() {
        for (other, theirs) in &colours[..index] {
            let apart = own.iter().zip(theirs).map(|(a, b)| a.channels().distance(b.channels()));
            assert!(apart.sum::<f32>() > 0.6, "from afar {name} looks like {other}");
        }
    }
}

#[test]
fn what_a_look_leaves_out_is_rolled_and_null_wishes_for_none() {
    let (name, _) = CONTENT.cast.iter().next().unwrap();
    let dressed = |text| {
        let (_folder, content) = with_look(name.name(), text);
        look_of(Persona::Named(name), &Wardrobe::load(&content).unwrap())
    };
    let mut rolled = dressed("{}");
    (rolled.head.jaw, rolled.kit.bag) = (0.125, None);
    assert_eq!(dressed(r#"{"head": {"jaw": 0.125}, "kit": {"bag": null}}"#), rolled);
}

#[test]
fn a_broken_look_names_the_field_and_the_remedy() {
    let name = CONTENT.cast.iter().next().unwrap().0.name();
    let (misspelt, nearest) = (format!("{name}x"), format!("did you mean `{name}`?"));
    let cases = [
        (misspelt.as_str(), "{}", nearest.as_str()),
        (name, r#"{"head": {"nose": 2}}"#, "head.nose: it must lie between 0 and 1"),
        (name, r#"{"head": {"hat": "beany"}}"#, "beanie"),
        (name, r#"{"top": {"sleeves": 0.05}}"#, "top.sleeves: it must be 0 or lie between"),
        (name, r#"{"build": {"bely": 1}}"#, "belly"),
    ];
    for (file, text, message) in cases {
        let (_folder, content) = with_look(file, text);
        let error = crate::check(&content).unwrap_err().to_string();
        assert!(error.contains(message) && error.contains(&format!("{file}.json")), "{error}");
    }
}

#[test]
fn guests_grey_and_wrinkle_with_their_years() {
    let persona = Persona::Rolled(3);
    let [young, old] = [22.0, 75.0].map(|age| {
        dress(persona, &content::Traits { age, ..persona.rolled_traits() }, &WARDROBE).head
    });
    assert!(young.wrinkles == 0.0 && old.wrinkles == 1.0);
    assert!(young.hair_colour != WARDROBE.grey && old.hair_colour == WARDROBE.grey);
}

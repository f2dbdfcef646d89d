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

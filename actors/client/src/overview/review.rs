//! The review's page: each mark, and in words what brought it down.

use content::Texts;
use model::festival::{Cause, Review, Score};
use model::{Phase, Snapshot};

use super::pages::{Listing, Place, number, said};
use crate::table::{Cell, Cursor, Gauge, Table};
use crate::words;

pub fn page(cursor: Cursor, snapshot: &Snapshot) -> Listing {
    let (review, texts) = (Review::of(snapshot), &snapshot.content.texts);
    let is_over = matches!(snapshot.story.phase, Phase::Over | Phase::Ended);
    let row = |it: &Score| {
        let name = Cell::words(texts.get(&format!("aspect.{}", it.aspect.name())));
        vec![name, Cell::bar(Gauge::Asset, f32::from(it.mark) / 100.0), number(it.mark)]
    };
    let marked = cursor.row(review.0.len());
    let zone_of = |it: &Cause| {
        if let Cause::Gripe(_, _, zone) = it {
            snapshot.content.site.zones.get((*zone)?)
        } else {
            None
        }
    };
    let places = review.0.get(marked).into_iter().flat_map(|it| &it.causes).filter_map(|it| {
        Some(Place {
            at: zone_of(it)?.plot.at,
            flag: cause(*it, "review.flag", texts),
            row: Some(marked),
        })
    });
    let table = Table {
        title: texts.fill(
            if is_over { "review.title" } else { "review.so_far" },
            &[("result", &review.result())],
        ),
        rows: review.0.iter().map(row).collect(),
        marked: Some(marked),
        note: review.0.get(marked).map(|it| traced(it, texts)),
        foot: texts
            .get(if snapshot.story.tale.is_told { "overview.foot" } else { "review.foot" })
            .into(),
        ..Table::default()
    };
    Listing { table, places: places.take(1).collect() }
}

fn traced(Score { aspect, figures: [first, second], causes, .. }: &Score, texts: &Texts) -> String {
    let figures =
        texts.fill(&format!("review.{}", aspect.name()), &[("first", first), ("second", second)]);
    let causes = causes.iter().take(5).map(|it| cause(*it, "review.gripe", texts));
    Vec::from_iter([figures].into_iter().chain(causes)).join(" ")
}

fn cause(cause: Cause, of_a_gripe: &str, texts: &Texts) -> String {
    words::sentence(&match cause {
        Cause::Lacked(it) => texts
            .fill("review.lacked", &[("what", &texts.get(&format!("provision.{}", it.name())))]),
        Cause::Silent(floor) => texts.fill("review.silent", &[("place", &texts.name(floor))]),
        Cause::Gripe(gripe, count, zone) => {
            let (what, place) = (said(gripe, texts), zone.map(|it| texts.name(it)));
            texts.fill(
                of_a_gripe,
                &[("what", &what), ("count", &count), ("place", &place.unwrap_or_default())],
            )
        }
    })
}

//! Turns a moment's bodies into instance data, in batches on the pool. It touches no GL.

mod changing;
mod stand_ins;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use content::{Content, ContentError};
use glam::Vec3;
use model::{ItemId, Moment, PersonId, Persona, Placement};
use runtime::{Pool, zone};

use self::changing::engage;
use crate::animals::Animals;
use crate::face::Face;
use crate::fineness::{Fineness, LEAVING_SPECK, Ladder, Leeway};
use crate::look::Look;
use crate::mix::ramp;
use crate::motion::{Figure, Manner, Momentum, Stage, Subject};
use crate::outfit::Outfit;
use crate::shadows::Shadows;
use crate::specks::{Clips, Speck, Swatch};
use crate::strokes::{self, Canvas, Strokes};
use crate::view::{Sight, Sighting, View};
use crate::wardrobe::Wardrobe;

/// People to a batch, when sorting them out and when posing them.
const SURVEYED: usize = 2048;
const POSED: usize = 48;

/// What is kept of everybody, at their place in the world's roster.
#[derive(Clone, Copy)]
struct Extra {
    persona: Persona,
    swatch: Swatch,
    manner: Manner,
}

/// What is kept beside that, and read only for those who are posed.
struct Principal {
    look: Look,
    momentum: Momentum,
    /// As they were last painted.
    fineness: Fineness,
}

/// Somebody near enough to be posed.
struct Call {
    place: usize,
    in_view: bool,
    fineness: Fineness,
    momentum: Momentum,
}

/// What one batch has found of its part of the roster.
#[derive(Default)]
struct Survey {
    specks: Vec<Speck>,
    /// Places in the roster, with how they show.
    near: Vec<(usize, Sighting)>,
}

/// What one batch of posed people is painted with.
#[derive(Default)]
pub struct Sheet {
    pub strokes: Strokes,
    pub shadows: Shadows,
    /// What their hands hold.
    carried: Vec<(ItemId, Placement)>,
    pub cigarettes: Vec<model::Cigarette>,
}

/// Every list keeps its memory from frame to frame.
pub struct Cast {
    wardrobe: Wardrobe,
    clips: Clips,
    pool: Pool,
    extras: Vec<Extra>,
    principals: Vec<Principal>,
    /// What is painted over the looks at these places in the roster.
    outfits: BTreeMap<usize, (Persona, Outfit)>,
    stand_ins: BTreeMap<PersonId, Momentum>,
    surveys: Vec<Survey>,
    /// Nearest first, so that the depth test spares the brushes some of those behind.
    near: Vec<(usize, Sighting)>,
    leeway: Leeway,
    calls: Vec<Call>,
    /// Those who are nearly large enough to be posed, or have too many before them.
    crowded_out: Vec<Speck>,
    sheets: Vec<Sheet>,
    animals: Animals,
}

impl Cast {
    pub fn new(content: &Content, pool: Pool) -> Result<Self, ContentError> {
        Ok(Self {
            wardrobe: Wardrobe::load(content)?,
            clips: Clips::bake(),
            pool,
            extras: Vec::new(),
            principals: Vec::new(),
            outfits: BTreeMap::new(),
            stand_ins: BTreeMap::new(),
            surveys: Vec::new(),
            near: Vec::new(),
            leeway: Leeway::default(),
            calls: Vec::new(),
            crowded_out: Vec::new(),
            sheets: Vec::new(),
            animals: Animals::new(content)?,
        })
    }

    /// Returns how many people are in view.
    pub fn prepare(&mut self, moment: &Moment, view: &View, unseen: Option<PersonId>) -> usize {
        let stage = Stage::of(moment);
        self.dress_newcomers(&moment.snapshot);
        self.change_clothes(&moment.snapshot);
        let sight = Sight::of(view, moment.snapshot.weather.sun);
        self.survey(moment, &sight, unseen);
        self.call_nearest(&stage, &moment.snapshot.world);
        self.pose(moment, view.eye);
        if let Some(sheet) = self.sheets.last_mut() {
            self.animals.paint(moment, &sight, sheet);
        }
        self.calls.iter().filter(|call| call.in_view).count()
            + self.specks().map(<[Speck]>::len).sum::<usize>()
    }

    /// Poses whoever is at a place in the roster, in view or not, and paints nothing.
    pub fn pose_alone(&mut self, moment: &Moment, place: usize) -> Figure<'_> {
        let bodies = moment.snapshot.world.bodies.values();
        self.dress_newcomers(&moment.snapshot);
        let (extra, principal) = (&mut self.extras[place], &mut self.principals[place]);
        if extra.persona != bodies[place].persona {
            (*extra, *principal) =
                engage(bodies[place].persona, &self.wardrobe, &moment.snapshot.content);
        }
        let occupations = self.occupations(moment, &[place]);
        let (extra, principal) = (&self.extras[place], &mut self.principals[place]);
        let subject = Subject::at(moment, place, &occupations);
        let person = (&principal.look, &extra.manner);
        Figure::pose(&Stage::of(moment), &subject, person, &mut principal.momentum)
    }

    pub fn carried(&self) -> impl Iterator<Item = (ItemId, Placement)> {
        self.sheets.iter().flat_map(|sheet| sheet.carried.iter().copied())
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn specks(&self) -> impl Iterator<Item = &[Speck]> {
        let far = self.surveys.iter().map(|survey| &survey.specks[..]);
        [&self.crowded_out[..]].into_iter().chain(far)
    }

    fn survey(&mut self, moment: &Moment, sight: &Sight, unseen: Option<PersonId>) {
        let (stage, world) = (Stage::of(moment), &moment.snapshot.world);
        let (roster, least_pixels) = (&world.bodies, self.leeway.least_pixels());
        self.surveys.resize_with(roster.len().div_ceil(SURVEYED), Survey::default);
        let kept = self.extras.chunks_mut(SURVEYED).zip(self.principals.chunks_mut(SURVEYED));
        let batches = self.surveys.iter_mut().zip(kept).enumerate();
        self.pool.map(batches, |(batch, (survey, (extras, principals)))| {
            zone!("survey people");
            survey.specks.clear();
            survey.near.clear();
            for (place, (extra, principal)) in
                (batch * SURVEYED..).zip(extras.iter_mut().zip(principals))
            {
                let body = &roster.values()[place];
                let shown = !body.hidden && Some(roster.ids()[place]) != unseen;
                let Some(sighting) = sight.sighting(body.feet).filter(|_| shown) else { continue };
                // A leaver's place in the roster goes to somebody else.
                if extra.persona != body.persona {
                    (*extra, *principal) =
                        engage(body.persona, &self.wardrobe, &moment.snapshot.content);
                }
                if sighting.pixels >= least_pixels {
                    survey.near.push((place, sighting));
                } else {
                    survey.specks.push(extra.speck(&self.clips, &stage, world, place));
                }
            }
        });
    }

    fn call_nearest(&mut self, stage: &Stage, world: &model::WorldView) {
        self.near.clear();
        self.near.extend(self.surveys.iter().flat_map(|survey| &survey.near));
        self.near.sort_unstable_by_key(|(_, sighting)| Reverse(sighting.pixels.to_bits()));
        let pixels_at = |rank: usize| self.near.get(rank).map(|(_, it)| it.pixels);
        let ladder = Ladder::for_crowd(self.leeway.follow(pixels_at, stage.seconds), pixels_at);
        self.calls.clear();
        self.crowded_out.clear();
        for &(place, Sighting { pixels, in_view }) in &self.near {
            let Principal { momentum, fineness, .. } = &mut self.principals[place];
            *fineness = ladder.fineness(pixels).after(*fineness);
            if fineness.0 >= 0.0 && self.calls.len() < Ladder::MOST_PEOPLE {
                let (fineness, momentum) = (*fineness, momentum.clone());
                self.calls.push(Call { place, in_view, fineness, momentum });
            } else if in_view {
                self.crowded_out.push(self.extras[place].speck(&self.clips, stage, world, place));
            }
        }
    }

    fn pose(&mut self, moment: &Moment, eye: Vec3) {
        let places: Vec<_> = self.calls.iter().map(|call| call.place).collect();
        let occupations = self.occupations(moment, &places);
        let stage = Stage::of(moment);
        self.sheets.resize_with(Ladder::MOST_PEOPLE.div_ceil(POSED), Sheet::default);
        self.sheets.iter_mut().for_each(Sheet::clear);
        let batches = self.sheets.iter_mut().zip(self.calls.chunks_mut(POSED));
        self.pool.map(batches, |(sheet, calls)| {
            zone!("pose people");
            for Call { place, in_view, fineness, momentum } in calls {
                let (look, extra) = (&self.principals[*place].look, &self.extras[*place]);
                let subject = Subject::at(moment, *place, &occupations);
                let mut figure = Figure::pose(&stage, &subject, (look, &extra.manner), momentum);
                let own = fineness.grown(LEAVING_SPECK);
                if own < 1.0 {
                    let speck = extra.speck(&self.clips, &stage, &moment.snapshot.world, *place);
                    speck.attract(&mut figure.bones, 1.0 - own);
                }
                sheet.carried.extend(figure.carried.into_iter().flatten());
                sheet.shadows.add(&figure, fineness.detail(), stage.space);
                let erased = erasure(&figure, eye);
                if *in_view && erased < 1.0 {
                    sheet.cigarettes.extend(subject.smoking.map(|it| it.on(&figure, momentum)));
                    let cue = momentum.cue(&extra.manner, stage.seconds, look.build.scale);
                    let face = Face::of(figure.posture.face, &cue);
                    let canvas = Canvas::new(&mut sheet.strokes, look.seed, *fineness);
                    strokes::paint(&figure, &face, canvas.erased(erased));
                }
            }
        });
        for call in &self.calls {
            self.principals[call.place].momentum.clone_from(&call.momentum);
        }
    }
}

/// How far somebody is rubbed out as the camera nears their head or chest, from 0 to 1. From within,
/// it would show them in pieces.
fn erasure(Figure { bones, .. }: &Figure, eye: Vec3) -> f32 {
    /// In metres.
    const CLEARANCE: Range<f32> = 0.3..0.52;
    let nearest = bones.head.origin.distance(eye).min(bones.chest.at(0.0, 0.2, 0.0).distance(eye));
    1.0 - ramp(CLEARANCE.start, CLEARANCE.end, nearest)
}

impl Extra {
    fn speck(&self, clips: &Clips, stage: &Stage, world: &model::WorldView, place: usize) -> Speck {
        let body = world.bodies.values()[place].during_tick(stage.share);
        let mut speck = clips.speck(stage, &body, &self.swatch, &self.manner);
        if let Some(feat) = world.feats.get(world.bodies.ids()[place]) {
            clips.bring_down(&mut speck, feat, stage, &self.manner);
        }
        speck
    }
}

impl Sheet {
    fn clear(&mut self) {
        self.strokes.iter_mut().for_each(Vec::clear);
        self.shadows.clear();
        self.carried.clear();
        self.cigarettes.clear();
    }
}

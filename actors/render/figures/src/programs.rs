//! The shaders that paint people, once with the lamps' light and once without.

use gl::{Gl, GlError, Program, Recipe};

use crate::strokes::Brush;

/// Whether any lamp is lit. By day the shaders leave their light out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamps {
    Off,
    On,
}

/// One of something for each kind of draw.
pub struct Set<T> {
    /// In the order of [`Brush::ALL`].
    pub brushes: Vec<T>,
    /// In the order of [`Brush::QUICK`].
    pub dabs: Vec<T>,
    pub speck: T,
    pub contact_shadow: T,
    pub sun_shadow: T,
    pub fire_shadow: T,
    pub lamp_shadow: T,
    pub speck_shadow: T,
    pub reflection: T,
}

impl<T> Set<T> {
    fn make<E>(lamps: Lamps, mut make: impl FnMut(Recipe) -> Result<T, E>) -> Result<Self, E> {
        let mut make =
            |recipe: Recipe| make(if lamps == Lamps::On { recipe.with("LAMPS") } else { recipe });
        let shadow = |vertex| Recipe::new(vertex, "figures/shadow.frag");
        let mut each = |brushes: &[Brush]| -> Result<Vec<T>, E> {
            brushes.iter().map(|brush| make(brush.recipe())).collect()
        };
        Ok(Self {
            brushes: each(&Brush::ALL)?,
            dabs: each(&Brush::QUICK)?,
            speck: make(Recipe::new("figures/speck.vert", "figures/speck.frag"))?,
            contact_shadow: make(shadow("figures/contact_shadow.vert"))?,
            sun_shadow: make(Recipe::new("figures/sun_shadow.vert", "figures/sun_shadow.frag"))?,
            fire_shadow: make(Recipe::new("figures/fire_shadow.vert", "figures/fire_shadow.frag"))?,
            lamp_shadow: make(shadow("figures/cast_shadow.vert"))?,
            speck_shadow: make(shadow("figures/speck_shadow.vert"))?,
            reflection: make(Recipe::new("figures/reflection.vert", "figures/reflection.frag"))?,
        })
    }
}

pub struct Programs([Set<Program>; 2]);

impl Programs {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let compile = |lamps| Set::make(lamps, |recipe| Program::new(gl, &recipe));
        Ok(Self([compile(Lamps::Off)?, compile(Lamps::On)?]))
    }

    pub fn under(&self, lamps: Lamps) -> &Set<Program> {
        &self.0[lamps as usize]
    }
}

/// Every program that [`Figures`](crate::Figures) compiles.
pub fn recipes() -> Vec<Recipe> {
    let mut recipes: Vec<_> = crate::brushwork::recipes().collect();
    for lamps in [Lamps::Off, Lamps::On] {
        let Ok(_) = Set::make(lamps, |recipe| {
            recipes.push(recipe);
            Ok::<_, std::convert::Infallible>(())
        });
    }
    recipes
}

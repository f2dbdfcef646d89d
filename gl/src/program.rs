//! Compiled shaders and their uniforms.

use glam::Vec3;
use glow::{HasContext, UniformLocation};

use crate::context::{Gl, exhausted};
use crate::error::GlError;
use crate::source::Recipe;

const SAMPLER_TYPES: [u32; 3] =
    [glow::SAMPLER_2D, glow::SAMPLER_2D_ARRAY, glow::SAMPLER_2D_ARRAY_SHADOW];

/// Later complaints mostly follow from the first.
const MOST_LOG_LINES: usize = 6;

/// A linked pair of shaders.
pub struct Program {
    gl: Gl,
    id: glow::Program,
    uniforms: Vec<(String, UniformLocation)>,
}

/// A value for a uniform outside any block.
#[derive(Clone, Copy, Debug)]
pub enum Uniform {
    Float(f32),
    Vec3(Vec3),
}

impl From<f32> for Uniform {
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

impl From<Vec3> for Uniform {
    fn from(value: Vec3) -> Self {
        Self::Vec3(value)
    }
}

impl Program {
    /// Compiles and links, and ties samplers and blocks to whatever is bound under their names.
    pub fn new(gl: &Gl, recipe: &Recipe) -> Result<Self, GlError> {
        // SAFETY: the context is current.
        let id = unsafe { gl.api().create_program() }.map_err(exhausted("program"))?;
        let mut program = Self { gl: gl.clone(), id, uniforms: Vec::new() };
        program.attach(glow::VERTEX_SHADER, recipe, &recipe.vertex)?;
        program.attach(glow::FRAGMENT_SHADER, recipe, &recipe.fragment)?;
        // SAFETY: the context is current, and the program is its own.
        unsafe {
            gl.api().link_program(id);
            if !gl.api().get_program_link_status(id) {
                let name = format!("{} with {}", recipe.vertex, recipe.fragment);
                return Err(GlError::Shader { name, log: gl.api().get_program_info_log(id) });
            }
        }
        program.find_uniforms();
        Ok(program)
    }

    /// Sets a uniform until it is set again. One that the program does not use is passed over.
    pub fn set(&self, name: &str, value: impl Into<Uniform>) {
        let Some((_, location)) = self.uniforms.iter().find(|(known, _)| known == name) else {
            return;
        };
        let (api, location) = (self.gl.api(), Some(location));
        self.activate();
        // SAFETY: the location belongs to the program in use; a wrong type is only a GL error.
        unsafe {
            match value.into() {
                Uniform::Float(value) => api.uniform_1_f32(location, value),
                Uniform::Vec3(value) => api.uniform_3_f32_slice(location, value.as_ref()),
            }
        }
    }

    pub(crate) fn activate(&self) {
        // SAFETY: the context is current, and the program is its own.
        unsafe { self.gl.api().use_program(Some(self.id)) };
    }

    fn attach(&self, kind: u32, recipe: &Recipe, file: &str) -> Result<(), GlError> {
        let (api, stage) = (self.gl.api(), recipe.stage(file)?);
        // SAFETY: the context is current. A deleted shader lives on while it is attached.
        let log = unsafe {
            let shader = api.create_shader(kind).map_err(exhausted("shader"))?;
            api.shader_source(shader, &stage.text);
            api.compile_shader(shader);
            api.attach_shader(self.id, shader);
            api.delete_shader(shader);
            (!api.get_shader_compile_status(shader)).then(|| api.get_shader_info_log(shader))
        };
        log.map_or(Ok(()), |log| {
            let log = log.lines().take(MOST_LOG_LINES).collect::<Vec<_>>().join("\n");
            let log = format!("{log}\n(its files, from 0: {})", stage.files.join(", "));
            Err(GlError::Shader { name: file.into(), log })
        })
    }

    fn find_uniforms(&mut self) {
        let (api, id) = (self.gl.api(), self.id);
        self.activate();
        // SAFETY: the program is linked and in use, and every index is below the driver's count.
        unsafe {
            for index in 0..api.get_program_parameter_i32(id, glow::ACTIVE_UNIFORM_BLOCKS) as u32 {
                let name = api.get_active_uniform_block_name(id, index);
                api.uniform_block_binding(id, index, self.gl.block_binding(&name));
            }
            let indices = 0..api.get_active_uniforms(id);
            for uniform in indices.filter_map(|index| api.get_active_uniform(id, index)) {
                let Some(location) = api.get_uniform_location(id, &uniform.name) else { continue };
                if SAMPLER_TYPES.contains(&uniform.utype) {
                    api.uniform_1_i32(Some(&location), self.gl.sampler_unit(&uniform.name) as i32);
                } else {
                    self.uniforms.push((uniform.name, location));
                }
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the program is its own.
        unsafe { self.gl.api().delete_program(self.id) };
    }
}

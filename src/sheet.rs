//! Lays pictures out side by side, and writes them as one PNG.

use std::path::Path;

use crate::cli::WrongCall;
use crate::output::Output;
use crate::presenters::Size;

const CHANNELS: usize = 3;
const MOST_MEGAPIXELS: usize = 128;

/// As near to a square of pictures as their number allows, filled row by row.
pub struct Sheet {
    width: usize,
    height: usize,
    columns: usize,
    pixels: Vec<u8>,
    filled: usize,
}

impl Sheet {
    pub fn new(Size([width, height]): Size, count: u32) -> Result<Self, WrongCall> {
        let (width, height) = (width as usize, height as usize);
        let columns = f64::from(count).sqrt().ceil() as usize;
        let area = columns * width * (count as usize).div_ceil(columns) * height;
        if area > MOST_MEGAPIXELS * 1_000_000 {
            let remedy = "ask for fewer --frames or a smaller --size";
            return Err(WrongCall(format!("a sheet holds {MOST_MEGAPIXELS} megapixels; {remedy}")));
        }
        Ok(Self { width, height, columns, pixels: vec![0; area * CHANNELS], filled: 0 })
    }

    pub fn add(&mut self, picture: &[u8]) {
        let line = self.width * CHANNELS;
        let (row, column) = (self.filled / self.columns, self.filled % self.columns);
        let lines = self.pixels.chunks_mut(line * self.columns).skip(row * self.height);
        for (target, source) in lines.zip(picture.chunks(line)) {
            target[column * line..][..line].copy_from_slice(source);
        }
        self.filled += 1;
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let width = self.width * self.columns;
        let height = self.pixels.len() / CHANNELS / width;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Output::write_whole(path, &bytes)
    }
}

//! Writes what a test has heard into the folder that `KEEP_SOUNDS` names, to be listened to.

use std::path::Path;

pub fn keep(name: &str, rate: u32, frames: &[[f32; 2]]) {
    const FLOATS_IN_STEREO: u32 = 3 + (2 << 16);
    const FRAME_BYTES_AND_BITS: u32 = 8 + (32 << 16);
    let Some(folder) = std::env::var_os("KEEP_SOUNDS") else { return };
    let (length, word) = (8 * frames.len() as u32, |word: &[u8; 4]| u32::from_le_bytes(*word));
    let riff = [word(b"RIFF"), 36 + length, word(b"WAVE")];
    let format = [word(b"fmt "), 16, FLOATS_IN_STEREO, rate, 8 * rate, FRAME_BYTES_AND_BITS];
    let header = riff.into_iter().chain(format).chain([word(b"data"), length]);
    let words = header.chain(frames.as_flattened().iter().map(|sample| sample.to_bits()));
    let bytes: Vec<u8> = words.flat_map(u32::to_le_bytes).collect();
    std::fs::write(Path::new(&folder).join(format!("{name}.wav")), bytes).expect("a written file");
}

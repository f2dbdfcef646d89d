//! Text in which the names of keys are drawn as the player's own keys.

use std::sync::Arc;

use egui::{Color32, Galley, Pos2, Vec2, vec2};

use super::legend::Caps;
use super::pen::Pen;
use crate::keys::Layout;

/// The text keys of those that have more than a letter on them.
const NAMED: [&str; 14] = [
    "key.click",
    "key.right_click",
    "key.space",
    "key.shift",
    "key.ctrl",
    "key.tab",
    "key.escape",
    "key.backspace",
    "key.enter",
    "key.f2",
    "key.f3",
    "key.f5",
    "key.f9",
    "key.arrows",
];
/// As shares of the letters' size: between two words, and from line to line.
const SPACE: f32 = 0.36;
const LEADING: f32 = 1.17;
/// In points: of a line with a key in it.
const TALLEST: f32 = 31.0;

enum Piece {
    Letters(Arc<Galley>),
    Keys(Caps),
}

pub struct Phrase {
    /// Each with its left, and its line.
    pieces: Vec<(f32, usize, Piece)>,
    /// Of each line.
    heights: Vec<f32>,
    width: f32,
}

/// The caps that a word stands for. "A" is a key only after another.
fn caps(word: &str, follows_a_key: bool, layout: &Layout, pen: &Pen) -> Option<Caps> {
    let named = NAMED.map(|key| pen.texts.get(key));
    if let Some(name) = named.into_iter().find(|it| it.replace(' ', "\u{a0}") == word) {
        return Some(Caps::from_iter([name.to_owned()]));
    }
    let is_one = word.chars().count() == 1 && (word != "A" || follows_a_key);
    let letters = word.chars().map(|letter| layout.cap_of(letter));
    (is_one || word == "WASD").then(|| letters.collect()).flatten()
}

impl Phrase {
    pub fn new(pen: &Pen, layout: &Layout, text: &str, size: f32, widest: f32) -> Self {
        let two_words = pen.texts.get("key.right_click");
        let text = text.replace(two_words, &two_words.replace(' ', "\u{a0}"));
        let mut phrase = Self { pieces: Vec::new(), heights: vec![size * LEADING], width: 0.0 };
        let (mut left, mut follows_a_key) = (0.0, false);
        for word in text.split(' ').filter(|it| !it.is_empty()) {
            let letters = |text: &str| Piece::Letters(pen.letter(text, size, f32::INFINITY));
            let bare = word.trim_start_matches('(');
            let core = bare.trim_end_matches(['.', ',', ':', ';', ')', '!', '?']);
            let keys = caps(core, follows_a_key, layout, pen);
            follows_a_key = keys.is_some() && !word.ends_with('.');
            let pieces = match keys {
                Some(keys) => {
                    let (before, after) = (&word[..word.len() - bare.len()], &bare[core.len()..]);
                    vec![letters(before), Piece::Keys(keys), letters(after)]
                }
                None => vec![letters(word)],
            };
            if left > 0.0 && left + pieces.iter().map(|it| it.width(pen)).sum::<f32>() > widest {
                left = 0.0;
                phrase.heights.push(size * LEADING);
            }
            for piece in pieces {
                let (line, width) = (phrase.heights.len() - 1, piece.width(pen));
                if matches!(piece, Piece::Keys(_)) {
                    phrase.heights[line] = phrase.heights[line].max(TALLEST);
                }
                phrase.pieces.push((left, line, piece));
                left += width;
            }
            phrase.width = phrase.width.max(left);
            left += size * SPACE;
        }
        phrase
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.heights.iter().sum())
    }

    pub fn draw(&self, pen: &Pen, left_top: Pos2, ink: Color32) {
        for (left, line, piece) in &self.pieces {
            let middle = self.heights[..*line].iter().sum::<f32>() + self.heights[*line] / 2.0;
            let at = left_top + vec2(*left, middle);
            match piece {
                Piece::Letters(letters) => {
                    let corner = at - vec2(0.0, letters.size().y / 2.0);
                    pen.painter.galley(corner, Arc::clone(letters), ink);
                }
                Piece::Keys(caps) => caps.draw(pen, at + vec2(1.0, -1.0)),
            }
        }
    }
}

impl Piece {
    fn width(&self, pen: &Pen) -> f32 {
        match self {
            Self::Letters(letters) => letters.size().x,
            Self::Keys(caps) => caps.width(pen) + 3.0,
        }
    }
}

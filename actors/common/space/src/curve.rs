//! Lines through points.

use glam::Vec2;

/// Metres between the points of a smoothed line.
const PACE: f32 = 1.5;

/// A Catmull-Rom curve through the points, as short straight pieces.
pub fn smooth(points: &[Vec2]) -> Vec<Vec2> {
    let point = |index: usize| points[index.min(points.len() - 1)];
    let mut curve = Vec::new();
    for index in 0..points.len().saturating_sub(1) {
        let (from, to) = (point(index), point(index + 1));
        let length = from.distance(to);
        // Tangents as long as the span keep a short span between long ones from looping.
        let leaving = (to - point(index.saturating_sub(1))).normalize_or_zero() * length;
        let arriving = (point(index + 2) - from).normalize_or_zero() * length;
        let pieces = (length / PACE).ceil().max(1.0);
        curve.extend((0..pieces as u32).map(|piece| {
            let (gone, left) = (piece as f32 / pieces, 1.0 - piece as f32 / pieces);
            from.lerp(to, gone * gone * (3.0 - 2.0 * gone))
                + (leaving * left - arriving * gone) * gone * left
        }));
    }
    curve.extend(points.last());
    curve
}

/// Points at even distances along a line, from its start, each with the line's direction there.
pub fn along(points: &[Vec2], spacing: f32) -> Vec<(Vec2, Vec2)> {
    let (mut found, mut next) = (Vec::new(), 0.0);
    for pair in points.windows(2) {
        let (direction, length) = (pair[1] - pair[0]).normalize_and_length();
        while next <= length {
            found.push((pair[0] + direction * next, direction));
            next += spacing;
        }
        next -= length;
    }
    found
}

/// Hermite's cubic between two points, with a tangent at each.
pub(crate) fn hermite([from, to]: [Vec2; 2], [leaving, arriving]: [Vec2; 2], share: f32) -> Vec2 {
    let way = to - from;
    let bend = (1.0 - share) * (leaving - way) - share * (arriving - way);
    from + share * (way + (1.0 - share) * bend)
}

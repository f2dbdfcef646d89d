// The pen that outlines people.

// How much the pen's width follows its pressure in each drawing, and the shade; and the most of both.
const float WAVERING = 0.4;
const float SHADING = 0.5;
const float BOLDEST = 1.0 + WAVERING + SHADING;

// The mean width of an outline, given the size of a pixel; both in metres. It is of fixed width on
// the body, but kept between a hairline and a bold line on the screen, and it thins far off.
float penWidth(float pixel) {
    return clamp(0.005, clamp(0.012, 0.42 * pixel, 0.95 * pixel), 2.4 * pixel);
}

// A line any thinner than a pixel would break up. It is drawn this wide instead, and paler. Far off
// that would fatten people, and there it may break.
float drawnWidth(float pen, float pixel) {
    return max(pen, min(1.05 * pixel, 1.6 * pen));
}

// How much of the ink's colour such a line has.
float inkStrength(float pen, float pixel) {
    return 0.4 + 0.6 * min(pen / pixel, 1.0);
}

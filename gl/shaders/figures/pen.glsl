// The pen that outlines people.

// How much the pen's width follows its pressure in each drawing, and the shade.
const float WAVERING = 0.4;
const float SHADING = 0.5;

// The mean width of an outline, given the size of a pixel and the radius of what it goes round; all
// in metres. It is of fixed width on the body, but kept between a hairline and a bold line on the
// screen. It thins far off, and round what is as slender as a finger.
float penWidth(float pixel, float radius) {
    float width = clamp(0.0056, clamp(0.0125, min(0.42 * pixel, 0.016), 1.12 * pixel), 2.5 * pixel);
    return min(width, max(0.36 * radius, 0.55 * width));
}

// A line any thinner than a pixel would break up. It is drawn this wide instead, and paler. Far off
// that would fatten people, and there it may break.
float drawnWidth(float pen, float pixel) {
    return max(pen, min(1.05 * pixel, 1.6 * pen));
}

// The room that an outline needs. A dab's does not waver, and follows the shade half as much.
float widestInk(float pen, float pixel) {
#ifdef DAB
    return drawnWidth(pen, pixel) * (1.0 + 0.5 * SHADING);
#else
    return drawnWidth(pen * (1.0 + WAVERING + SHADING), pixel);
#endif
}

// How much of the ink's colour such a line has.
float inkStrength(float pen, float pixel) {
    return 0.4 + 0.6 * min(pen / pixel, 1.0);
}

// The pen that outlines people.

// The mean width of an outline, given the size of a pixel; both in the caller's unit of length.
// It is of fixed width on the body, but kept between a hairline and a bold line on the screen.
float penWidth(float pixel) {
    return clamp(0.0046, 0.76 * pixel, 2.3 * pixel);
}

// A line any thinner than a pixel would break up. It is drawn this wide instead, and paler.
float drawnWidth(float pen, float pixel) {
    return max(pen, 1.05 * pixel);
}

// How much of the ink's colour such a line has.
float inkStrength(float pen, float pixel) {
    return 0.35 + 0.65 * pen / drawnWidth(pen, pixel);
}

// A dab's outline, in metres. It starts as bold as a stroke's, and thins with distance.
float dabPenWidth(float pixel) {
    return max(0.0135, 0.6 * pixel);
}

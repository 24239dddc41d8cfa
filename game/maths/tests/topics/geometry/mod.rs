//! The solvers of the geometry strand.

solvers!(
    perimeter_and_area,
    circles,
    volume,
    angles_on_lines,
    angles_in_polygons,
    pythagoras,
    trigonometry,
    similar_shapes,
    transformations,
    drawing_transformations,
    angle_reasons,
    bearings,
);

//! The solvers of the ratio strand.

solvers!(ratios, units_and_scales, proportion, speed_and_density, interest, calculator_percentages);

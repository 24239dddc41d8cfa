//! The solvers of the data strand.

solvers!(averages, probability, reading_charts, venn_diagrams, two_way_tables, sample_spaces);

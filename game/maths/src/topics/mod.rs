//! The table of every topic that can be asked. A topic is one file, and one line here.

mod parts;

use crate::question::{Strand, Topic};
use serde::{de, Deserialize, Deserializer, Serialize, Serializer};
use std::str::FromStr;
use std::sync::LazyLock;

macro_rules! table {
    ($($folder:ident: $strand:ident { $($file:ident,)* })*) => {
        $(mod $folder { $(pub mod $file;)* })*

        const ROWS: &[(Strand, &crate::question::Row)] =
            &[$($((Strand::$strand, &$folder::$file::TOPIC),)*)*];
    };
}

// Each strand is in the order of teaching.
table! {
    number: Number {
        arithmetic,
        percentages,
        order_of_operations,
        powers,
        surds,
        place_value,
        decimals,
        factors_and_primes,
        equivalent_fractions,
        fractions_of_amounts,
        adding_fractions,
        multiplying_fractions,
        fractions_decimals_percentages,
        rounding,
        standard_form,
        number_lines,
        roots_and_reciprocals,
    }
    algebra: Algebra {
        polynomial_constant,
        linear_equation,
        logarithms,
        substitution,
        forming_expressions,
        expanding_and_factorising,
        sequences,
        coordinates,
        straight_line_graphs,
        equations_of_lines,
        changing_the_subject,
        inequalities,
        simultaneous_equations,
        factorising_quadratics,
        quadratics,
        fractional_solutions,
        plotting_graphs,
    }
    ratio: Ratio {
        ratios,
        units_and_scales,
        proportion,
        speed_and_density,
        interest,
        calculator_percentages,
    }
    geometry: Geometry {
        sine,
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
    }
    data: Data {
        averages,
        reading_charts,
        probability,
        venn_diagrams,
        two_way_tables,
        sample_spaces,
    }
}

static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let mut rows = ROWS.to_vec();
    rows.sort_by_key(|(_, row)| row.first_level.unwrap_or(u32::MAX));
    (0..).zip(rows).map(|(place, (strand, row))| Topic { place, strand, row }).collect()
});

impl Topic {
    /// The categories in order of arrival, and then the other topics by strand.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TOPICS.iter().copied()
    }

    pub fn categories() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|topic| topic.is_category())
    }
}

/// Arithmetic, which everyone can be asked.
impl Default for Topic {
    fn default() -> Self {
        TOPICS[0]
    }
}

/// Reads an id, exactly as it is stored.
impl FromStr for Topic {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let found = Self::all().chain([Self::PACK]).find(|topic| topic.id == id);
        found.ok_or_else(|| format!("{id:?} is not a topic"))
    }
}

impl Serialize for Topic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for Topic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

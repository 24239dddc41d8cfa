//! Questions on paper.

use classroom::worksheet::Worksheet;
use maths::learning::{Course, Selection};
use maths::question::Topic;
use std::collections::BTreeSet;

fn of_pack(title: &str, file: &str) -> Worksheet {
    Worksheet::new(
        title,
        &Course::new(
            Selection::default(),
            classroom::import::read(file.as_bytes(), &|_| true, 50).ok(),
        ),
        2,
        1,
    )
}

#[test]
fn a_packs_sheet_has_all_its_questions_once_whatever_their_levels() {
    let sheet = of_pack("", "One,1,,50\nTwo,2\nThree,3,,9\nFour,4");
    let prompts = sheet.questions().iter().map(|problem| problem.prompt.as_str());
    assert_eq!(Vec::from_iter(prompts), ["One", "Two", "Three", "Four"]);
    assert_eq!(sheet.html().matches("Three").count(), 1);
}

#[test]
fn answers_are_only_in_the_key_and_fractions_are_stacked() {
    let html = of_pack("", "question,answer,solution\nHalf of 5/8,5/16,Double the bottom.").html();
    let (sheet, key) = html.split_once("<section class=\"key\">").unwrap();
    assert!(sheet.contains("<span>5</span><i>/</i><span>8</span>"));
    for secret in ["<span>16</span>", "Double the bottom."] {
        assert!(key.contains(secret) && !sheet.contains(secret));
    }
}

#[test]
fn the_key_names_the_letter_of_a_shuffled_choice() {
    let rows: String = (0..12).map(|n| format!("Q{n}?,right,a,b\n")).collect();
    let sheet = of_pack("", &format!("Question,Answer,Wrong 1,Wrong 2\n{rows}"));
    let html = sheet.html();
    let offered = html.match_indices("</b><span>right").map(|(at, _)| &html[at - 1..at]);
    let keyed = html.match_indices(") right").map(|(at, _)| &html[at - 1..at]);
    let offered: Vec<&str> = offered.collect();
    assert_eq!(offered, Vec::from_iter(keyed));
    assert_eq!((offered.len(), BTreeSet::from_iter(&offered).len()), (12, 3));
}

#[test]
fn no_line_can_end_beside_an_equals_sign() {
    let html = of_pack("", "Find y when x = 2,5,Here y = 5").html();
    assert!(html.contains("when x\u{a0}=\u{a0}2") && html.contains("Here y\u{a0}=\u{a0}5"));
}

#[test]
fn a_teachers_text_stays_text() {
    let tag = "<script>(<x>)/2</script>";
    let cell = html_escape::encode_text(tag);
    let file = format!("Question,Answer,Wrong 1,Wrong 2,Solution\n{cell},{cell}a,{cell}b,,{cell}");
    let html = of_pack(&format!("</title>{tag}"), &file).html();
    assert!(!html.contains("<script") && !html.contains("<x>"));
    assert_eq!((html.matches("&lt;script&gt;").count(), html.matches("</title>").count()), (8, 1));
}

#[test]
fn every_topics_sheet_rises_through_the_tiers_with_its_diagrams() {
    for topic in Topic::all() {
        let course = Course::new(Selection::new([topic], 4), None);
        let sheet = Worksheet::new("", &course, 12, 7);
        let (problems, html) = (sheet.questions(), sheet.html());
        let tiers = problems.iter().map(|problem| problem.tier);
        assert_eq!(Vec::from_iter(tiers), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]);
        assert!((1..12).all(|last| !problems[..last].contains(&problems[last])));
        let diagrams = problems.iter().filter(|problem| problem.diagram.is_some()).count();
        assert_eq!(html.matches("<svg").count(), diagrams);
        assert!(!html.contains('¤'));
        assert_eq!(html, Worksheet::new("", &course, 12, 7).html());
    }
}

/// Each diagram of a topic's longest sheet: millimetres for each of its units, and its SVG.
fn printed(topic: &str) -> Vec<(f32, String)> {
    let course = Course::new(topic.parse().unwrap(), None);
    let html = Worksheet::new("", &course, Worksheet::LONGEST, 1).html();
    let diagram = |room: &str| {
        let svg = room.split_once("</svg>").filter(|(svg, _)| !svg.contains("</li>"))?.0;
        let millimetres: f32 = svg.split_once("mm")?.0.parse().ok()?;
        Some((millimetres / numbers(svg, " width=")[0], svg.to_owned()))
    };
    html.split("--diagram:").skip(1).filter_map(diagram).collect()
}

/// Those in the first attribute of that name.
fn numbers(svg: &str, attribute: &str) -> Vec<f32> {
    let value = svg.split_once(attribute).unwrap().1.split('"').nth(1).unwrap();
    value.split([' ', ',']).map(|it| it.parse().unwrap()).collect()
}

fn polylines(svg: &str) -> Vec<Vec<f32>> {
    svg.split("<polyline").skip(1).map(|it| numbers(it, "points=")).collect()
}

/// Each text, after its x and y.
fn labels(svg: &str) -> Vec<(f32, f32, &str)> {
    let texts = svg.split("<text").skip(1);
    texts
        .map(|it| {
            (numbers(it, " x=")[0], numbers(it, " y=")[0], it.split(['>', '<']).nth(1).unwrap())
        })
        .collect()
}

#[test]
fn four_quadrants_have_squares_of_six_millimetres_and_their_numbers_along_the_axes() {
    let mut grids = ["transformations", "straight-line-graphs"].map(printed).concat();
    grids.retain(|(_, svg)| svg.contains(">y</text>"));
    assert!(grids.len() > 200);
    for (scale, svg) in grids {
        // Two lines for each number from −6 to 6, and then the axes.
        let (lines, labels) = (polylines(&svg), labels(&svg));
        let (square, [x, y]) = (lines[2][0] - lines[0][0], [lines[27][0], lines[26][1]]);
        assert!((square * scale - 6.0).abs() < 0.3, "{}", square * scale);
        let numbers = labels.iter().filter(|it| it.2.ends_with(|c: char| c.is_ascii_digit()));
        assert!(numbers.clone().count() >= 9);
        for &(across, down, number) in numbers {
            let value: f32 = number.replace('−', "-").parse().unwrap();
            let is_at = |right: f32, up: f32| {
                (across - x - right * square).hypot(y - down - up * square) < 0.75 * square
            };
            assert!(is_at(value, 0.0) || is_at(0.0, value), "{number} in {svg}");
        }
    }
}

#[test]
fn a_shape_s_name_is_inside_it_or_a_caption_and_never_beside_a_corner() {
    let mut pairs = printed("transformations");
    pairs.retain(|(_, svg)| svg.contains("Triangle P has"));
    assert!(pairs.len() > 20);
    for (_, svg) in pairs {
        for (triangle, name) in polylines(&svg)[28..].iter().zip(["P", "Q"]) {
            let (x, y, _) = labels(&svg).into_iter().find(|it| it.2 == name).unwrap();
            let is_left = |at: usize| {
                let [from_x, from_y, to_x, to_y] = [0, 1, 2, 3].map(|it| triangle[at + it]);
                (to_x - from_x) * (y - from_y) > (to_y - from_y) * (x - from_x)
            };
            assert!(is_left(0) == is_left(2) && is_left(2) == is_left(4), "{svg}");
        }
    }
    let mut similar = printed("similar-shapes");
    similar.retain(|(_, svg)| svg.contains("B has base"));
    assert!(similar.len() > 20);
    for (_, svg) in similar {
        let captions: Vec<_> =
            labels(&svg).into_iter().filter(|it| it.2.contains(['A', 'B'])).collect();
        let [(left, _, "Shape A"), (right, _, "Shape B")] = captions[..] else { panic!("{svg}") };
        assert!(right - left > 64.0, "{svg}");
    }
}

//! A link says which of its parameters do nothing, and is played all the same.

use backrooms::host::launch::Launch;

fn check(query: &str) -> Result<Vec<String>, String> {
    Launch::from_link(&format!("index.html?{query}"))?.check(true)
}

#[test]
fn a_parameter_that_could_not_be_obeyed_is_named() {
    for (query, cause) in [
        ("no-math&categories=surds", "categories does nothing with no-math"),
        ("mode=emoji-dash&hardest=2", "hardest does nothing with mode"),
        ("daily&seed=4", "seed does nothing with daily"),
        ("daily&mode=key-hunt", "mode does nothing with daily"),
        ("homework=1&no-math&categories=surds&goal=2", "no-math does nothing with homework"),
    ] {
        assert!(check(query).unwrap()[0].starts_with(cause), "{query}");
    }
    assert!(check("daily&level=6").unwrap_err().starts_with("there is no level 6"));
}

#[test]
fn the_links_of_the_manual_are_played() {
    for query in [
        "seed=42&level=7&no-math",
        "mode=backrooms&level=30&no-math&seed=1&classic&scale=0.5",
        "mode=key-hunt&seed=7&level=3&no-guns",
        "categories=arithmetic,percentages&hardest=2&currency=gbp&no-math=0",
        "daily=2027-03-09&level=5&currency=eur",
        "homework=41&no-guns=1&title=Week+5&categories=adding-fractions&hardest=3&goal=20",
    ] {
        assert_eq!(check(query), Ok(vec![]), "{query}");
    }
}

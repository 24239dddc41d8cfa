use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([number, digit]) = seen.pieces("*#*what is the digit # worth?*") {
        assert_eq!(number.matches(digit).count(), 1);
        let alone = number.replace(|c: char| c != '.' && !digit.contains(c), "0");
        return Some(value(&alone).into());
    }
    if seen.says("Which statement") {
        return Some(seen.the_choice(|statement| holds(statement, &[])));
    }
    if let Some([fact, rest]) = seen.pieces("Use the fact that @. @") {
        assert!(holds(fact, &[]));
        return solve(&Seen { prompt: rest.into(), ..*seen });
    }
    super::worked_out(seen).or_else(|| super::extreme(seen)).or_else(|| {
        seen.by_formula(&[
            ("# identical beads weigh # g. How many grams does one weigh?", "b ÷ a"),
            ("One bead weighs # g. How many grams do # of them weigh?", "ab"),
            ("*marks at # °C and # °C.*halfway*", "(a + b)/2"),
            ("*halfway between # and #*", "(a + b)/2"),
            ("*area of # m² and is # m wide. How long*", "a ÷ b"),
            ("*is # m by # m. What is its area*", "ab"),
        ])
    })
}

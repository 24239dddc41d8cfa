use crate::solver::{codes, numbers};
use crate::{assert_fits, lessons};
use maths::learning::Learner;
use maths::number::Hint;
use maths::question::Verdict;
use rules::challenges::Vault;

#[test]
fn any_two_clues_fix_the_code() {
    lessons(&["linear-equation"], 8, |lesson| {
        let mut vault = Vault::new(lesson, 0).unwrap();
        let clues: Vec<String> = std::iter::from_fn(|| vault.find_clue()).collect();
        assert_eq!((clues.len(), &clues), (Vault::MOST_CLUES, &vault.clues()));
        let allowed: Vec<_> = clues.iter().map(|clue| codes(&[clue])).collect();
        for (i, one) in allowed.iter().enumerate() {
            assert_fits(&clues[i], 20, 1);
            for other in &allowed[..i] {
                let both: Vec<i64> = one.iter().copied().filter(|c| other.contains(c)).collect();
                assert_eq!(both, [vault.question().unwrap().key.whole().unwrap()], "{clues:?}");
            }
        }
    });
}

#[test]
fn the_dialog_asks_enough_and_every_line_of_its_solution_is_true() {
    lessons(&["arithmetic", "linear-equation"], 12, |lesson| {
        let mut vault = Vault::new(lesson, 0).unwrap();
        vault.find_clue();
        for _ in 0..3 {
            vault.find_clue();
            let question = vault.question().unwrap();
            assert_fits(&question.prompt, 44, 3);
            assert_fits(&question.solution, 44, 4);
            assert_eq!(
                codes(&question.prompt.lines().take(2).collect::<Vec<_>>()),
                [question.key.whole().unwrap()]
            );
            let (steps, last) = question.solution.rsplit_once('\n').unwrap();
            let steps = steps.lines().filter(|line| line.contains('='));
            let steps: Vec<&str> = steps.flat_map(|line| line.split(", so ")).collect();
            assert_eq!(
                [codes(&steps), numbers(last)],
                [[question.key.whole().unwrap()]; 2],
                "{steps:?}"
            );
        }
    });
}

#[test]
fn a_wrong_answer_changes_the_code_and_keeps_the_clues() {
    lessons(&["arithmetic"], 10, |lesson| {
        let (mut vault, mut learner) = (Vault::new(lesson, 0).unwrap(), Learner::default());
        vault.find_clue();
        assert_eq!(vault.answer("12", 1.0, &mut learner), None);
        vault.find_clue();
        assert_eq!(vault.answer("", 1.0, &mut learner), Some(Verdict::Hint(Hint::Empty)));
        let old = vault.question().unwrap().key.whole().unwrap();
        let swapped = format!("{}{}", old % 10, old / 10);
        let verdict = vault.answer(&swapped, 1.0, &mut learner);
        assert!(matches!(verdict, Some(Verdict::Wrong(_))));
        assert!(learner
            .mistakes()
            .all(|it| it.slip.is_some() && it.asker == maths::learning::Asker::Vault));
        let new = codes(&[&vault.clues()[0], &vault.clues()[1]])[0];
        assert_ne!(new, old);
        assert_eq!(vault.answer(&new.to_string(), 1.0, &mut learner), Some(Verdict::Right));
        assert_eq!((learner.answers().len(), learner.mistakes().count()), (2, 1));
    });
}

use crate::frame::*;

fn is_prime(number: i64) -> bool {
    number > 1 && (2..number).all(|factor| number % factor != 0)
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let n: Vec<i64> = numbers_in(&seen.prompt).iter().filter_map(|n| n.integer()).collect();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| seen.says(phrase));
    let integer = |text: &str| value(text).integer().unwrap();
    let answer = match n[..] {
        [a] if says(&["a factor of", "equal teams"]) => {
            return Some(seen.the_choice(|choice| a % integer(choice) == 0));
        }
        [low, high] if says(&["is prime?"]) => {
            assert!(seen.choices.iter().all(|choice| (low..=high).contains(&integer(choice))));
            return Some(seen.the_choice(|choice| is_prime(integer(choice))));
        }
        [a] if says(&["product of its prime factors"]) => {
            let prime = |power: &str| is_prime(numbers_in(power)[0].integer().unwrap());
            return Some(seen.the_choice(|c| integer(c) == a && c.split(" × ").all(prime)));
        }
        [a] if says(&["How many factors", "equal rows"]) => {
            (1..=a).filter(|factor| a % factor == 0).count() as i64
        }
        [a] if says(&["make a square"]) => (1..).find(|k| (a * k).isqrt().pow(2) == a * k)?,
        [a, b] if says(&["highest common factor", "greatest possible length"]) => {
            (1..=a).rfind(|factor| a % factor == 0 && b % factor == 0)?
        }
        [a, b] if says(&["lowest common multiple", "next flash together"]) => {
            (1..).map(|times| a * times).find(|multiple| multiple % b == 0)?
        }
        _ => return None,
    };
    Some(whole(answer).into())
}

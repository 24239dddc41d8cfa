//! Makes up a class's codes, for trying the desk: one line for each `NAME:RIGHT:WRONG`.
//!
//! `cargo run -p backrooms-classroom --example class -- LINK Ada:20:1 Bo:12:4`

#[path = "../tests/homework/pupil.rs"]
mod pupil;

use classroom::homework::Homework;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let homework = Homework::from_link(&arguments.next().unwrap_or_default())?;
    for (work, argument) in (1..).zip(arguments) {
        let [wrong, right, name] = argument.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err(format!("{argument:?} is not NAME:RIGHT:WRONG").into());
        };
        let learner = pupil::does(&homework, work, right.parse()?, wrong.parse()?);
        println!("{}", homework.code(name, work, &learner, 600.0)?);
    }
    Ok(())
}

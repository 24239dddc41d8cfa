//! The scholar bot at a homework, for the tests and for the benchmark that tries every topic.

use backrooms::autoplay::{Autoplayer, BotSkill, Habits, HomeworkReport, LevelEnd};
use backrooms::autoplay::{Playthrough, Style};
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;
use classroom::homework::Homework;

pub const GOAL: u32 = 20;

pub fn link(serial: u32, topics: &str, no_entities: bool) -> String {
    let no_entities = u8::from(no_entities);
    format!("?homework={serial}&no-entities={no_entities}&categories={topics}&goal={GOAL}")
}

pub fn launch(link: &str) -> Launch {
    Launch::from_link(link).expect("the link is whole")
}

/// Plays as far as the goal. The error says what went wrong, or what the teacher's table has wrong.
pub fn does(
    game: &mut Headless,
    link: &str,
    per_cent_right: u32,
) -> Result<HomeworkReport, String> {
    game.ui_interval = 30;
    while let Some(intents) = game.session().intents_to_begin_homework() {
        game.step(intents);
    }
    let skill = BotSkill::new(Some(Style::Scholar), per_cent_right, 0.0, game.play().run.seed);
    let bot = Autoplayer::with_skill(Habits::default(), skill, game.play());
    let mut played = Playthrough::new(Box::new(bot), true);
    loop {
        match played.review(game.session()).map(|(level, _)| level) {
            Some(level) if level.outcome == LevelEnd::Done => break,
            Some(level) if level.outcome != LevelEnd::Escaped => return Err(format!("{level:?}")),
            _ => {}
        }
        let intents = played.intents(game.session());
        game.step(intents);
    }
    let report = game.session().homework_report().ok_or("no report")?;
    let set = Homework::from_link(link).map_err(|error| error.to_string())?;
    let class = set.mark(report.code.as_deref().ok_or("no code")?).map_err(|it| it.to_string())?;
    let log = Vec::from_iter(game.play().run.learner.counted());
    let done = (log.iter().filter(|it| it.right).count() as u32, log.len() as u32);
    let marked = Vec::from_iter(class.pupils.iter().map(|it| (it.right, it.asked)));
    if marked != [done] || done.0 < GOAL || !class.problems.is_empty() {
        return Err(format!("the table has {marked:?} of {done:?}, and {:?}", class.problems));
    }
    let was_missed = |question| log.iter().any(|it| !it.right && it.is_to(question));
    match class.missed.iter().find(|it| !was_missed(&it.question)) {
        Some(stray) => Err(format!("{:?} is shown as missed, but was not", stray.prompt)),
        None => Ok(report),
    }
}

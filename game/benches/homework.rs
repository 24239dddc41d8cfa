//! `cargo bench --bench homework [TOPIC...]`: the scholar bot does a homework on each topic, with
//! entities and without. It fails unless each is done, is marked rightly, and has 4 in 10 of its
//! answers made in the world.

use backrooms::data::{Files, Loader};
use backrooms::{host::headless::Headless, Game};
use maths::question::Topic;
use std::process::ExitCode;

#[path = "../tests/play/homework/bot.rs"]
mod bot;

/// So that there are misses for the table to count.
const PER_CENT_RIGHT: u32 = 90;

fn main() -> ExitCode {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |topic: &Topic| named.is_empty() || named.iter().any(|it| it == topic.id);
    let (mut shares, mut failures) = (Vec::new(), 0);
    let files = Files::read_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref());
    let mut loader = Loader::new(files.expect("the data can be read"), None);
    for (serial, topic) in (1..).zip(Topic::all()).filter(|(_, topic)| is_wanted(topic)) {
        for no_entities in [false, true] {
            let link = bot::link(serial, topic.id, no_entities);
            let game = Headless::of(Game::of(loader, bot::launch(&link)));
            let mut game = game.expect("the data has no faults");
            game.go_unseen();
            let done = bot::does(&mut game, &link, PER_CENT_RIGHT);
            loader = std::mem::take(&mut game.game().loader);
            let share = done.as_ref().map_or(0, |it| 100 * it.in_world / it.asked);
            let told = done.map_or_else(
                |fault| fault,
                |it| format!("{} of {} in the world", it.in_world, it.asked),
            );
            println!("{} {link}: {told}", if share < 40 { "FAILED" } else { "ok" });
            failures += u32::from(share < 40);
            shares.push(share);
        }
    }
    shares.sort_unstable();
    let (Some(least), Some(median)) = (shares.first(), shares.get(shares.len() / 2)) else {
        println!("none of those is a topic's id");
        return ExitCode::FAILURE;
    };
    println!(
        "{} homeworks, {failures} failed; in the world: least {least} %, median {median} %",
        shares.len()
    );
    ExitCode::from(u8::from(failures > 0))
}

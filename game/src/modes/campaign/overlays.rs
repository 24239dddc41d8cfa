//! The overlays for a pause, a game over and the escape.

use super::caught::Caught;
use super::report::Report;
use super::Command;
use crate::modes::Request;
use crate::screens::{Binder, Buttons, Phrase, Screen, Show, Widget};
use crate::world::play::Play;
use fyrox::gui::UserInterface;
use rules::progress::{Checkpoint, Daily, DailyResult};

#[derive(Default)]
pub struct Overlays {
    /// The text on each that sums up the run.
    summaries: Vec<Widget>,
    reports: Vec<Report>,
    /// What is shown only once a question has been answered.
    results: Vec<Widget>,
    /// The buttons that copy a daily descent's result, each with the one whose place it takes.
    shares: Vec<[Widget; 2]>,
    caught: Option<Caught>,
    /// The escape's heading and message, and those that end a review in their places.
    endings: Vec<[Widget; 2]>,
    next_review: Option<Phrase>,
}

impl Overlays {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        let new_run = ("NewRun", Command::NewRun);
        let resume = ("Resume", Command::Show(Screen::Playing));
        let [settings, guide] = [Request::Settings, Request::Guide].map(Command::Ask);
        let files: [(_, &'static [Screen], &[_]); 3] = [
            ("pause", &[Screen::Paused], &[resume, ("Settings", settings), ("Guide", guide)]),
            ("game_over", &[Screen::GameOver], &[new_run, ("Retry", Command::Retry)]),
            ("escape", &[Screen::Escaped], &[new_run]),
        ];
        let mut overlays = Self::default();
        for (file, screens, own) in files {
            binder.open(file, screens);
            for &(name, command) in own {
                buttons.add(binder, name, command);
            }
            buttons.add(binder, "ToTitle", Command::Ask(Request::Title));
            buttons.add(binder, "Mistakes", Command::Show(Screen::Mistakes));
            overlays.summaries.push(binder.text("Summary"));
            if screens == [Screen::GameOver] {
                overlays.caught = Some(Caught::bind(binder));
            } else if screens == [Screen::Escaped] {
                let pair = |name| ["", "Review"].map(|own| binder.any(&format!("{own}{name}")));
                overlays.endings = ["Heading", "Message"].map(pair).into();
                overlays.next_review = Some(Phrase::bind(binder, "ReviewMessage"));
            }
            if screens != [Screen::Paused] {
                buttons.add(binder, "SaveReport", Command::SaveReport);
                overlays.results.push(binder.any("Results"));
                overlays.reports.push(Report::bind(binder));
                let share = buttons.add(binder, "Share", Command::Share);
                overlays.shares.push([share, binder.any("NewRun")]);
            }
        }
        overlays
    }

    pub fn write(
        &self,
        ui: &UserInterface,
        play: &Play,
        saved: &Checkpoint,
        result: Option<DailyResult>,
        next_review: Option<String>,
    ) {
        self.caught.iter().for_each(|caught| caught.write(ui, play));
        let daily = saved.daily.zip(result);
        let (run, tally) = (&play.run, play.run.tally);
        let name = play.content.level(run.level).map_or("", |level| &level.name);
        let seconds = tally.seconds as u64;
        let mut lines = vec![
            match saved.daily.map(Daily::new) {
                Some(daily) => format!("Daily {} / 5: {name}", daily.place(run.level)),
                None if next_review.is_some() => format!("Review: {name}"),
                None if play.homework.is_some() => format!("Homework, level {}: {name}", run.level),
                None => format!("Level {} / {}: {name}", run.level, play.content.last_level()),
            },
            format!(
                "Time {}:{:02} · Chests {} · Kills {}",
                seconds / 60,
                seconds % 60,
                tally.chests,
                tally.kills
            ),
        ];
        let asked = tally.asked();
        lines.extend(run.maths.then(|| format!("Right answers {} of {asked}", tally.right)));
        lines.push(match daily {
            Some((date, result)) if saved.practice => {
                format!("Practice of {date} · Score {}", result.score)
            }
            Some((date, result)) => format!("Daily {date} · Score {}", result.score),
            None => format!("Seed {}", run.seed),
        });
        let perks: Vec<&str> =
            run.perks.iter().map(|&perk| play.perk(perk).name.as_str()).collect();
        lines.extend((!perks.is_empty()).then(|| format!("Perks: {}", perks.join(", "))));
        for &[share, new_run] in &self.shares {
            ui.show(share, daily.is_some());
            ui.show(new_run, daily.is_none() && next_review.is_none());
        }
        for (&[usual, reviewed], is_heading) in self.endings.iter().zip([true, false]) {
            // The usual message tells of the campaign's last door.
            ui.show(usual, next_review.is_none() && (is_heading || saved.race.is_none()));
            ui.show(reviewed, next_review.is_some());
        }
        if let Some((phrase, next)) = self.next_review.as_ref().zip(next_review) {
            phrase.show(ui, &[("next", &next)]);
        }
        let text = play.content.reword(&lines.join("\n"));
        self.summaries.iter().for_each(|&summary| ui.write(summary, &text));
        let answered = !run.learner.answers().is_empty();
        self.results.iter().for_each(|&results| ui.show(results, answered));
    }

    /// A bar's length follows from the layout, so this is called while an ending is up.
    pub fn draw_bars(&self, ui: &UserInterface, play: &Play) {
        let scores = play.run.learner.scores();
        self.reports.iter().for_each(|report| report.write(ui, &scores));
    }
}

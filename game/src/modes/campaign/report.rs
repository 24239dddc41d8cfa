//! Accuracy and time by topic, as bars.

use crate::base::prelude::*;
use crate::screens::{Binder, Show, Widget};
use maths::learning::TopicScore;
use maths::question::Topic;

/// Seconds that fill a time bar, unless a topic took longer.
const FULL_TIME: f32 = 20.0;

struct Row {
    frame: Widget,
    topic: Widget,
    right_bar: Widget,
    right: Widget,
    time_bar: Widget,
    time: Widget,
}

pub struct Report(Vec<Row>);

impl Report {
    pub fn bind(binder: &mut Binder) -> Self {
        let row = |binder: &mut Binder, number: usize| Row {
            frame: binder.any(&format!("Row{number}")),
            topic: binder.text(&format!("Topic{number}")),
            right_bar: binder.any(&format!("RightBar{number}")),
            right: binder.text(&format!("Right{number}")),
            time_bar: binder.any(&format!("TimeBar{number}")),
            time: binder.text(&format!("Time{number}")),
        };
        // One for each category, and one for a teacher's pack.
        Self(binder.list("Row", Topic::categories().count() + 1, row))
    }

    pub fn write(&self, ui: &UserInterface, tallies: &[TopicScore]) {
        let lines = lines(tallies, self.0.len());
        let slowest = lines.iter().map(|line| line.seconds).fold(FULL_TIME, f32::max);
        for (index, row) in self.0.iter().enumerate() {
            ui.show(row.frame, index < lines.len());
            if let Some(Line { name, right, helped, asked, seconds }) = lines.get(index) {
                let note = if *helped > 0 { format!(" ({helped} helped)") } else { String::new() };
                ui.write(row.topic, &format!("{name}{note}"));
                ui.write(row.right, &format!("{right} of {asked}"));
                ui.fill(row.right_bar, *right as f32 / *asked as f32);
                ui.write(row.time, &format!("{seconds:.0} s"));
                ui.fill(row.time_bar, seconds / slowest);
            }
        }
    }
}

struct Line {
    name: String,
    right: u32,
    helped: u32,
    asked: u32,
    seconds: f32,
}

/// A line for each topic. If there are too many, those that went worst, and one for the rest.
fn lines(tallies: &[TopicScore], most: usize) -> Vec<Line> {
    let line = |&TopicScore { topic, right, helped, asked, seconds }: &TopicScore| Line {
        name: topic.name.into(),
        right,
        helped,
        asked,
        seconds,
    };
    let mut lines: Vec<Line> = tallies.iter().map(line).collect();
    if lines.len() > most {
        lines.sort_by_key(|line| u64::from(line.right) * 1000 / u64::from(line.asked));
        let rest = lines.split_off(most - 1);
        let asked = rest.iter().map(|line| line.asked).sum();
        lines.push(Line {
            name: format!("{} other topics", rest.len()),
            right: rest.iter().map(|line| line.right).sum(),
            helped: rest.iter().map(|line| line.helped).sum(),
            asked,
            seconds: rest.iter().map(|line| line.seconds * line.asked as f32).sum::<f32>()
                / asked as f32,
        });
    }
    lines
}

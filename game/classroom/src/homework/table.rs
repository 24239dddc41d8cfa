//! A class's table, for a spreadsheet.

use super::class::{Class, Pupil};
use maths::learning::report::{table, text};

const HEADER: [&str; 6] = ["Name", "Right", "Asked", "Percent right", "Goal reached", "Minutes"];

impl Class {
    /// A row for each pupil. Right and asked have a column each, as `3/4` would become a date.
    pub fn to_csv(&self) -> Vec<u8> {
        let topics = self
            .topics
            .iter()
            .flat_map(|it| ["right", "asked"].map(|part| format!("{} {part}", it.name)));
        let helped = self.topics.iter().map(|it| format!("{} helped", it.name));
        let header = HEADER.map(String::from).into_iter().chain(topics);
        let header = header.chain(["Helped".into()]).chain(helped).collect();
        table([header].into_iter().chain(self.pupils.iter().map(row)))
    }
}

fn row(pupil: &Pupil) -> Vec<String> {
    let Pupil { right, asked, minutes, .. } = pupil;
    let percent = (*asked > 0).then(|| (100.0 * f64::from(*right) / f64::from(*asked)).round());
    let mut row = vec![
        // Where cells are parted by semicolons, a name could hide a formula behind one.
        pupil.name.split(';').map(text).collect::<Vec<_>>().join(";"),
        right.to_string(),
        asked.to_string(),
        percent.map(|percent| percent.to_string()).unwrap_or_default(),
        if pupil.reached_goal { "yes" } else { "no" }.into(),
        minutes.to_string(),
    ];
    row.extend(pupil.by_topic.iter().flat_map(|it| [it.right, it.asked].map(|it| it.to_string())));
    row.push(pupil.helped.to_string());
    row.extend(pupil.by_topic.iter().map(|it| it.helped.to_string()));
    row
}

//! Two windows on one storage, through random new runs, links, answers, wins and closes: nothing
//! is dropped or rolled back, and each run keeps its own questions.

use crate::learning::pack;
use crate::rig::{content, Rig};
use crate::saving::saved_runs;
use backrooms::{host::launch::Launch, input::settings::Settings, screens::Screen};
use maths::learning::Course;
use rules::player::reach::Kind;
use rules::profile::{Memory, Profile, Storage};
use rules::seed::{stream, Choose, Concern, Stream};
use std::{cell::Cell, collections::BTreeMap, rc::Rc};

/// It refuses writes while the flag is set.
#[derive(Clone, Default)]
struct Disk(Memory, Rc<Cell<bool>>);

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name)
    }
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if self.1.get() {
            Err("it is full".into())
        } else {
            self.0.write(name, bytes)
        }
    }
    fn names(&self) -> Vec<String> {
        self.0.names()
    }
    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name)
    }
}

/// What has been done in a run, in either window.
#[derive(Debug)]
struct Known {
    course: Course,
    level: u32,
    answers: usize,
    escaped: bool,
}

struct Window {
    rig: Rig,
    /// What its address asks.
    link: Option<Course>,
}

#[derive(Default)]
struct Story {
    disk: Disk,
    /// By seed, which each run draws for itself.
    runs: BTreeMap<u64, Known>,
    /// The first window turns the music down, and the second the effects.
    quietened: [i32; 2],
}

impl Story {
    fn open(&mut self, rng: &mut Stream) -> Window {
        let plain = Launch { luck: Some(rng.index(1 << 30) as u64), ..Launch::default() };
        let launch = match rng.index(7) {
            0 => Launch { pack: Some(pack("1 + 1,2\n2 + 2,4")), ..plain },
            1 => Launch { pack: Some(pack("3 + 3,6")), ..plain },
            2 => {
                Launch { topics: Some(vec!["powers".parse().unwrap()]), hardest: Some(2), ..plain }
            }
            3 => Launch { level: Some(content().last_level()), ..plain },
            _ => plain,
        };
        let is_link = launch.pack.is_some() || launch.topics.is_some();
        let mut rig = Rig::stored(&self.disk, launch);
        Window { link: is_link.then(|| rig.play().course.clone()), rig }
    }

    fn note(&mut self, rig: &mut Rig) {
        let (screen, play) = (rig.screen(), rig.play());
        if screen == Screen::Title {
            return;
        }
        let first = Known { course: play.course.clone(), level: 0, answers: 0, escaped: false };
        let known = self.runs.entry(play.run.seed).or_insert(first);
        assert_eq!(known.course, play.course);
        known.level = known.level.max(play.run.level);
        known.escaped |= screen == Screen::Escaped;
    }

    fn act(&mut self, side: usize, window: &mut Window, rng: &mut Stream) -> &'static str {
        let rig = &mut window.rig;
        let has_chest = rig
            .play()
            .world
            .locks
            .iter()
            .any(|it| it.usable.kind == Kind::Chest && it.height < 0.1);
        let answer = |story: &mut Self, rig: &mut Rig| {
            rig.clear();
            story.runs.get_mut(&rig.play().run.seed).unwrap().answers += 1;
        };
        match (rig.screen(), rng.index(8)) {
            (_, 0) => {
                *window = self.open(rng);
                "reload"
            }
            (Screen::Title, 1 | 2) if rig.shows("Earlier") => {
                rig.click("Earlier");
                let rows = ["Play1", "Play2", "Play3", "Report1", "Report2"];
                let rows: Vec<_> = rows.into_iter().filter(|row| rig.shows(row)).collect();
                rig.click(rng.pick(&rows).unwrap());
                "choose"
            }
            (Screen::Title, choice) => {
                let button = if choice > 3 && rig.shows("Continue") { "Continue" } else { "Enter" };
                rig.click(button);
                assert!(window.link.as_ref().is_none_or(|link| *link == rig.play().course));
                button
            }
            (Screen::Playing, 1..=3) if has_chest => {
                let off = rng.index(2) as i64;
                answer(self, rig);
                rig.answer(Kind::Chest, off);
                if off != 0 {
                    rig.pass_the_lesson();
                }
                "answer"
            }
            (Screen::Playing, 4 | 5) => {
                answer(self, rig);
                rig.go_down_a_level();
                if rig.screen() == Screen::Escaped {
                    "win"
                } else {
                    "level"
                }
            }
            (Screen::Playing, 6) if self.quietened[side] < 100 => {
                crate::settings::choose(rig, "Sound", &[["Less2", "Less3"][side]]);
                self.quietened[side] += 10;
                "setting"
            }
            _ => {
                rig.wait(1.1);
                rig.escape();
                if rig.screen() == Screen::Paused {
                    rig.click("ToTitle");
                }
                "leave"
            }
        }
    }

    fn check(&self) {
        let mut profile = Profile::new(self.disk.clone());
        let (saves, settings) = (saved_runs(&self.disk), profile.load::<Settings>());
        assert_eq!([100 - settings.music, 100 - settings.effects], self.quietened);
        assert_eq!((saves.len(), settings.selection), (self.runs.len(), Default::default()));
        for run in saves {
            let (known, answers) = (&self.runs[&run.seed], run.learner.answers().len());
            assert_eq!(
                (run.level, answers, run.escaped),
                (known.level, known.answers, known.escaped)
            );
            assert_eq!((run.tally.right + run.tally.wrong) as usize, answers);
            assert_eq!(Course::new(run.selection.unwrap(), run.pack), known.course);
        }
    }
}

#[test]
fn nothing_is_lost_and_each_run_keeps_its_questions() {
    let mut done = BTreeMap::<_, u32>::new();
    for seed in 0..4 {
        let (mut story, mut rng) = (Story::default(), stream(seed, 0, Concern::Effects));
        let mut windows = [(); 2].map(|()| story.open(&mut rng));
        windows.iter_mut().for_each(|window| story.note(&mut window.rig));
        for _ in 0..50 {
            let side = rng.index(2);
            *done.entry(story.act(side, &mut windows[side], &mut rng)).or_default() += 1;
            story.note(&mut windows[side].rig);
            story.check();
        }
    }
    for deed in
        ["reload", "choose", "Continue", "Enter", "answer", "level", "win", "setting", "leave"]
    {
        assert!(done.get(deed) > Some(&1), "{done:?}");
    }
}

#[test]
fn a_save_that_failed_is_tried_again_and_joins_what_was_saved_meanwhile() {
    let disk = Disk::default();
    let mut first = Rig::stored(&disk, crate::rig::launch(3, 1));
    let mut second = Rig::stored(&disk, Launch::default());
    second.click("Continue");
    for (rig, full) in [(&mut first, true), (&mut second, false)] {
        disk.1.set(full);
        rig.clear();
        if full {
            rig.answer(Kind::Chest, 0)
        } else {
            rig.go_down_a_level()
        }
    }
    first.wait(5.1);
    let run = saved_runs(&disk).remove(0);
    assert_eq!((run.level, run.learner.answers().len()), (2, 2));
}

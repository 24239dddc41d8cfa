//! The level that the front tab belongs to: its plan in a panel, and for a level or a theme, the
//! level itself in the viewport.

mod camera;
mod landmarks;
mod panel;
mod plan;
mod subject;
mod viewport;

use crate::game_data::{Draft, GameData};
use crate::{playing::Playing, tab::Tab};
use backrooms::data::Loader;
use backrooms::world::prelude::*;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::message::UiMessage;
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor, Message};
use landmarks::Survey;
use panel::{Panel, Request};
use std::time::{Duration, Instant};
use subject::{Choice, Subject};
use viewport::Viewport;

/// How long a tab must be left alone before it is loaded, so that a drag is one change.
const QUIET: Duration = Duration::from_millis(200);

pub struct Preview {
    panel: Panel,
    viewport: Viewport,
    /// The last load that had no fault, with the path of its draft, unless the viewport has it.
    loader: Option<(Loader, Option<String>)>,
    subject: Subject,
    /// With none, it is yet to be chosen for the subject.
    choice: Option<Choice>,
    /// The level that was chosen for the subject, which a change to the data may move.
    home: u32,
    seed: u64,
    /// What the panel and the viewport show.
    shown: Option<(Choice, Survey)>,
    is_stale: bool,
    edited: Option<Instant>,
}

impl Preview {
    pub fn new(editor: &mut Editor) -> Self {
        Self {
            panel: Panel::new(&mut editor.engine.user_interfaces.first_mut().build_ctx()),
            viewport: Viewport::default(),
            loader: None,
            subject: Subject::default(),
            choice: None,
            home: 1,
            seed: 1,
            shown: None,
            is_stale: true,
            edited: None,
        }
    }

    /// Has the game load the front tab as it stands, if the viewport is to show it. Only so is a
    /// theme that no level has yet checked.
    fn hand_over_draft(&self, editor: &mut Editor) {
        let is_edited = editor.scenes.current_scene_entry_ref().has_unsaved_changes;
        let is_used =
            GameData::of(editor).campaign.as_ref().is_none_or(|it| self.subject.is_used(it));
        let draft = self.subject.in_viewport().filter(|_| is_edited || !is_used).and_then(|path| {
            let entry = editor.scenes.current_scene_entry_ref();
            let scene = entry.controller.downcast_ref::<GameScene>()?;
            let mut visitor = Visitor::new();
            scene.make_purified_scene(&mut editor.engine).save("Scene", &mut visitor).ok()?;
            Some(Draft { path: path.into(), text: visitor.save_ascii_to_string() })
        });
        editor.plugins.get_mut::<GameData>().set_draft(draft);
    }

    fn show(&mut self, editor: &mut Editor) {
        let Some(campaign) = &GameData::of(editor).campaign else {
            return self
                .panel
                .say("A level shows here once the data has loaded with no fault.", editor);
        };
        let first = self.subject.choose(campaign, self.seed);
        self.choice.take_if(|_| self.home != first.level);
        self.home = first.level;
        let choice = *self.choice.get_or_insert(first);
        let is_used = self.subject.is_used(campaign);
        self.loader = self.loader.take().or(self.viewport.clear());
        let survey = match self.subject.in_viewport() {
            None => Survey::new(campaign, choice),
            Some(path) => {
                match self.loader.take_if(|it| is_used || it.1.as_deref() == Some(path)) {
                    Some((loader, _)) => self.viewport.show(editor, loader, path, choice),
                    None => Err("It shows here once it has loaded with no fault.".into()),
                }
            }
        };
        let before = self.shown.take();
        match survey {
            Ok(survey) => {
                self.panel.show(choice, &survey, &self.subject, editor);
                if self.subject.in_viewport().is_some()
                    && before.as_ref().is_none_or(|it| it.0 != choice)
                {
                    let is_above = before.is_some_and(|(_, it)| camera::is_above(editor, &it));
                    camera::put(
                        editor,
                        if is_above { survey.overview() } else { survey.start_view() },
                    );
                }
                self.shown = Some((choice, survey));
            }
            Err(problem) => self.panel.say(&problem, editor),
        }
    }

    fn play(&self, editor: &mut Editor) {
        let Some(path) = editor.scenes.current_scene_entry_ref().path.clone() else { return };
        let arguments = match &self.shown {
            Some((choice, survey)) => self.subject.arguments(*choice, survey, camera::eye(editor)),
            None => None,
        };
        let alone = || vec!["--override-scene".into(), path.to_string_lossy().into_owned()];
        Playing::play_with(editor, arguments.unwrap_or_else(alone));
    }

    fn act(&mut self, request: Request, editor: &mut Editor) {
        let survey = self.shown.as_ref().map(|(_, survey)| survey);
        let in_viewport = survey.filter(|_| self.subject.in_viewport().is_some());
        match request {
            Request::Play => self.play(editor),
            Request::Level(level) => {
                let level = self.subject.select_level(level, editor);
                self.change(Choice { level, seed: self.seed });
            }
            Request::Seed(seed) => {
                self.seed =
                    seed.unwrap_or(self.choice.map_or(self.seed, |it| it.seed).wrapping_add(1));
                self.choice.inspect(|&it| self.change(Choice { seed: self.seed, ..it }));
            }
            Request::Above => in_viewport.into_iter().for_each(|survey| {
                let is_above = camera::is_above(editor, survey);
                camera::put(editor, if is_above { survey.start_view() } else { survey.overview() });
            }),
            Request::GoTo(at) => {
                let eye = in_viewport.zip(camera::eye(editor));
                eye.and_then(|(survey, eye)| survey.view_near(at, eye))
                    .inspect(|&to| camera::put(editor, to));
            }
        }
    }

    fn change(&mut self, choice: Choice) {
        self.is_stale |= self.choice.replace(choice) != Some(choice);
    }
}

impl EditorPlugin for Preview {
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.subject = Tab::of(editor).map(Subject::of).unwrap_or_default();
        (self.choice, self.home, self.shown, self.is_stale) = (None, 1, None, true);
        self.hand_over_draft(editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::DoCommand(command) if !command.is_significant() => {}
            Message::DoCommand(_)
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::SaveScene { .. } => self.edited = Some(Instant::now()),
            Message::SelectionChanged { .. } => {
                let level = Tab::of(editor).and_then(|tab| self.subject.selected_level(tab));
                level.inspect(|&level| self.change(Choice { level, seed: self.seed }));
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(request) = self.panel.hear(message, editor.engine.user_interfaces.first()) {
            self.act(request, editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.edited.take_if(|when| when.elapsed() > QUIET).is_some() {
            // It may have been saved under another name.
            self.subject = Tab::of(editor).map(Subject::of).unwrap_or_default();
            self.hand_over_draft(editor);
        }
        if let Some(fresh) = editor.plugins.get_mut::<GameData>().fresh.take() {
            (self.loader, self.is_stale) = (Some(fresh), true);
            self.choice.take_if(|_| self.subject.follows_its_level());
            self.hand_over_draft(editor);
        }
        if std::mem::take(&mut self.is_stale) {
            self.show(editor);
        }
        let eye = camera::eye(editor).filter(|_| self.subject.in_viewport().is_some());
        let survey = self.shown.as_ref().map(|(_, survey)| survey);
        self.panel.update(survey, eye, editor.engine.user_interfaces.first_mut());
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.edited.is_some() || self.is_stale
    }
}

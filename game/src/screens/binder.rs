//! Opening a layout file, and finding its widgets by name.

use super::layouts::{outlines, Layout, Layouts};
use super::show::flatten;
use super::style::Style;
use super::{Page, Screen, Widget};
use crate::base::can_draw;
use crate::base::ModeName;
use crate::data::Loaded;
use crate::files::Fault;
use crate::world::prelude::*;

pub struct Binder<'a> {
    pub ui: &'a mut UserInterface,
    pub data: &'a Loaded,
    /// The mode whose layouts are being opened.
    pub(crate) owner: Option<ModeName>,
    /// The layout that was opened last.
    pub(super) layout: String,
    pub(crate) root: Widget,
    pub(super) layouts: Layouts,
    /// How many of the layouts an earlier binder opened.
    earlier: usize,
    style: Style,
    /// Any of these stops the game from starting, and is printed by `backrooms check`.
    pub faults: Vec<Fault>,
}

impl<'a> Binder<'a> {
    pub fn new(ui: &'a mut UserInterface, data: &'a Loaded) -> Self {
        Self::adding_to(Layouts::default(), ui, data)
    }

    /// What this one opens goes under the `layouts`.
    pub(crate) fn adding_to(layouts: Layouts, ui: &'a mut UserInterface, data: &'a Loaded) -> Self {
        let (owner, layout, root, faults) = Default::default();
        let (earlier, style) = (layouts.all.len(), Style::read(data));
        Self { ui, data, owner, layout, root, layouts, earlier, faults, style }
    }

    /// Copies `data/ui/<name>.ui` into the game's UI, over those opened before it. It is scaled to
    /// the window, and shown while one of `screens` is up.
    pub fn open(&mut self, name: &str, screens: &'static [Screen]) -> Widget {
        self.add(name, Some(screens), true)
    }

    /// Like [`Binder::open`], for a layout that its mode scales.
    pub fn open_unscaled(&mut self, name: &str, screens: &'static [Screen]) -> Widget {
        self.add(name, Some(screens), false)
    }

    /// Like [`Binder::open`], for a layout that is always shown.
    pub(super) fn open_over_all(&mut self, name: &str) {
        self.add(name, None, true);
    }

    /// Like [`Binder::open`], for one of a homework's pages.
    pub(super) fn open_page(&mut self, name: &str, page: Page) {
        let root = self.add(name, Some(&[]), true);
        let own = self.layouts.all.iter_mut().filter(|layout| layout.root == root);
        own.for_each(|layout| layout.page = Some(page));
    }

    fn add(&mut self, name: &str, screens: Option<&'static [Screen]>, scaled: bool) -> Widget {
        (self.layout, self.root) = (name.into(), Handle::NONE);
        let Some(layout) = self.data.get::<UserInterface>(&self.file()) else {
            self.faults.push(Fault::in_file(self.file(), "is missing"));
            return Handle::NONE;
        };
        let layout = layout.data_ref();
        let root = layout.copy_node_to(layout.root(), self.ui, &mut |_, _, _| {}).0;
        self.ui[root].clip_to_bounds.set_value_silent(false);
        self.layouts.all.push(Layout { root, owner: self.owner, screens, scaled, page: None });
        for widget in self.ui.traverse_handle_iter(root).collect::<Vec<_>>() {
            self.style.apply(&mut self.ui[widget]);
            self.ui[widget]
                .cast::<Image>()
                .and_then(|it| it.texture.as_ref())
                .inspect(|it| flatten(it));
        }
        for (handle, widget) in self.ui.traverse_iter(root) {
            let Some(text) = widget.cast::<Text>() else { continue };
            let problem = missing_glyph(text, &text.text());
            let fault = problem.map(|p| Fault::in_file(self.file(), p).at_node(widget.name()));
            self.faults.extend(fault);
            let words = text.text();
            let names_guns = self.data.content.stand_ins.wording.apply(&words) != words;
            self.layouts
                .hints
                .extend((names_guns || words.contains(['{', '<'])).then_some((handle, words)));
        }
        self.root = root;
        root
    }

    fn file(&self) -> String {
        format!("data/ui/{}.ui", self.layout)
    }

    /// Makes a list `count` rows long, out of copies of its first. The row `Cell1` with a `Label1`
    /// in it gives `Cell2` with a `Label2`, unless the layout has a `Cell2` of its own.
    pub(crate) fn list<R>(
        &mut self,
        stem: &str,
        count: usize,
        mut bind: impl FnMut(&mut Self, usize) -> R,
    ) -> Vec<R> {
        let template = self.any(&format!("{stem}1"));
        for number in (2..=count).filter(|_| template.is_some()) {
            if self.ui.find_by_name(self.root, &format!("{stem}{number}")).is_none() {
                let (row, parent) = (self.ui.copy_node(template), self.ui[template].parent());
                self.ui.link_nodes(row, parent, false);
                for part in self.ui.traverse_handle_iter(row).collect::<Vec<_>>() {
                    let name = self.ui[part].name().replacen('1', &number.to_string(), 1);
                    self.ui[part].set_name(name);
                }
            }
        }
        (1..=count).map(|number| bind(self, number)).collect()
    }

    /// Finds a widget that [`super::Show::place`] can move.
    pub(crate) fn placeable(&mut self, within: Widget, name: &str) -> Widget {
        let widget = self.find(within, name, "widget", |_| true);
        let sized = |node: &UiNode| {
            [node.width(), node.height()].iter().all(|side| (1.0..f32::MAX).contains(side))
        };
        if !self.ui.try_get_node(widget).map_or(true, sized) {
            self.faults
                .push(Fault::in_file(self.file(), "needs a width and a height").at_node(name));
        }
        widget
    }

    pub fn any(&mut self, name: &str) -> Widget {
        self.find(self.root, name, "widget", |_| true)
    }

    pub fn text(&mut self, name: &str) -> Widget {
        self.of_type::<Text>(self.root, name)
    }

    /// A widget, and a text within it.
    pub(crate) fn with_text(&mut self, name: &str, text: &str) -> (Widget, Widget) {
        let widget = self.any(name);
        (widget, self.of_type::<Text>(widget, text))
    }

    /// None if the widget is missing, which has been reported.
    pub(crate) fn children(&self, of: Widget) -> Vec<Widget> {
        self.ui.try_get_node(of).map(|it| it.children().to_vec()).unwrap_or_default()
    }

    pub fn image(&mut self, name: &str) -> Widget {
        self.of_type::<Image>(self.root, name)
    }

    pub fn named<T: fyrox::gui::Control>(&mut self, name: &str) -> Widget {
        self.of_type::<T>(self.root, name)
    }

    pub fn of_type<T: fyrox::gui::Control>(&mut self, within: Widget, name: &str) -> Widget {
        let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        self.find(within, name, kind, |widget| widget.cast::<T>().is_some())
    }

    fn find(
        &mut self,
        within: Widget,
        name: &str,
        kind: &str,
        fits: impl Fn(&UiNode) -> bool,
    ) -> Widget {
        let found = self.ui.find(within, &mut |widget| widget.name() == name && fits(widget));
        // If `within` is missing too, that has been reported already.
        if found.is_none() && within.is_some() {
            let problem = format!("the game needs a {kind} of this name");
            self.faults.push(Fault::in_file(self.file(), problem).at_node(name));
        }
        found.map_or(Handle::NONE, |(widget, _)| widget)
    }

    /// Checks that the font of `sample` can draw the names and descriptions in the prefabs.
    pub fn check_names(&mut self, sample: Widget) {
        let content = &self.data.content;
        let items =
            content.items.iter().map(|e| (&e.prefab, &*e.script.name, &*e.script.description));
        let entities = content.entities.iter().flat_map(|e| {
            [&e.script.description, &e.script.cue, &e.script.rule, &e.script.counter]
                .map(|text| (&e.prefab, &*e.script.name, &**text))
        });
        let perks = content.perks.iter().flat_map(|e| {
            [&e.script.description, &e.script.emblem]
                .map(|text| (&e.prefab, &*e.script.name, &**text))
        });
        let levels =
            content.levels.iter().map(|level| (&*content.maze.levels, &level.name, &level.name));
        let Ok(sample) = self.ui.try_get_of_type::<Text>(sample) else { return };
        for (prefab, name, description) in items.chain(entities).chain(perks).chain(levels) {
            let file = prefab.as_ref().and_then(|prefab| self.data.path_of(prefab.as_ref()));
            let file = file.map(|path| path.display().to_string()).unwrap_or_default();
            let problem = missing_glyph(sample, &format!("{name}{description}"));
            self.faults.extend(problem.map(|problem| Fault::in_file(file, problem).at_node(name)));
        }
    }

    pub fn finish(mut self) -> Result<Layouts, Vec<Fault>> {
        self.faults.sort();
        self.faults.dedup();
        if self.faults.is_empty() {
            // Only now, when the lists have all their rows.
            for Layout { root, .. } in self.layouts.all[self.earlier..].iter().rev() {
                if self.earlier > 0 {
                    self.ui.link_nodes(*root, self.ui.root(), true);
                }
                self.layouts.text_size.add(self.ui, *root);
                self.layouts.outlines.extend(outlines(self.ui, *root));
            }
            self.layouts.forget_scale();
            Ok(self.layouts)
        } else {
            Err(self.faults)
        }
    }
}

fn missing_glyph(widget: &Text, text: &str) -> Option<String> {
    let missing = text.chars().find(|&character| !can_draw(&widget.font(), character))?;
    Some(format!("the font cannot draw {missing:?}"))
}

//! A program that runs beside the editor, and the window that shows what it prints.

use fyrox::core::pool::Handle;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage};
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{widget::WidgetBuilder, BuildContext, Thickness, UserInterface};
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, TryRecvError};

/// A first export prints a line for each of hundreds of crates.
const MOST_LINES: usize = 200;

pub struct Subprocess {
    child: Child,
    lines: Receiver<String>,
}

impl Subprocess {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (output, input) = io::pipe()?;
        let child =
            command.stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input).spawn()?;
        let (sender, lines) = channel();
        let mut output = BufReader::new(output).split(b'\n').map_while(Result::ok);
        std::thread::spawn(move || {
            output.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, lines })
    }

    pub fn stop(mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }

    /// Shows what it has printed. Once it has ended, says whether it went well.
    pub fn report(&mut self, output: &mut Output, ui: &UserInterface) -> Option<bool> {
        loop {
            match self.lines.try_recv() {
                Ok(line) => output.say(line.trim_end(), ui),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => {
                    return Some(self.child.wait().is_ok_and(|status| status.success()))
                }
            }
        }
    }
}

pub struct Output {
    window: Handle<Window>,
    scroller: Handle<ScrollViewer>,
    text: Handle<Text>,
    lines: Vec<String>,
}

impl Output {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let text = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(8.0)))
            .with_wrap(WrapMode::Word)
            .build(ctx);
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(text).build(ctx);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(760.0).with_height(280.0))
            .open(false)
            .can_minimize(false)
            .with_content(scroller)
            .build(ctx);
        Self { window, scroller, text, lines: Vec::new() }
    }

    pub fn begin(&mut self, title: &str, ui: &UserInterface) {
        self.clear(title, ui);
        self.open(ui);
    }

    pub fn has_said(&self, word: &str) -> bool {
        self.lines.iter().any(|line| line.contains(word))
    }

    pub fn clear(&mut self, title: &str, ui: &UserInterface) {
        self.lines.clear();
        ui.send(self.text, TextMessage::Text(String::new()));
        ui.send(self.window, WindowMessage::Title(WindowTitle::text(title)));
    }

    pub fn open(&self, ui: &UserInterface) {
        let alignment = WindowAlignment::Center;
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    }

    pub fn say(&mut self, line: &str, ui: &UserInterface) {
        self.lines.push(line.into());
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        ui.send(self.text, TextMessage::Text(self.lines.join("\n")));
        ui.send(self.scroller, ScrollViewerMessage::ScrollToEnd);
    }
}

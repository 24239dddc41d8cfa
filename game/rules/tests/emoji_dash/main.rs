//! Tests of the rules of Emoji Dash.

mod journeys;
mod mazes;
mod options;
mod runs;

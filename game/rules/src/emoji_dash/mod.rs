//! Emoji Dash: a small maze seen from above.

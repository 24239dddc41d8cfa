"""The pictures, sounds and font of Emoji Dash."""

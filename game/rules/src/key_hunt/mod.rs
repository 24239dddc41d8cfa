//! Key Hunt: rounds against the clock.

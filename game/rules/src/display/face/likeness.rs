use super::crown::Crown;

/// What all the faces of one entity have in common. Colours are sRGB, and shares run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likeness {
    pub skin: [u8; 3],
    pub width: f32,
    pub eyes: u32,
    pub eye_size: f32,
    pub eye_colour: [u8; 3],
    pub gape: f32,
    /// From a long scream to a grin that splits the face.
    pub grin: f32,
    /// From none, through slabs, to needles.
    pub teeth: f32,
    pub teeth_glow: bool,
    pub crown: Crown,
    pub crown_colour: [u8; 3],
}

impl Default for Likeness {
    fn default() -> Self {
        Self {
            skin: [184, 180, 176],
            width: 0.5,
            eyes: 2,
            eye_size: 1.0,
            eye_colour: [255, 50, 35],
            gape: 1.0,
            grin: 0.5,
            teeth: 0.5,
            teeth_glow: false,
            crown: Crown::Bare,
            crown_colour: [60, 55, 50],
        }
    }
}

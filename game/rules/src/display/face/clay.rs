//! The surface being modelled, and the tools that shape it.

/// The picture's width and height in pixels.
pub const SIZE: u32 = 384;
pub const SIDE: usize = SIZE as usize;

/// The width of one pixel.
pub const PIXEL: f32 = 2.0 / SIZE as f32;

pub type Point = (f32, f32);

/// Linear red, green and blue.
pub type Colour = [f32; 3];

/// One pixel of the surface.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub height: f32,
    pub colour: Colour,
    /// How strongly it shines.
    pub wet: f32,
    /// How much light of the eyes' colour it gives off.
    pub glow: f32,
    pub alpha: f32,
}

impl Spot {
    pub fn tint(&mut self, colour: Colour, amount: f32) {
        self.colour = blend(self.colour, colour, amount);
    }

    /// Lays something dull over it.
    pub fn cover(&mut self, colour: Colour, height: f32, amount: f32) {
        self.tint(colour, amount);
        self.height = mix(self.height, height, amount);
        (self.wet, self.glow) = (mix(self.wet, 0.1, amount), self.glow * (1.0 - amount));
        self.alpha = self.alpha.max(amount);
    }

    /// Darkens it as a bruise does: red lasts longest.
    pub fn stain(&mut self, amount: f32) {
        let left = (1.0 - amount).max(0.0);
        let [red, green, blue] = self.colour;
        let faded = left * (0.55 + 0.45 * left);
        self.colour = [red * left, green * faded, blue * faded];
        self.wet *= left;
    }
}

/// Rows of spots, top first.
pub struct Clay(pub Vec<Spot>);

impl Clay {
    /// Visits the spots in a box with their offsets from `centre`.
    pub fn each(
        &mut self,
        centre: Point,
        reach: Point,
        mut visit: impl FnMut(&mut Spot, f32, f32),
    ) {
        let index = |at: f32| (((at + 1.0) / PIXEL + 0.5) as usize).min(SIDE);
        for row in index(centre.1 - reach.1)..index(centre.1 + reach.1) {
            for column in index(centre.0 - reach.0)..index(centre.0 + reach.0) {
                let spot = &mut self.0[row * SIDE + column];
                visit(spot, position(column) - centre.0, position(row) - centre.1);
            }
        }
    }

    /// Raises or sinks a soft ellipse, whose long axis falls by `slope`, and stains it.
    pub fn press(&mut self, centre: Point, radii: Point, slope: f32, height: f32, stain: f32) {
        let reach = (radii.0, radii.1 + slope.abs() * radii.0);
        self.each(centre, reach, |spot, x, y| {
            let amount = bell(x / radii.0, (y - slope * x) / radii.1);
            spot.height += height * amount;
            spot.stain(stain * amount);
        });
    }

    /// Presses a line that fades out at both ends, along the curve from `path[0]` to `path[2]`
    /// that bends towards `path[1]`.
    pub fn crease(&mut self, path: [Point; 3], width: f32, height: f32, stain: f32) {
        let [a, b, c] = path;
        let length = (b.0 - a.0).hypot(b.1 - a.1) + (c.0 - b.0).hypot(c.1 - b.1);
        let steps = (length / width * 2.2) as u32 + 2;
        for step in 1..steps {
            let t = step as f32 / steps as f32;
            let force = 1.7 * t * (1.0 - t);
            self.press(along(path, t), (width, width), 0.0, height * force, stain * force);
        }
    }
}

/// A place on the curve from `a` to `c` that bends towards `b`.
pub fn along([a, b, c]: [Point; 3], t: f32) -> Point {
    let curve = |a, b, c| mix(mix(a, b, t), mix(b, c, t), t);
    (curve(a.0, b.0, c.0), curve(a.1, b.1, c.1))
}

/// Squares and square roots stand in for the sRGB curve.
pub fn linear(colour: [u8; 3]) -> Colour {
    colour.map(|channel| (f32::from(channel) / 255.0).powi(2))
}

/// The middle of a row or column.
pub fn position(index: usize) -> f32 {
    (index as f32 + 0.5) * PIXEL - 1.0
}

/// 1 at the origin, falling smoothly to 0 at the unit circle.
pub fn bell(x: f32, y: f32) -> f32 {
    let inside = (1.0 - x * x - y * y).max(0.0);
    inside * inside
}

/// 0 at `from`, easing to 1 at `to`.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

pub fn blend(from: Colour, to: Colour, amount: f32) -> Colour {
    [0, 1, 2].map(|channel| mix(from[channel], to[channel], amount))
}

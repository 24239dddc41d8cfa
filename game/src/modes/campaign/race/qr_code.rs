//! A link as a QR code.

use crate::screens::texture_of;
use crate::world::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The clear modules round it that a reader needs.
const QUIET: i32 = 4;
/// Texels along a module, so that it stays sharp when it is stretched.
const TEXELS: i32 = 4;

/// A challenge's code is all capitals and digits, which take less room than the address before it.
pub(super) fn picture(link: &str) -> Option<TextureResource> {
    let (start, code) = link.split_at(link.rfind('=')? + 1);
    let parts = [start, code].map(QrSegment::make_segments).concat();
    let code = QrCode::encode_segments(&parts, QrCodeEcc::Low).ok()?;
    let side = (code.size() + 2 * QUIET) * TEXELS;
    let texel = |index: i32| {
        let [x, y] = [index % side, index / side].map(|at| at / TEXELS - QUIET);
        let shade = if code.get_module(x, y) { 0 } else { 255 };
        [shade, shade, shade, 255]
    };
    texture_of(side as u32, side as u32, (0..side * side).flat_map(texel).collect())
}

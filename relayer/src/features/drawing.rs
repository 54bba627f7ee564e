//! What the bot's pictures share. Each has a background of its own, since Discord does not say whether the reader's theme
//! is dark or light.

use std::sync::LazyLock;

use anyhow::{ensure, Result};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::register_font;

use crate::message::File;

pub const FONT: &str = "drawing";
pub const BACKGROUND: RGBColor = RGBColor(0x1e, 0x1f, 0x22);
pub const GRID: RGBColor = RGBColor(0x4e, 0x50, 0x58);
pub const TEXT: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);
pub const LINE: RGBColor = RGBColor(0x94, 0x9c, 0xf7);

pub type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;

/// The binary carries its font, since a server may have none.
static FONT_LOADED: LazyLock<bool> =
    LazyLock::new(|| register_font(FONT, FontStyle::Normal, dejavu::sans::regular()).is_ok());

pub fn picture(size: (u32, u32), description: String, draw: impl FnOnce(&Canvas) -> Result<()>) -> Result<File> {
    ensure!(*FONT_LOADED, "the font is unreadable");
    let mut pixels = vec![0; (size.0 * size.1 * 3) as usize];
    {
        let canvas = BitMapBackend::with_buffer(&mut pixels, size).into_drawing_area();
        canvas.fill(&BACKGROUND)?;
        draw(&canvas)?;
        canvas.present()?;
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(File { name: "picture.png".into(), bytes, description })
}

/// Draws away from the threads that serve members. `None` if that fails, since a card is worth having without it.
pub async fn in_background(draw: impl FnOnce() -> Result<File> + Send + 'static) -> Option<File> {
    let drawn = tokio::task::spawn_blocking(draw).await.unwrap_or_else(|error| Err(error.into()));
    drawn.inspect_err(|error| tracing::warn!(%error, "cannot draw a picture")).ok()
}

//! From a file to upright pixels.
//!
//! Only the decoders of the `image` crate are used. The rest of it is built without optimisation, to keep the
//! build short, and would be slow.

use std::io::{Cursor, Read};

use flipwise::request::jobs::check_room_to_scan;
use flipwise::say;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::exit::Failure;
use crate::input::InputFile;

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
/// Enough for the signature of each format.
const SIGNATURE_BYTES: u64 = 16;

/// As [`flipwise::picture::Picture`] takes it. Of an animation it is the first frame.
pub struct Decoded {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

pub fn decode(input: &InputFile, memory_limit: u64) -> Result<Decoded, Failure> {
    let (file, format) = read(input, memory_limit)?;
    let name = input.name();
    let broken = |cause: ImageError| say!("scan-broken", name, cause);
    let mut reader = ImageReader::with_format(Cursor::new(&file), format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(memory_limit / 2);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;

    // A decoder may hold the file and the pixels twice over, or the pixels as coefficients of twice the size.
    let (width, height) = decoder.dimensions();
    let held = decoder.total_bytes().saturating_mul(3).saturating_add(2 * file.len() as u64);
    check_room_to_scan(width, height, held, memory_limit).map_err(|error| input.failure(error))?;
    // The JPEG decoder would paint the missing part grey, and that could pass for cells.
    if format == ImageFormat::Jpeg && !has_jpeg_end(&file) {
        return Err(say!("scan-cut-short", name).into());
    }

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let is_16_bit = decoder.color_type().bytes_per_pixel() > decoder.color_type().channel_count();
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(broken)?;
    if is_16_bit {
        pixels = pixels.as_chunks().0.iter().map(|&sample| (u16::from_ne_bytes(sample) >> 8) as u8).collect();
    }
    Ok(Decoded { width, height, pixels }.upright(orientation))
}

/// The whole file, once its first bytes have shown that it is a picture.
fn read(input: &InputFile, memory_limit: u64) -> Result<(Vec<u8>, ImageFormat), Failure> {
    let name = input.name();
    let (mut bytes, mut file) = (input.bytes()?, Vec::new());
    let unreadable = |cause| say!("scan-unreadable", name, cause);
    bytes.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut file).map_err(unreadable)?;
    let format = image::guess_format(&file).ok().filter(|format| FORMATS.contains(format));
    let format = format.ok_or_else(|| say!("scan-no-picture", name))?;
    // A buffer that grows takes twice its size, and a decoder may copy it.
    let most_bytes = memory_limit / 4;
    if bytes.take(most_bytes).read_to_end(&mut file).map_err(unreadable)? as u64 == most_bytes {
        return Err(say!("scan-file-too-large", name).into());
    }
    Ok((file, format))
}

/// Whether the marker that ends the picture follows its headers, which may hold a whole thumbnail.
fn has_jpeg_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &file[2..];
    while let [0xff, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    memchr::memmem::rfind(rest, &[0xff, 0xd9]).is_some()
}

impl Decoded {
    fn upright(self, orientation: Orientation) -> Self {
        // Whether the stored rows are the columns that are shown, and whether the stored x and y run backwards.
        let (is_transposed, is_x_reversed, is_y_reversed) = match orientation {
            Orientation::NoTransforms => return self,
            Orientation::FlipHorizontal => (false, true, false),
            Orientation::FlipVertical => (false, false, true),
            Orientation::Rotate180 => (false, true, true),
            Orientation::Rotate90FlipH => (true, false, false),
            Orientation::Rotate90 => (true, false, true),
            Orientation::Rotate270 => (true, true, false),
            Orientation::Rotate270FlipH => (true, true, true),
        };
        let (width, height) = if is_transposed { (self.height, self.width) } else { (self.width, self.height) };
        let channels = self.pixels.len() / (width * height) as usize;
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let (x, y) = if is_transposed { (row, column) } else { (column, row) };
            let x = if is_x_reversed { self.width - 1 - x } else { x };
            let y = if is_y_reversed { self.height - 1 - y } else { y };
            pixels.extend_from_slice(&self.pixels[(y * self.width + x) as usize * channels..][..channels]);
        }
        Self { width, height, pixels }
    }
}

//! The caller's pixels, and the reduced copies that the search works on.

use super::colour::Colour;
use super::geometry::{Bounds, Point, point};
use crate::error::Error;
use crate::words::say;

/// What shows through a transparent pixel. Cells are seldom of this shade, so their outlines stay.
const BACKDROP: [u32; 3] = [176, 184, 180];

/// Pixels of 8 bits a channel, row by row from the top left, with nothing between the rows.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    channels: usize,
    bytes: &'a [u8],
}

impl<'a> Picture<'a> {
    /// The most pixels that a picture may have.
    pub const MOST_PIXELS: u64 = 50_000_000;

    /// The number of bytes tells the channels: grey, grey and alpha, RGB, or RGBA.
    ///
    /// # Errors
    /// If the size is refused by [`check_size`](Self::check_size), or does not fit the bytes.
    pub fn new(width: u32, height: u32, bytes: &'a [u8]) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        let channels = bytes.len() / (width * height);
        if !(1..=4).contains(&channels) || bytes.len() != width * height * channels {
            return Err(Error::new(say!("scan-bytes-differ", bytes = bytes.len(), width, height))
                .with_help(say!("scan-bytes-help")));
        }
        Ok(Self { width, height, channels, bytes })
    }

    /// For a caller that is about to decode a file.
    ///
    /// # Errors
    /// If there are no pixels, or more than [`MOST_PIXELS`](Self::MOST_PIXELS).
    pub fn check_size(width: u32, height: u32) -> Result<(), Error> {
        match u64::from(width) * u64::from(height) {
            0 => Err(Error::new(say!("scan-no-pixels"))),
            1..=Self::MOST_PIXELS => Ok(()),
            _ => Err(Error::new(say!("scan-too-large", width, height)).with_help(say!("scan-too-large-help"))),
        }
    }

    /// A copy in RGB of at most `most_pixels`, with its width and height, and the factor by which it is reduced.
    pub fn preview(&self, most_pixels: usize) -> (Vec<u8>, (u32, u32), u32) {
        let Raster { width, height, scale, pixels, .. } = self.reduced(self.bounds(), most_pixels.max(1));
        (pixels.into_flattened(), (width as u32, height as u32), scale as u32)
    }

    /// The most memory that reading a picture of this size takes, beside its own pixels.
    pub fn working_memory(width: u32, height: u32) -> u64 {
        // The worst case is noise, which has a run for every other pixel.
        const BYTES_PER_PIXEL: u64 = 48;
        (u64::from(width) * u64::from(height)).min(super::search::WORKING_PIXELS[1] as u64) * BYTES_PER_PIXEL
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { min: Point::default(), max: point(self.width as f64, self.height as f64) }
    }

    pub(super) fn is_one_colour(&self) -> bool {
        // Each pixel equals the next.
        self.bytes[self.channels..] == self.bytes[..self.bytes.len() - self.channels]
    }

    /// The part within `region`, reduced by the least whole factor that leaves at most `most_pixels`.
    pub(super) fn reduced(&self, region: Bounds, most_pixels: usize) -> Raster {
        let span = |from: f64, to: f64, length: usize| {
            let start = (from as usize).min(length - 1);
            (start, (to.ceil() as usize).clamp(start + 1, length) - start)
        };
        let (left, full_width) = span(region.min.x, region.max.x, self.width);
        let (top, full_height) = span(region.min.y, region.max.y, self.height);
        let mut factor = (full_width * full_height / most_pixels).isqrt().max(1);
        while full_width.div_ceil(factor) * full_height.div_ceil(factor) > most_pixels {
            factor += 1;
        }
        let (width, height) = ((full_width / factor).max(1), (full_height / factor).max(1));
        let (block_width, block_height) = (factor.min(full_width), factor.min(full_height));
        let share = 1.0 / (block_width * block_height) as f32;

        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![[0; 3]; width];
        for y in 0..height {
            sums.fill([0; 3]);
            for row in (top + y * factor..).take(block_height) {
                let bytes = &self.bytes[(row * self.width + left) * self.channels..];
                match self.channels {
                    1 => add_row(&mut sums, bytes, block_width, |[grey]| [grey.into(); 3]),
                    2 => add_row(&mut sums, bytes, block_width, |[grey, alpha]| opaque([grey, grey, grey, alpha])),
                    3 => add_row(&mut sums, bytes, block_width, |rgb: [u8; 3]| rgb.map(u32::from)),
                    _ => add_row(&mut sums, bytes, block_width, opaque),
                }
            }
            pixels.extend(sums.iter().map(|sum| sum.map(|channel| (channel as f32 * share + 0.5) as u8)));
        }
        Raster { width, height, origin: point(left as f64, top as f64), scale: factor as f64, pixels }
    }
}

fn add_row<const CHANNELS: usize>(
    sums: &mut [[u32; 3]],
    bytes: &[u8],
    block_width: usize,
    rgb: impl Fn([u8; CHANNELS]) -> [u32; 3],
) {
    for (sum, block) in sums.iter_mut().zip(bytes.as_chunks().0.chunks_exact(block_width)) {
        for &pixel in block {
            let [red, green, blue] = rgb(pixel);
            *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
        }
    }
}

fn opaque(rgba: [u8; 4]) -> [u32; 3] {
    let [red, green, blue, alpha] = rgba.map(u32::from);
    if alpha == 255 {
        return [red, green, blue];
    }
    let blend = |value: u32, behind: u32| (value * alpha + behind * (255 - alpha)) / 255;
    [blend(red, BACKDROP[0]), blend(green, BACKDROP[1]), blend(blue, BACKDROP[2])]
}

/// A reduced copy of a picture, or of a part of it.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// Where its top left corner is in the picture.
    origin: Point,
    /// The side of one of its pixels, in pixels of the picture.
    pub scale: f64,
    pub pixels: Vec<[u8; 3]>,
}

impl Raster {
    pub fn in_picture(&self, at: Point) -> Point {
        self.origin + at * self.scale
    }

    pub fn halved(&self) -> Self {
        let picture =
            Picture { width: self.width, height: self.height, channels: 3, bytes: self.pixels.as_flattened() };
        let half = picture.reduced(picture.bounds(), self.width.div_ceil(2) * self.height.div_ceil(2));
        Self { origin: self.origin, scale: self.scale * half.scale, ..half }
    }
}

/// A summed-area table: the mean colour of any upright box in constant time.
pub struct Sampler {
    width: usize,
    height: usize,
    origin: Point,
    scale: f64,
    sums: Vec<[u32; 3]>,
}

impl Sampler {
    /// The raster has under 2^24 pixels, so no sum overflows.
    pub fn new(raster: &Raster) -> Self {
        let &Raster { width, height, origin, scale, .. } = raster;
        let mut sums = Vec::with_capacity((width + 1) * (height + 1));
        sums.resize(width + 1, [0; 3]);
        for row in raster.pixels.chunks_exact(width) {
            let start = sums.len();
            sums.extend_from_within(start - (width + 1)..);
            let mut so_far = [0; 3];
            for (sum, pixel) in sums[start + 1..].iter_mut().zip(row) {
                for channel in 0..3 {
                    so_far[channel] += u32::from(pixel[channel]);
                    sum[channel] += so_far[channel];
                }
            }
        }
        Self { width, height, origin, scale, sums }
    }

    pub fn contains(&self, at: Point) -> bool {
        let size = point(self.width as f64, self.height as f64) * self.scale;
        Bounds { min: self.origin, max: self.origin + size }.contains(at)
    }

    /// The mean of a box, given in pixels of the picture. A box outside takes the nearest pixels.
    pub fn mean(&self, centre: Point, size: Point) -> Colour {
        let (centre, size) = ((centre - self.origin) * (1.0 / self.scale), size * (1.0 / self.scale));
        let span = |centre: f64, size: f64, length: usize| {
            let half = size.max(1.0) / 2.0;
            let start = ((centre - half + 0.5) as usize).min(length - 1);
            (start, ((centre + half + 0.5) as usize).clamp(start + 1, length))
        };
        let ((left, right), (top, bottom)) = (span(centre.x, size.x, self.width), span(centre.y, size.y, self.height));
        let [whole, corner, above, beside] = [(right, bottom), (left, top), (right, top), (left, bottom)]
            .map(|(x, y)| self.sums[y * (self.width + 1) + x]);
        let share = 1.0 / ((right - left) * (bottom - top)) as f32;
        [0, 1, 2].map(|channel| (whole[channel] + corner[channel] - above[channel] - beside[channel]) as f32 * share)
    }
}

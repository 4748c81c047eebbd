//! Tests that a frame which paints only what changes shows the same as a page that is painted whole.

use std::io::Cursor;
use std::sync::Arc;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::*;
use crate::figure::sheet::ContactSheet;
use crate::figure::steps::{Steps, Stride};
use crate::figure::{Arrangement, Series, compose, trace};
use crate::host::Host;
use crate::layout::{Design, Medium};
use crate::render::raster::{Band, Painter};
use crate::scene::Page;
use crate::tile::Positions;
use crate::{Board, Cell, Figure, Style, Tiling};

#[derive(Clone, Copy, Debug)]
enum Animation {
    Steps,
    Trace,
    Tour,
}

fn document(animation: Animation, side: u32, style: &str) -> Arc<dyn Document> {
    let host = Host::memory();
    let job = Job::new(&host);
    let style = Style::from_toml(&style.replace("; ", "\n")).unwrap();
    let design = Design::new(&style, Default::default());
    let board = Board::new(side, side).unwrap();
    let tiling = Tiling::new(&board.clone().with_defect(Cell::new(1, 2)).unwrap()).unwrap();
    let view = Figure::new(&tiling).style(style).view(&design, &job).unwrap();
    let series: Arc<dyn Series> = match animation {
        Animation::Steps => Arc::new(Steps::new(view, Stride::Tile).unwrap()),
        Animation::Trace => Arc::new(trace::tiling::figure(view, &design).unwrap()),
        Animation::Tour => {
            let positions = Positions::new(&board, 256, "").unwrap();
            Arc::new(ContactSheet::new(&positions, None, &design, &job).unwrap().tour().unwrap())
        }
    };
    compose(series, &design, Arrangement::Frames { delay: None }, Medium::Raster).unwrap()
}

fn file(document: &dyn Document, threads: usize) -> Vec<u8> {
    let host = Host::memory();
    let mut job = Job::new(&host);
    job.threads = Some(threads);
    let mut bytes = Vec::new();
    render(document, 0..document.len(), &mut bytes, &job).unwrap();
    bytes
}

/// The pixels of a page, from a painter that has seen no other page and keeps no shapes.
fn painted_whole(page: &Page, palette: &Palette) -> Vec<u8> {
    let mut painter = Painter::new(palette);
    let mut band = Band::default();
    let mut pixels = Vec::new();
    for rows in raster::bands(page) {
        painter.paint(page, rows, &mut band);
        pixels.extend(band.to_pixels());
    }
    pixels
}

#[test]
fn every_frame_decodes_to_its_whole_page() {
    for (animation, side, style) in [
        (Animation::Steps, 8, "width = 300; labels = 'number'; title = 'Step {n}'"),
        (Animation::Steps, 8, "cell = 32; margin = 0; hatch = true"),
        (Animation::Steps, 7, "width = 280; background = 'none'; gap = 3; round = 6"),
        (Animation::Trace, 4, "width = 600"),
        (Animation::Tour, 4, "cell = 70; labels = 'number'; colouring = 'none'"),
        (Animation::Tour, 7, "cell = 40; grid = true"),
    ] {
        let document = &*document(animation, side, style);
        let bytes = file(document, 1);
        assert!(bytes == file(document, 3), "{animation:?} with {style} depends on the threads");

        let host = Host::memory();
        let palette = palette(document, &(0..document.len()), &Job::new(&host)).unwrap();
        let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
        let frames = frames.collect_frames().unwrap();
        assert_eq!(frames.len(), document.len());
        for (index, frame) in frames.iter().enumerate() {
            let page = document.page(index).unwrap();
            let (inks, flattened) = (palette.rgba(), palette.on(page.backdrop).rgba());
            let (shown, _) = frame.buffer().as_chunks::<4>();
            let expected = painted_whole(&page, &palette);
            assert_eq!(shown.len(), expected.len());
            for (shown, entry) in shown.iter().zip(expected.into_iter().map(usize::from)) {
                let is_clear = inks[entry][3] == 0;
                let is_right = if is_clear { shown[3] == 0 } else { *shown == flattened[entry] };
                assert!(is_right, "frame {index} of {animation:?} with {style}");
            }
        }
    }
}

#[test]
fn most_bands_of_a_step_need_no_painting() {
    for (animation, side) in [(Animation::Steps, 16), (Animation::Tour, 16)] {
        let document = document(animation, side, "width = 2000; labels = 'number'");
        let pages: Vec<_> =
            (0..document.len()).map(|index| document.page(index).unwrap()).collect();
        let bands = raster::bands(&pages[0]);
        let mut unchanged = 0;
        for pair in pages.windows(2) {
            for rows in &bands {
                let area = kurbo::Rect::new(0.0, rows.start.into(), 2000.0, rows.end.into());
                unchanged += usize::from(pair[1].looks_like(&pair[0], area));
            }
        }
        assert!(2 * unchanged > bands.len() * pages.len(), "{animation:?}: {unchanged}");
    }
}

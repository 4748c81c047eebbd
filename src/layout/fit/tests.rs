//! Fitting, on content that has sizes but nothing to draw.

use kurbo::{Point, Size};

use super::text::PageFit;
use super::{Content, Preferences, fit, fit_page, largest_passing};
use crate::error::Result;
use crate::layout::{Design, Medium, Needs, Px, Scale, Span, SpanSize};
use crate::message::Flags;
use crate::scene::Font;
use crate::style::{Length, Style};

fn assert_close(found: Px, expected: f64) {
    assert!((found.0 - expected).abs() < 1e-4, "{found:?} is not {expected}");
}

#[test]
fn squares_and_a_fixed_length_fit_exactly_by_the_tighter_side() {
    let measure = |square: Px| Size::new(8.0, 4.0) * square + Size::new(24.0, 10.0);
    assert_eq!(fit(Size::new(224.0, 1000.0), measure), Px(25.0));
    assert_eq!(fit(Size::new(f64::INFINITY, 50.0), measure), Px(10.0));
    assert_eq!(fit(Size::new(20.0, 1000.0), measure), Px::ZERO);
}

#[test]
fn text_that_wraps_beside_small_boards_is_allowed_for() {
    let measure = |square: Px| {
        let caption = if square < Px(50.0) { 40.0 } else { 20.0 };
        Size::new(square.0, square.0 + caption)
    };
    assert_close(fit(Size::new(1000.0, 60.0), measure), 20.0);
}

#[test]
fn text_that_shrinks_with_the_squares_leaves_them_more() {
    let measure = |square: Px| Size::new(8.0 * square.0 + (2.0 * square.0).min(500.0), square.0);
    assert_close(fit(Size::new(600.0, 600.0), measure), 60.0);
    assert_close(fit(Size::new(100.0, 600.0), measure), 10.0);
}

#[test]
fn the_largest_passing_length_is_exact_if_it_is_the_limit() {
    assert_eq!(largest_passing(Px(9.0), |_| true), Px(9.0));
    assert_eq!(largest_passing(Px(9.0), |_| false), Px::ZERO);
    assert_close(largest_passing(Px(9.0), |length| length <= Px(2.0)), 2.0);
}

/// A board of some size over a given number of lines of text.
#[derive(Clone, Copy)]
struct Captioned {
    squares: Size,
    lines: f64,
    least_square: Px,
}

const BOARD: Captioned =
    Captioned { squares: Size::new(8.0, 8.0), lines: 0.0, least_square: Px::ZERO };

impl Content for Captioned {
    fn size(&self, scale: Scale, _: Option<Px>) -> Size {
        scale.size(SpanSize::squares(self.squares).grown(Span::ZERO, Span::ems(self.lines)))
    }

    fn overhang(&self, _: Scale) -> Px {
        Px::ZERO
    }

    fn needs(&self, scale: Scale, _: &Design) -> Needs {
        let smallest_text = (self.lines > 0.0).then_some(scale.em);
        Needs { least_square: self.least_square, smallest_text, ..Needs::default() }
    }

    fn has_tidy_captions(&self, _: Scale, _: Option<Px>) -> bool {
        true
    }

    fn preferences(&self) -> Preferences {
        Preferences {
            default_width: Px(1024.0),
            least_default_square: Px(1.0),
            merit: 1.0,
            depends_on_text: self.lines > 0.0,
            grows_with_text: false,
            has_panels: false,
        }
    }
}

/// A page of this size with no margin. Its default text is a fortieth of its mean side.
fn page(width: u32, height: u32) -> Style {
    Style::new().width(Length::px(width)).height(Length::px(height)).margin(Length::px(0))
}

fn fitted(arrangements: &[Captioned], style: &Style) -> Result<PageFit> {
    fit_page(arrangements, &Design::new(style, Font::default()), Medium::Raster)
}

#[test]
fn a_figure_is_centred_on_the_page_that_was_given() {
    let placement = fitted(&[BOARD], &page(1000, 400)).unwrap().placement;
    assert_eq!(placement.extent.size, Size::new(1000.0, 400.0));
    assert_eq!(placement.scale.square, Px(50.0));
    assert_eq!(placement.corner, Point::new(300.0, 0.0));
}

#[test]
fn the_arrangement_with_the_largest_squares_wins() {
    let row = Captioned { squares: Size::new(32.0, 8.0), ..BOARD };
    let block = Captioned { squares: Size::new(16.0, 16.0), ..BOARD };
    assert_eq!(fitted(&[row, block], &page(1600, 400)).unwrap().choice, 0);
    assert_eq!(fitted(&[row, block], &page(800, 800)).unwrap().choice, 1);
}

#[test]
fn text_keeps_its_size_while_the_squares_can_give_way() {
    let fit = fitted(&[Captioned { lines: 20.0, ..BOARD }], &page(800, 800)).unwrap();
    assert_eq!(fit.placement.scale.em, Px(20.0));
    assert_eq!(fit.placement.scale.square, Px(50.0));
    assert!(fit.meets_needs && fit.text_note.is_none());
}

#[test]
fn default_text_shrinks_until_the_least_square_is_met() {
    let content = Captioned { lines: 20.0, least_square: Px(70.0), ..BOARD };
    let fit = fitted(&[content], &page(800, 800)).unwrap();
    let Scale { square, em, .. } = fit.placement.scale;
    assert!(square >= Px(70.0) && Px(11.9) < em && em <= Px(12.0), "{square:?}, {em:?}");
    assert!(fit.meets_needs && fit.text_note.is_some());
}

#[test]
fn needs_that_no_size_meets_are_reported() {
    let content = Captioned { lines: 1.0, least_square: Px(200.0), ..BOARD };
    assert!(!fitted(&[content], &page(800, 800)).unwrap().meets_needs);
}

#[test]
fn given_text_never_shrinks() {
    let content = Captioned { lines: 20.0, ..BOARD };
    let error = fitted(&[content], &page(800, 800).text_size(Length::px(50))).unwrap_err();
    assert_eq!(error.option(), Some("text-size"));
    assert!(error.hint_messages()[0].spelt(&Flags).ends_with("px would fit"));
    assert!(error.hint_messages()[1].spelt(&Flags).starts_with("it would fit with"));

    // A page of no given size grows instead.
    let placement = fitted(&[content], &Style::new().text_size(Length::px(500))).unwrap().placement;
    assert_eq!(placement.scale.em, Px(500.0));
    assert!(placement.extent.size.height > 10_000.0);
}

#[test]
fn a_square_or_a_margin_that_is_too_large_names_its_option() {
    let option = |style: Style| fitted(&[BOARD], &style).unwrap_err().option();
    assert_eq!(option(page(800, 100).cell(Length::px(20))), Some("height"));
    assert_eq!(option(page(100, 100).margin(Length::px(50))), Some("margin"));
}

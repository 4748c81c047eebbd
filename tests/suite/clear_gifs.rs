//! GIFs with a clear background.

use crate::parts::frames;
use crate::support::Sandbox;

#[test]
fn soft_edges_are_blended_with_the_theme_s_ground_and_the_rest_stays_clear() {
    for (theme, ground) in
        [("light", [0xFF; 3]), ("dark", [0x16, 0x1B, 0x22]), ("light --ink-colour white", [0; 3])]
    {
        let sandbox = Sandbox::new();
        // The discs move, so a frame that did not replace the last one would leave a trail.
        sandbox.ok(&format!(
            "lecture hanoi --discs 2 --title Hanoi --width 300 --background none --theme {theme} \
             -o a.gif -o '{{n}}.png'"
        ));
        let frames = frames(sandbox.read("a.gif"));
        assert_eq!(frames.len(), 4);
        for (index, frame) in frames.iter().enumerate() {
            let png = sandbox.image(&format!("{index}.png"));
            let mut soft_pixels = 0;
            for (shown, exact) in frame.buffer().pixels().zip(png.pixels()) {
                let alpha = f64::from(exact[3]) / 255.0;
                soft_pixels += usize::from(alpha > 0.0 && alpha < 0.5);
                // The two files have palettes of their own, whose shades may be a step apart.
                assert!(shown[3] == 255 || alpha < 0.1, "{theme} {index}: ink is missing");
                let blended = [0, 1, 2].map(|channel| {
                    f64::from(exact[channel]) * alpha + f64::from(ground[channel]) * (1.0 - alpha)
                });
                assert!(shown[3] == 0 || is_near(&shown.0, blended), "{shown:?} for {exact:?}");
            }
            assert!(soft_pixels > 50);
            let clear = |image: &image::RgbaImage| image.pixels().filter(|it| it[3] == 0).count();
            assert!(clear(frame.buffer()).abs_diff(clear(&png)) < soft_pixels / 4);
        }
    }
}

fn is_near(pixel: &[u8], colour: [f64; 3]) -> bool {
    pixel.iter().zip(colour).all(|(&shown, exact)| (f64::from(shown) - exact).abs() < 32.0)
}

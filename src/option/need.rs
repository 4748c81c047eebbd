//! What an option needs of a run if it is to have any effect.

/// Options name their needs where they are declared, and `recipe/needs.rs` alone judges them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// An output that is a picture.
    Picture,
    /// A picture, or the coloured view on a terminal.
    View,
    /// A view, or `json`, which lists each tile's colour.
    ViewOrJson,
    /// A picture that a web page can show.
    WebPicture,
    /// A picture that holds alt text.
    AltText,
    /// A picture that records its DPI, or a length to convert.
    Density,
    Tex,
    /// A GIF of frames.
    Animation,
    /// Parts that stand side by side.
    Panels,
    /// A figure in more than one part.
    SeveralParts,
    /// Any theme but `print`, unless the value is grey.
    Colour,
    /// A picture in which the colour that is its value shows.
    Shown,
    /// Mathematics in the user's text.
    Formula,
    /// Text that triomino sets, and TeX does not.
    OwnType,
    /// Tiles that are filled, not hatched.
    Fills,
    /// A figure of tilings, not a map.
    Tilings,
    /// At least one tile in the figure.
    LaidTiles,
    /// A tile, or anything else in the palette's colours.
    Painted,
    /// A figure or a message that names a square.
    NamedSquares,
    /// Squares large enough for lines and marks.
    RoomForLines,
    /// A figure with words or numbers in it.
    Text,
    /// A tiling that the recursion made.
    Recursion,
    Defect,
    /// Squares that are still to be tiled.
    FreeSquares,
    /// A board that is its own mirror image or rotation.
    Symmetry,
    /// Something to decide at random.
    Chance,
    /// A board that is read from text.
    BoardText,
    /// A handout's pages for the pupils.
    Pages,
    /// A handout's pages, or its key.
    PagesOrKey,
    /// Pages or a key for a printer: a laser cutter's file has a look of its own.
    Print,
    ClassList,
    /// A place on the page for the pupil's name.
    NameField,
}

// A function for each command that draws a figure. Its named arguments are the command's options.

#import "figure.typ": figure-of, part, run as run-recipe
#import "values.typ": to-value

/// A value for `mark`, such as `mark("arrow", (0, 0), (3, 3), red, text: "P")`. A rectangle is
/// `(row, col, rows, cols)`, and a side may be an alignment such as `left`.
#let mark(kind, ..words, text: none) = {
  let sides = if kind == "brace" { (:) } else { (top: "above", bottom: "below") }
  let word(value) = if type(value) == alignment {
    sides.at(repr(value), default: repr(value))
  } else {
    let parts = (to-value("mark", value, none),).flatten().map(str)
    if parts.len() == 4 { parts.slice(0, 3).join(",") + "x" + parts.last() } else { parts.join(",") }
  }
  (kind, ..words.pos().map(word)).join(" ") + if text != none { ": " + to-value("mark", text, none) }
}

/// One tiled board.
#let draw(..options) = figure-of("draw", options)

/// The tiles being laid.
#let steps(..options) = figure-of("steps", options)

/// A figure of the proof, such as `explain("induction")`.
#let explain(name, ..options) = figure-of("explain " + name, options)

/// Every position of the defect.
#let sheet(..options) = figure-of("sheet", options)

/// Another classic recursion, such as `lecture("hanoi")`.
#let lecture(topic, ..options) = figure-of("lecture " + topic, options)

/// Somebody's tiling, with its faults marked.
#let check(board, ..options) = figure-of("check", arguments(board: board, ..options))

/// Figures side by side. Each positional argument is a `part`.
#let compose(..parts-and-options) = {
  let parts = parts-and-options.pos()
  let advice = "triomino: give each panel as in `triomino.part(\"draw\", size: 4)`"
  assert(parts.all(panel => type(panel) == dictionary), message: advice)
  figure-of("compose", parts-and-options.named(), parts: parts)
}

/// The number of tilings, as a string, since it may be too large for an integer.
#let count(..options) = run-recipe(part("count", ..options), (), none).printed.trim()

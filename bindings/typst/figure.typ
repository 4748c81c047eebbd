// Turns a command and its options into a picture that suits its place in the document.

#import "plugin.typ": typeset
#import "values.typ": to-options, to-value

/// Whether some options ask for several pictures, one after another.
#let is-in-frames(options) = {
  options.at("layout", default: none) == "frames" or options.at("talk", default: none) == true
}

/// The languages that the core has words in, each with the script of those words.
#let scripts = (en: "latn", zh: "hans", es: "latn", fr: "latn", de: "latn", ru: "cyrl", ar: "arab")
/// The regions in which Chinese has traditional characters.
#let traditional-regions = ("TW", "HK", "MO")
/// A wide page whose text is larger than this counts as a slide.
#let slide-text-size = 14pt
/// The share of the page's height that a figure is fitted to, so that a heading or a caption fits too.
#let max-height = 75%
/// A web page has no size yet, so there a figure is fitted to the text of an A4 page.
#let web-region = (width: 160mm, height: 247mm)

/// The document's language if the core has it in the document's script, and otherwise English.
#let language() = {
  // OpenType's `hani` is Chinese characters of either kind.
  let has-own-script = if text.script in (auto, "hani") {
    text.lang != "zh" or text.region not in traditional-regions
  } else {
    text.script == scripts.at(text.lang, default: none)
  }
  if text.lang in scripts and has-own-script { text.lang } else { "en" }
}

/// A panel for `compose`, such as `part("draw", size: 4, caption: "Before")`.
#let part(command, ..options) = {
  assert(options.pos() == (), message: "triomino: name each option, as in `size: 8`")
  (command: command, options: options.named())
}

/// Runs the recipe of a figure and its panels. `resolve` makes a length absolute. `defaults` go in as
/// the first style file, so that anything else wins, and a figure with no text gets no warning.
#let run(whole, parts, resolve, defaults: (:), draws: true) = {
  let (options, files) = to-options(whole.options, resolve, "")
  let panels = ()
  for (number, panel) in parts.enumerate(start: 1) {
    let (panel-options, panel-files) = to-options(panel.options, resolve, "part-" + str(number) + "-")
    panels.push((command: panel.command, options: panel-options))
    files += panel-files
  }
  if whole.command != "count" {
    files.insert("document.toml", bytes(toml.encode(defaults)))
    options.style = ("document.toml", ..options.at("style", default: ()))
    let has-frames = is-in-frames(options)
    // One image cannot play, so a trace too is panels unless its frames are asked for.
    if options.at("trace", default: none) == true and not has-frames { options.layout = "panels" }
    options.output = if has-frames { "{n}.svg" } else { "figure.svg" }
  }
  typeset((command: whole.command, options: options, parts: panels), files, draws: draws)
}

/// One page of a figure as an image, in the document's text size and language. Unless the author has
/// sized it, it fills a slide, and on any other page it shrinks if it would not fit the region.
#let image-within(region, whole, parts, page) = {
  let resolve(key, value) = {
    let relative = value + 0% + 0pt
    let full = if key == "height" { region.height } else { region.width }
    // A region may be endless, and no share of that can be taken.
    let share = if relative.ratio == 0% { 0pt } else { relative.ratio * full }
    relative.length.to-absolute() + share
  }
  let defaults = (
    text-size: to-value("text-size", text.size, resolve),
    lang: language(),
  )
  let run-within(bounds) = {
    run((..whole, options: whole.options + bounds), parts, resolve, defaults: defaults)
  }
  let is-unset(key) = whole.options.at(key, default: auto) in (auto, none)

  let bounds = (:)
  let is-slide = text.size > slide-text-size and region.width > region.height
  if is-slide and ("width", "height", "cell").all(is-unset) {
    bounds = (width: region.width, height: max-height * region.height)
  }
  let answer = run-within(bounds)
  for (axis, key, share) in ((0, "width", 100%), (1, "height", max-height)) {
    let overflows = answer.previews.at(page).points.at(axis) * 1pt > region.at(key)
    if overflows and is-unset(key) and key not in bounds {
      bounds.insert(key, share * region.at(key))
      answer = run-within(bounds)
    }
  }

  // Typst has no function that warns, but it does warn of a font that it cannot find.
  for warning in answer.warnings {
    set text(font: "triomino: " + warning)
  }
  let (points: (width, height), alt) = answer.previews.at(page)
  image(answer.svgs.at(page), format: "svg", width: width * 1pt, height: height * 1pt, alt: alt)
}

/// The same image, fitted to its place in the document.
#let fitted-image(whole, parts, page) = context {
  // Typst leaves `layout` out of a web page, with all that it holds.
  if target() == "html" {
    image-within(web-region, whole, parts, page)
  } else {
    layout(region => image-within(region, whole, parts, page))
  }
}

/// A part without the options whose values are lengths.
#let without-lengths(part) = {
  let pairs = part.options.pairs().filter(((_, value)) => type(value) not in (length, ratio, relative))
  (..part, options: pairs.to-dict())
}

/// The image of a command, or for frames and talks an array that has one for each frame.
#let figure-of(command, options, parts: ()) = {
  let whole = part(command, ..options)
  if not is-in-frames(whole.options) {
    return fitted-image(whole, parts, 0)
  }
  // The frames must be counted before the document's sizes are known. No length changes their number.
  let counted = run(without-lengths(whole), parts.map(without-lengths), none, draws: false)
  range(counted.pages).map(page => fitted-image(whole, parts, page))
}

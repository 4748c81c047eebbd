// A recipe, as a picture that suits its place in the document.

#import "core.typ": typeset
#import "values.typ": plain, translate

#let languages = ("en", "zh", "es", "fr", "de", "ru", "ar")

#let large-text = 14pt
/// Of the page, so that a heading or a caption still fits.
#let tallest = 75%

/// A panel for `compose`, such as `part("draw", size: 4, caption: "Before")`.
#let part(command, ..options) = {
  assert(options.pos() == (), message: "triomino: name each option, as in `size: 8`")
  (command: command, options: options.named())
}

/// `defaults` go in a style file, so that all else wins and no figure has to use them.
#let ask(whole, parts, resolve, defaults: (:), draws: true) = {
  let (options, files) = translate(whole.options, resolve, "")
  let panels = ()
  for (nth, panel) in parts.enumerate(start: 1) {
    let (own, more) = translate(panel.options, resolve, "part-" + str(nth) + "-")
    panels.push((command: panel.command, options: own))
    files += more
  }
  if whole.command != "count" {
    files.insert("document.toml", bytes(toml.encode(defaults)))
    options.style = ("document.toml", ..options.at("style", default: ()))
    options.output = if options.at("layout", default: none) == "frames" { "{n}.svg" } else { "figure.svg" }
  }
  typeset((command: whole.command, options: options, parts: panels), files, draws: draws)
}

/// One page of a figure, to suit the place where it stands.
#let placed(whole, parts, page) = layout(room => {
  let resolve(key, value) = {
    let both = value + 0% + 0pt
    let full = if key == "height" { room.height } else { room.width }
    both.length.to-absolute() + if both.ratio == 0% { 0pt } else { both.ratio * full }
  }
  let defaults = (
    text-size: plain("text-size", text.size, resolve),
    lang: if text.lang in languages { text.lang } else { "en" },
  )
  let within(bounds) = ask((..whole, options: whole.options + bounds), parts, resolve, defaults: defaults)
  let is-open(key) = whole.options.at(key, default: auto) in (auto, none)
  let is-slide = text.size > large-text and room.width > room.height
  let bounds = if is-slide and ("width", "height", "cell").all(is-open) {
    (width: room.width, height: tallest * room.height)
  } else { (:) }
  let answer = within(bounds)
  for (nth, (key, most, fitted)) in (("width", room.width, 100%), ("height", room.height, tallest)).enumerate() {
    if is-open(key) and key not in bounds and answer.sights.at(page).points.at(nth) * 1pt > most {
      bounds.insert(key, fitted * most)
      answer = within(bounds)
    }
  }
  // Typst has no function that warns, but it does warn of a font that it cannot find.
  for warning in answer.warnings {
    set text(font: "triomino: " + warning)
  }
  let (points: (width, height), alt) = answer.sights.at(page)
  image(answer.svgs.at(page), format: "svg", width: width * 1pt, height: height * 1pt, alt: alt)
})

/// With `layout: "frames"`, an array.
#let figure-of(command, options, parts: ()) = {
  let whole = part(command, ..options)
  if whole.options.at("layout", default: none) != "frames" {
    return placed(whole, parts, 0)
  }
  // The frames are counted before the document's sizes are known, and lengths do not matter to that.
  let lengthless(recipe) = {
    let pairs = recipe.options.pairs().filter(((_, value)) => type(value) not in (length, ratio, relative))
    (..recipe, options: pairs.to-dict())
  }
  let counted = ask(lengthless(whole), parts.map(lengthless), none, draws: false)
  range(counted.pages).map(page => placed(whole, parts, page))
}

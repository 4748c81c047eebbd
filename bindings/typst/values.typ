// Turns Typst's values into the options of a recipe, and the files that those name.

/// The text of simple content, such as `[Before]` or a raw block.
#let plain-text(key, body) = {
  if body.func() == math.equation {
    panic("triomino: `" + key + "` takes a formula as a string, as in \"$2^k$\", with `math: true`")
  } else if body.has("text") {
    body.text
  } else if body.has("children") {
    body.children.map(plain-text.with(key)).sum(default: "")
  } else if body.func() == smartquote {
    if body.double { "\"" } else { "'" }
  } else if body == [ ] {
    " "
  } else {
    panic("triomino: `" + key + "` takes plain text, and this has " + repr(body.func()))
  }
}

/// A number as text. Typst would write a true minus sign, where the core expects a hyphen.
#let numeral(number) = str(number).replace("−", "-")

/// The value of an option as a recipe has it. `resolve` makes a length absolute, since it may be in
/// `em` or a percentage.
#let to-value(key, value, resolve) = {
  let kind = type(value)
  if kind in (bool, int, float, str) {
    value
  } else if value == none {
    "none"
  } else if kind == array {
    value.map(item => to-value(key, item, resolve))
  } else if kind in (length, ratio, relative) {
    numeral(calc.round(resolve(key, value).pt(), digits: 4)) + "pt"
  } else if kind == color {
    rgb(value).to-hex()
  } else if kind == duration {
    value.seconds()
  } else if kind == content {
    plain-text(key, value)
  } else {
    panic("triomino: `" + key + "` cannot be a " + str(kind))
  }
}

/// A row of a board as a line of text. In an array, `none` is a free square.
#let board-row(row) = {
  let square(value) = if value == none { "." } else { numeral(value) }
  if type(row) == array { row.map(square).join(" ") } else { row }
}

/// The options that name files, each with an extension that tells the core that it is one.
#let extensions = (board: "txt", style: "toml", font: "ttf", lang: "ftl", shape: "png")

/// The options for which "none" is a value. For any other, `none` is the same as leaving it out.
#let take-none = ("defect", "background", "captions", "defect-mark", "labels", "axes", "colouring", "coloring")
#let is-given((key, value)) = value != auto and (value != none or key in take-none)

/// Returns the options for some named arguments, and the bytes of the files that they name. `prefix`
/// goes in front of each file's name, and keeps the files of different panels apart.
#let to-options(named, resolve, prefix) = {
  let options = (:)
  let files = (:)
  for (key, value) in named.pairs().filter(is-given) {
    let values = if type(value) == array { value } else { (value,) }
    if key in extensions and values.all(file => type(file) in (bytes, path)) {
      let name(index) = prefix + key + "-" + str(index + 1) + "." + extensions.at(key)
      for (index, file) in values.enumerate() {
        files.insert(name(index), if type(file) == path { read(file, encoding: none) } else { file })
      }
      options.insert(key, range(values.len()).map(name))
    } else if key == "board" and (type(value) != str or "\n" in value) {
      let rows = values.map(row => if type(row) == content { row.text } else { board-row(row) })
      options.insert("board-text", rows)
    } else if key in extensions and key not in ("lang", "shape") {
      panic("triomino: give `" + key + "` as a file, as in path(" + repr(values.first()) + ")")
    } else {
      options.insert(key, to-value(key, value, resolve))
    }
  }
  (options, files)
}

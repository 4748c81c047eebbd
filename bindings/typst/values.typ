// Typst's values, as those of a recipe.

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

/// Typst writes a minus sign for a hyphen.
#let numeral(number) = str(number).replace("−", "-")

/// `resolve` gives a length, which may be in `em` or a percentage, as an absolute one.
#let plain(key, value, resolve) = {
  let kind = type(value)
  if kind in (bool, int, float, str) {
    value
  } else if value == none {
    "none"
  } else if kind == array {
    value.map(item => plain(key, item, resolve))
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

#let board-row(row) = {
  let square(value) = if value == none { "." } else { numeral(value) }
  if type(row) == array { row.map(square).join(" ") } else { row }
}

/// The options that name files, each with an extension that tells the core that it is one.
#let extensions = (board: "txt", style: "toml", font: "ttf", lang: "ftl")

/// For these, "none" is a value. For any other, `none` is as good as leaving it out.
#let take-none = ("defect", "background", "captions", "defect-mark", "labels", "axes", "colouring", "coloring")
#let is-given((key, value)) = value != auto and (value != none or key in take-none)

/// Gives the options, and the files that they name. `prefix` keeps each part's files apart.
#let translate(named, resolve, prefix) = {
  let (options, files) = ((:), (:))
  for (key, value) in named.pairs().filter(is-given) {
    let values = if type(value) == array { value } else { (value,) }
    if key in extensions and values.all(one => type(one) in (bytes, path)) {
      let name(nth) = prefix + key + "-" + str(nth + 1) + "." + extensions.at(key)
      for (nth, one) in values.enumerate() {
        files.insert(name(nth), if type(one) == path { read(one, encoding: none) } else { one })
      }
      options.insert(key, range(values.len()).map(name))
    } else if key == "board" and (type(value) != str or "\n" in value) {
      let rows = values.map(row => if type(row) == content { row.text } else { board-row(row) })
      options.insert("board-text", rows)
    } else if key in extensions and key != "lang" {
      panic("triomino: give `" + key + "` as a file, as in path(" + repr(values.first()) + ")")
    } else {
      options.insert(key, plain(key, value, resolve))
    }
  }
  (options, files)
}

// Calls the plugin. Bytes go both ways as a line of JSON, and then the files that it lists.

#let core = plugin("triomino.wasm")

#let pack(request, files) = {
  let listing = files.pairs().map(((name, data)) => (name, data.len()))
  let line = json.encode((..request, files: listing), pretty: false) + "\n"
  files.values().fold(bytes(line), (parcel, data) => parcel + data)
}

/// All that `typeset` sends is text.
#let unpack(parcel) = {
  let at = str(parcel).position("\n") + 1
  let answer = json(parcel.slice(0, at))
  let files = for (_, length) in answer.files {
    (parcel.slice(at, at + length),)
    at += length
  }
  (..answer, printed: str(files.first()), svgs: files.slice(1))
}

/// Stops the compilation if the recipe has a mistake.
#let typeset(recipe, files, draws: true) = {
  let answer = unpack(core.typeset(pack((recipe: recipe, draws: draws), files)))
  if answer.error != none {
    panic(("triomino: " + answer.error.message, ..answer.error.hints).join("; hint: "))
  }
  answer
}

// Calls the plugin, which is the same WebAssembly module that the studio uses.
//
// A call and its answer are each a *parcel*: a line of JSON, and then the files that it lists.

#let core = plugin("triomino.wasm")

/// Makes a parcel of a dictionary, and of the bytes of some files by their names.
#let pack(request, files) = {
  let listing = files.pairs().map(((name, data)) => (name, data.len()))
  let line = json.encode((..request, files: listing), pretty: false) + "\n"
  files.values().fold(bytes(line), (parcel, data) => parcel + data)
}

/// Splits a parcel into its JSON and the bytes of its files. The files must all be text.
#let unpack(parcel) = {
  let start = str(parcel).position("\n") + 1
  let answer = json(parcel.slice(0, start))
  let files = ()
  for (_, length) in answer.files {
    files.push(parcel.slice(start, start + length))
    start += length
  }
  (answer, files)
}

/// Runs a recipe, and stops the compilation if it has a mistake. The result has the `warnings`, what
/// was `printed`, the number of `pages`, and unless `draws` is false, an item of `svgs` and of
/// `previews` for each page. A preview has the page's size in `points`, and its `alt` text.
#let typeset(recipe, files, draws: true) = {
  let (answer, files) = unpack(core.typeset(pack((recipe: recipe, draws: draws), files)))
  if answer.error != none {
    panic(("triomino: " + answer.error.message, ..answer.error.hints).join("; hint: "))
  }
  (..answer, printed: str(files.first()), svgs: files.slice(1))
}

// The test puts the import of the package, with `mark` and `part`, above this line.

#assert.eq(triomino.count(size: (2, 6)), "4")
#assert.eq(triomino.count(size: (2, 6), tile: "0,0 0,1 1,0"), "2")
#assert.eq(triomino.count(shape: "l", size: 4), "1")
#assert.eq(triomino.steps(size: 4, layout: "frames").len(), 6)

#triomino.draw(shape: "heart", unsolved: true, theme: "auto", width: 5cm)
#triomino.draw(shape: path("silhouette.png"), size: 6, width: 50%)
#triomino.draw(style: path("marks.toml"), defect: (1, 2), unsolved: true)
#triomino.draw(board: path("lettered.txt"), unsolved: true, labels: "number")
#triomino.draw(size: 16, unsolved: true, tile: ("0,1 1,0 1,1 gold: A", "0,2 0,3 1,3"), mark: (
  mark("ghost", (2, 2), (2, 3), (3, 2), "shaded"),
  mark("cross", (0, 5), bottom, text: "stuck"),
  mark("line", (4, 0), (4, 3), "thin", red),
  mark("region", (12, 0, 2, 2), (14, 0, 2, 4)),
  "gap rows 6-11",
))
#triomino.explain("induction", letters: "none", mark: mark("dot", (7, 7)))
#triomino.explain("tree", step: 3)
#triomino.sheet(size: 5, map: true, mark: "cross 2,2")
#triomino.steps(size: 2, trace: true, layout: "frames").join()
#triomino.lecture("hanoi", discs: 1, trace: true, layout: "frames").join()
#triomino.check(path("class/right.txt"), size: 4, defect: (0, 1), recursive: true)
#triomino.compose(part("draw", unsolved: true, caption: [Before]), part("draw"), size: 4, letters: "none")

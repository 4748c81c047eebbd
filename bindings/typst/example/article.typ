#import "@local/triomino:0.2.0" as triomino: mark, part

#set document(title: "Covering a deficient board")
#set page(paper: "a4", margin: 2cm, columns: 2)
#set text(size: 10pt)
#set par(justify: true)

= Covering a deficient board

Take any square from a board of side $2^k$. Tiles of three squares in the shape of an L cover the rest.

#figure(triomino.draw(size: 8, defect: (0, 1), width: 50%), caption: [A chessboard, covered.])

The tile comes in four orientations, and each covers one of the smallest boards.

#figure(triomino.explain("pieces", cell: 5mm), caption: [The tile.])
#figure(triomino.explain("base-cases", cell: 5mm), caption: [The boards of side 2.])

A larger board has four quarters, of which one lacks a square.

#figure(
  triomino.draw(
    unsolved: true,
    math: true,
    width: 60%,
    mark: ("brace top 0-3: $2^{k-1}$", mark("region", (4, 4, 4), "dashed", blue)),
  ),
  caption: [The quarters.],
)

One tile at the centre takes a square from each of the others, and so the recursion goes on.

#figure(triomino.explain("induction", captions: none), caption: [The step of the induction.])
#figure(triomino.steps(size: 8, by: "level", columns: 2, cell: 3mm), caption: [Level by level.])

The defect can be anywhere on these boards, but on a side of 5 it has only nine places.

#figure(triomino.sheet(size: 4, width: 60%), caption: [Every defect on a side of 4.])
#figure(triomino.sheet(size: 5, map: true, width: 70%), caption: [Which defects work on a side of 5.])
#figure(triomino.explain("why", defect: (1, 1), size: 5, width: 80%), caption: [One that does not.])

Other boards have many tilings: #triomino.count(size: (4, 6)) for 4 by 6.

#figure(
  triomino.compose(
    part("draw", size: (4, 6), caption: [Bricks]),
    part("draw", board: ("--..", "--..", "....", "...."), caption: [A larger L]),
    palette: (orange, aqua, luma(245), rgb("#4c84c4")),
    cell: 5mm,
  ),
  caption: [Two more boards.],
)

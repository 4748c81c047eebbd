//! Places the nodes of a tree whose leaves all have one depth. Every length here is in squares.

use kurbo::{Line, Point, Rect, Size};

/// Which way a tree grows from its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Down,
    Right,
    /// Some of the root's children grow to the left and the others to the right, to suit a slide.
    BothWays,
}

/// The gaps between the nodes of a tree.
#[derive(Clone, Copy)]
pub struct Gaps {
    /// The gap between two leaves of one parent.
    pub siblings: f64,
    /// The gap between two leaves of different parents.
    pub cousins: f64,
    /// The gap between a parent and its children.
    pub levels: f64,
}

/// A tree before it is laid out.
pub struct TreeShape<'a> {
    /// Each node's parent, in preorder: a node comes just before its descendants.
    pub parents: &'a [Option<usize>],
    /// The size of the nodes at each depth.
    pub sizes: Vec<Size>,
    /// Whether the root's child of some index goes to the left, if the tree grows both ways.
    pub goes_left: &'a dyn Fn(usize) -> bool,
}

/// A tree that is laid out, with its top-left corner at the origin.
pub struct Tree {
    pub size: Size,
    /// The box of each node, in preorder.
    pub nodes: Vec<Rect>,
    /// For each node but the root, the line to it from its parent.
    pub branches: Vec<Option<Line>>,
}

/// The sign of x on each side of the root.
const LEFT: f64 = -1.0;
const RIGHT: f64 = 1.0;

impl Tree {
    /// Whether this tree has clearly larger squares than `other`, on a page whose width is `aspect`
    /// times its height.
    pub fn is_better_than(&self, other: &Self, aspect: f64) -> bool {
        const CLEARLY: f64 = 1.15;
        let page_width = |tree: &Self| tree.size.width.max(tree.size.height * aspect);
        page_width(self) * CLEARLY < page_width(other)
    }

    /// This tree, unless `other` is better on a page of some shape.
    pub fn or_better(self, other: Self, aspect: f64) -> Self {
        if other.is_better_than(&self, aspect) { other } else { self }
    }
}

impl TreeShape<'_> {
    /// Places every node. A tree is always laid out growing along x. One that grows down has its
    /// sizes transposed before, and its points transposed after.
    pub fn lay_out(&self, growth: Growth, gaps: Gaps) -> Tree {
        let is_transposed = growth == Growth::Down;
        let turn_size =
            |size: Size| if is_transposed { Size::new(size.height, size.width) } else { size };
        let sizes: Vec<Size> = self.sizes.iter().copied().map(turn_size).collect();
        let depths = self.depths();
        let sides = self.sides(growth);
        let ys = self.centre_ys(&depths, &sides, sizes[sizes.len() - 1].height, gaps);

        let distance_from_root = |depth: usize| {
            let before: f64 = sizes[..depth].iter().map(|size| size.width + gaps.levels).sum();
            before + (sizes[depth].width - sizes[0].width) / 2.0
        };
        let boxes: Vec<Rect> = (0..self.parents.len())
            .map(|node| {
                let centre = (sides[node] * distance_from_root(depths[node]), ys[node]);
                Rect::from_center_size(centre, sizes[depths[node]])
            })
            .collect();
        let bounds = boxes.iter().copied().reduce(|all, one| all.union(one)).unwrap_or_default();

        let place = |point: Point| {
            let Point { x, y } = point - bounds.origin().to_vec2();
            if is_transposed { Point::new(y, x) } else { Point::new(x, y) }
        };
        let place_box = |rect: &Rect| {
            Rect::from_points(place(rect.origin()), place(rect.origin() + rect.size().to_vec2()))
        };
        let middle_of_edge = |node: usize, side: f64| {
            place(boxes[node].center() + (side * boxes[node].width() / 2.0, 0.0))
        };
        let branch = |node: usize| {
            let parent = self.parents[node]?;
            let side = sides[node];
            Some(Line::new(middle_of_edge(parent, side), middle_of_edge(node, -side)))
        };
        Tree {
            size: turn_size(bounds.size()),
            nodes: boxes.iter().map(place_box).collect(),
            branches: (0..boxes.len()).map(branch).collect(),
        }
    }

    fn depths(&self) -> Vec<usize> {
        let mut depths: Vec<usize> = Vec::new();
        for parent in self.parents {
            depths.push(parent.map_or(0, |parent| depths[parent] + 1));
        }
        depths
    }

    /// For each node, `LEFT` or `RIGHT`. The root counts as being on the right.
    fn sides(&self, growth: Growth) -> Vec<f64> {
        let mut sides = Vec::new();
        let mut children_of_root = 0;
        for &parent in self.parents {
            let side = match parent {
                None => RIGHT,
                Some(0) => {
                    let is_left = growth == Growth::BothWays && (self.goes_left)(children_of_root);
                    children_of_root += 1;
                    if is_left { LEFT } else { RIGHT }
                }
                Some(parent) => sides[parent],
            };
            sides.push(side);
        }
        sides
    }

    /// The y of the centre of each node. Leaves follow each other, and a parent stands midway
    /// between its first and its last child. The root and the leaves of each side are centred on 0.
    fn centre_ys(&self, depths: &[usize], sides: &[f64], leaf_height: f64, gaps: Gaps) -> Vec<f64> {
        let mut ys = vec![0.0; depths.len()];
        for side in [LEFT, RIGHT] {
            let nodes: Vec<usize> = (0..depths.len()).filter(|&node| sides[node] == side).collect();

            let mut last_leaf: Option<usize> = None;
            for &leaf in nodes.iter().filter(|&&node| depths[node] + 1 == self.sizes.len()) {
                if let Some(last) = last_leaf {
                    let is_sibling = self.parents[last] == self.parents[leaf];
                    let gap = if is_sibling { gaps.siblings } else { gaps.cousins };
                    ys[leaf] = ys[last] + leaf_height + gap;
                }
                last_leaf = Some(leaf);
            }

            // In reverse preorder, children are placed before their parent.
            for &parent in nodes.iter().rev() {
                let mut children = nodes.iter().filter(|&&node| self.parents[node] == Some(parent));
                if let Some(&first) = children.next() {
                    let last = children.next_back().copied().unwrap_or(first);
                    ys[parent] = f64::midpoint(ys[first], ys[last]);
                }
            }

            let middle = last_leaf.map_or(0.0, |last| ys[last] / 2.0);
            for &node in &nodes {
                ys[node] -= middle;
            }
        }
        ys[0] = 0.0;
        ys
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A root with two children, each of which has two leaves.
    fn binary(growth: Growth) -> Tree {
        let shape = TreeShape {
            parents: &[None, Some(0), Some(1), Some(1), Some(0), Some(4), Some(4)],
            sizes: vec![Size::new(2.0, 1.0); 3],
            goes_left: &|child| child == 0,
        };
        shape.lay_out(growth, Gaps { siblings: 1.0, cousins: 3.0, levels: 2.0 })
    }

    #[test]
    fn a_parent_stands_midway_over_its_children() {
        let tree = binary(Growth::Down);
        assert_eq!(tree.size, Size::new(13.0, 7.0));
        let xs: Vec<f64> = tree.nodes.iter().map(|node| node.center().x).collect();
        assert_eq!(xs, [6.5, 2.5, 1.0, 4.0, 10.5, 9.0, 12.0]);
        assert_eq!(tree.branches[0], None);
        assert_eq!(tree.branches[1], Some(Line::new((6.5, 1.0), (2.5, 3.0))));
    }

    #[test]
    fn nodes_keep_their_size_and_keep_apart_whichever_way_the_tree_grows() {
        for growth in [Growth::Down, Growth::Right, Growth::BothWays] {
            let tree = binary(growth);
            for (index, node) in tree.nodes.iter().enumerate() {
                assert_eq!(node.size(), Size::new(2.0, 1.0));
                assert!(tree.size.to_rect().contains_rect(*node));
                assert!(!tree.nodes[..index].iter().any(|other| other.overlaps(*node)));
            }
        }
    }

    #[test]
    fn a_tree_turns_only_for_a_page_that_it_clearly_suits_better() {
        let chosen = |aspect| binary(Growth::Down).or_better(binary(Growth::Right), aspect).size;
        assert_eq!(chosen(1.5), binary(Growth::Down).size);
        assert_eq!(chosen(0.5), binary(Growth::Right).size);
    }
}

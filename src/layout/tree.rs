//! Places the nodes of a tree whose leaves all have one depth. Lengths here are squares.

use kurbo::{Line, Point, Rect, Size};

/// Which way a tree grows from its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Down,
    Right,
    /// Half of it to the left and half to the right, which suits a slide.
    BothWays,
}

pub struct Branching<'a> {
    /// Each node's parent, in an order in which a node comes just before its descendants.
    pub parents: &'a [Option<usize>],
    /// Of the nodes at each depth.
    pub sizes: Vec<Size>,
    /// The space between two leaves of one parent, between other leaves, and between depths.
    pub siblings: f64,
    pub cousins: f64,
    pub drop: f64,
    /// Whether the root's nth child goes to the left, if the tree grows both ways.
    pub goes_left: &'a dyn Fn(usize) -> bool,
}

pub struct Tree {
    pub size: Size,
    pub nodes: Vec<Rect>,
    /// To each node but the root, from its parent.
    pub branches: Vec<Option<Line>>,
}

impl Tree {
    /// Itself, unless another has clearly larger squares on a page of some shape.
    pub fn or_better(self, others: impl IntoIterator<Item = Self>, aspect: f64) -> Self {
        const CLEARLY: f64 = 1.15;
        let need = |tree: &Self| tree.size.width.max(tree.size.height * aspect);
        others
            .into_iter()
            .fold(self, |best, tree| if need(&tree) * CLEARLY < need(&best) { tree } else { best })
    }
}

impl Branching<'_> {
    pub fn grow(&self, growth: Growth) -> Tree {
        // It is laid out growing to the right, and turned at the end.
        let turn = |Point { x, y }| {
            if growth == Growth::Down { Point::new(y, x) } else { Point::new(x, y) }
        };
        let turn_size = |size: Size| {
            if growth == Growth::Down { Size::new(size.height, size.width) } else { size }
        };
        let size = |depth: usize| turn_size(self.sizes[depth]);
        let (depths, sides) = self.depths_and_sides(growth);
        let mut across = self.places_across(&depths, &sides, size(self.sizes.len() - 1).height);
        // Each side is centred on 0, and the root stands between them.
        across[0] = 0.0;

        let reach = |depth: usize| {
            let before = (0..depth).map(|above| size(above).width + self.drop).sum::<f64>();
            before + (size(depth).width - size(0).width) / 2.0
        };
        let rect = |nth: usize| {
            Rect::from_center_size(
                (sides[nth] * reach(depths[nth]), across[nth]),
                size(depths[nth]),
            )
        };
        let all =
            (0..self.parents.len()).map(rect).reduce(|all, one| all.union(one)).unwrap_or_default();
        let place = |point: Point| turn(point - all.origin().to_vec2());
        let edge = |nth: usize, side: f64| {
            place(rect(nth).center() + (side * rect(nth).width() / 2.0, 0.0))
        };
        let node = |nth| {
            Rect::from_points(
                place(rect(nth).origin()),
                place(rect(nth).origin() + rect(nth).size().to_vec2()),
            )
        };
        let branch = |nth: usize| {
            Some(Line::new(edge(self.parents[nth]?, sides[nth]), edge(nth, -sides[nth])))
        };
        Tree {
            size: turn_size(all.size()),
            nodes: (0..self.parents.len()).map(node).collect(),
            branches: (0..self.parents.len()).map(branch).collect(),
        }
    }

    /// A side is −1 for the left, and otherwise 1.
    fn depths_and_sides(&self, growth: Growth) -> (Vec<usize>, Vec<f64>) {
        let (mut depths, mut sides, mut children) = (Vec::<usize>::new(), Vec::new(), 0..);
        for &parent in self.parents {
            depths.push(parent.map_or(0, |parent| depths[parent] + 1));
            sides.push(match parent {
                Some(0)
                    if growth == Growth::BothWays
                        && children.next().is_some_and(self.goes_left) =>
                {
                    -1.0
                }
                Some(parent) => sides[parent],
                None => 1.0,
            });
        }
        (depths, sides)
    }

    /// The middle of each node across the growth, from that of its side. Leaves follow each other,
    /// and a parent stands midway between its first and last child.
    fn places_across(&self, depths: &[usize], sides: &[f64], leaf: f64) -> Vec<f64> {
        let mut places = vec![0.0; depths.len()];
        for side in [-1.0, 1.0] {
            let own = || (0..depths.len()).filter(|&nth| sides[nth] == side);
            let mut last: Option<usize> = None;
            for nth in own().filter(|&nth| depths[nth] + 1 == self.sizes.len()) {
                let is_sibling = last.is_some_and(|last| self.parents[last] == self.parents[nth]);
                let gap = if is_sibling { self.siblings } else { self.cousins };
                places[nth] = last.map_or(0.0, |last| places[last] + leaf + gap);
                last = Some(nth);
            }
            for parent in own().rev() {
                let mut children = own().filter(|&nth| self.parents[nth] == Some(parent));
                if let Some(first) = children.next() {
                    places[parent] =
                        places[first].midpoint(places[children.next_back().unwrap_or(first)]);
                }
            }
            let middle = last.map_or(0.0, |last| places[last] / 2.0);
            own().for_each(|nth| places[nth] -= middle);
        }
        places
    }
}

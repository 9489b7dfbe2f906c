//! Two ways to keep track of the items, at a cost that hardly grows with their number.

/// Added to the count of an item that needs no option.
pub const NO_NEED: u32 = 1 << 31;
const WIDE: usize = 16;

/// A count for each item, in the leaves of a tree. No node is greater than any node below it.
///
/// A count that rises leaves the nodes above it too low. `least` mends those that it meets.
#[derive(Clone, Debug)]
pub struct Tally {
    /// The root is node 0, and the parent of a node is `(node - 1) / WIDE`.
    nodes: Vec<u32>,
    first_leaf: usize,
}

impl Tally {
    pub fn new(counts: impl ExactSizeIterator<Item = u32>) -> Tally {
        let first_leaf = WIDE.pow(counts.len().max(1).ilog(WIDE) + 1) / (WIDE - 1);
        let mut nodes = vec![0; first_leaf];
        nodes.extend(counts);
        nodes.resize(nodes.len() + WIDE, u32::MAX);
        Tally { nodes, first_leaf }
    }

    /// The counts, to read or to raise.
    pub fn counts(&mut self) -> &mut [u32] {
        &mut self.nodes[self.first_leaf..]
    }

    pub fn set(&mut self, item: usize, count: u32) {
        let mut node = self.first_leaf + item;
        self.nodes[node] = count;
        while node > 0 && self.nodes[(node - 1) / WIDE] > count {
            node = (node - 1) / WIDE;
            self.nodes[node] = count;
        }
    }

    /// The first item that has the least count, and that count.
    pub fn least(&mut self) -> (u32, u32) {
        let mut node = 0;
        while node < self.first_leaf {
            let children = self.nodes.get(node * WIDE + 1..(node + 1) * WIDE + 1).unwrap_or(&[]);
            if let Some(child) = children.iter().position(|&count| count == self.nodes[node]) {
                node = node * WIDE + 1 + child;
            } else {
                self.nodes[node] = children.iter().fold(u32::MAX, |least, &count| least.min(count));
                node = node.saturating_sub(1) / WIDE;
            }
        }
        ((node - self.first_leaf) as u32, self.nodes[node])
    }
}

/// The numbers that are left of a range. Those that were removed lie behind them, the last one first.
#[derive(Clone, Debug)]
pub struct Left {
    pub numbers: Vec<u32>,
    pub place_of: Vec<u32>,
    /// Raising this puts back the numbers that were removed last.
    pub len: usize,
}

impl Left {
    pub fn new(start: usize, end: usize) -> Left {
        let place_of = (0..end).map(|number| number.saturating_sub(start) as u32).collect();
        Left { numbers: (start as u32..end as u32).collect(), place_of, len: end - start }
    }

    pub fn remove(&mut self, number: u32) {
        self.len -= 1;
        let (place, last) = (self.place_of[number as usize], self.numbers[self.len]);
        self.numbers.swap(place as usize, self.len);
        self.place_of.swap(number as usize, last as usize);
    }

    pub fn sort(&mut self) {
        self.numbers[..self.len].sort_unstable();
        (0..self.len).for_each(|place| self.place_of[self.numbers[place] as usize] = place as u32);
    }
}

// Symmetry: search one board of every eight.
//
// The two middle rows and the two middle columns form a cross, which every turn and reflection of
// the board maps onto itself. So place the queens of the cross first, keep one arrangement of each
// family of images, and multiply its count by the size of the family. The border would serve too,
// but queens in the middle attack more squares, which leaves less to search.

/// A row and a column.
type Square = (usize, usize);

/// The queens of the four lines, sorted. One that stands where two lines meet is listed twice.
type Cross = [Square; 4];

/// Queens to search from. Each way to complete them stands for `weight` solutions.
pub struct Start {
    pub n: usize,
    pub queens: Vec<Square>,
    pub weight: u64,
}

/// Starts that between them stand for every solution exactly once.
pub fn starts(n: usize) -> Vec<Start> {
    if n == 0 {
        return vec![Start { n, queens: Vec::new(), weight: 1 }];
    }
    // On an odd board, these are the lines on either side of the middle one.
    let near = (n / 2).saturating_sub(1);
    let far = n - 1 - near;
    let pairs: Vec<_> = (0..n)
        .flat_map(|a| (0..n).map(move |b| (a, b)))
        .filter(|&(a, b)| can_coexist((near, a), (far, b)))
        .collect();

    let mut starts = Vec::new();
    for &(a, b) in &pairs {
        for &(c, d) in &pairs {
            let mut cross = [(near, a), (far, b), (c, near), (d, far)];
            if cross[..2].iter().all(|&p| cross[2..].iter().all(|&q| can_coexist(p, q))) {
                cross.sort_unstable();
                if let Some(weight) = family_size_if_first(n, cross) {
                    starts.push(Start { n, queens: cross.to_vec(), weight });
                }
            }
        }
    }
    starts
}

/// Whether two squares hold one and the same queen, or two that leave each other alone.
fn can_coexist(p: Square, q: Square) -> bool {
    let (down, across) = (p.0.abs_diff(q.0), p.1.abs_diff(q.1));
    p == q || (down != 0 && across != 0 && down != across)
}

/// How many different images `cross` has, or `None` if another of them is searched in its place.
fn family_size_if_first(n: usize, cross: Cross) -> Option<u64> {
    // Any fixed ranking is correct. Queens far from the top and bottom edges prune the most.
    let rank = |cross: Cross| (cross[3].0.max(n - 1 - cross[0].0), cross);
    let mut unchanged = 0;
    for symmetry in 0..8 {
        let mut image = cross.map(|square| transform(n, symmetry, square));
        image.sort_unstable();
        if rank(image) < rank(cross) {
            return None;
        }
        unchanged += u64::from(image == cross);
    }
    Some(8 / unchanged)
}

/// The three bits of `symmetry` choose among three reflections, which combine into all eight.
fn transform(n: usize, symmetry: u8, (row, col): Square) -> Square {
    let row = if symmetry & 1 == 0 { row } else { n - 1 - row };
    let col = if symmetry & 2 == 0 { col } else { n - 1 - col };
    if symmetry & 4 == 0 { (row, col) } else { (col, row) }
}

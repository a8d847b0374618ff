//! Plain toppling of the whole grid: the yardstick, and the check.

use ten_steps_engine::piles::{Recipe, Sandpile};

/// The same sandpile as a `Computation` gives, by sweeping until nothing topples.
pub fn topple_plainly(recipe: Recipe) -> Sandpile {
    match recipe {
        Recipe::Identity(side) => {
            // (2m − (2m)°)°, where m is the fullest stable pile.
            let side = side as usize;
            let (doubled, _) = stabilize(side, |_, _| 6);
            let (cells, _) = stabilize(side, |row, column| 6 - doubled[row + 1][column + 1]);
            cropped(&cells, 1, None)
        }
        Recipe::Pile(grains) => {
            let centre = (0.4 * (grains as f64).sqrt()) as usize + 2;
            let (cells, topplings) = stabilize(2 * centre + 1, |row, column| {
                if (row, column) == (centre, centre) { grains as u32 } else { 0 }
            });
            let empty = cells.iter().position(|row| row.iter().any(|&height| height > 0));
            cropped(&cells, empty.unwrap_or(centre + 1), Some(topplings))
        }
    }
}

/// The grid comes back with a border of sink.
fn stabilize(side: usize, height: impl Fn(usize, usize) -> u32) -> (Vec<Vec<u32>>, u64) {
    let stride = side + 2;
    let mut cells = vec![0; stride * stride];
    (0..side * side).for_each(|cell| {
        cells[(cell / side + 1) * stride + cell % side + 1] = height(cell / side, cell % side)
    });
    let (mut topplings, mut before) = (0, None);
    while before.replace(topplings) != Some(topplings) {
        for row in 1..=side {
            for cell in row * stride + 1..row * stride + 1 + side {
                let times = cells[cell] / 4;
                if times > 0 {
                    cells[cell] %= 4;
                    topplings += u64::from(times);
                    for neighbour in [cell - stride, cell - 1, cell + 1, cell + stride] {
                        cells[neighbour] += times;
                    }
                }
            }
        }
    }
    (cells.chunks(stride).map(<[u32]>::to_vec).collect(), topplings)
}

fn cropped(cells: &[Vec<u32>], border: usize, topplings: Option<u64>) -> Sandpile {
    let inside = border..cells.len() - border;
    let kept: Vec<u8> = cells[inside.clone()]
        .iter()
        .flat_map(|row| &row[inside.clone()])
        .map(|&height| height as u8)
        .collect();
    Sandpile {
        side: inside.len(),
        grains: kept.iter().map(|&height| u64::from(height)).sum(),
        cells: kept,
        topplings,
    }
}

//! A set of cells with one bit each, row by row, so that a row is searched 64 cells at a time.

use grid_io::{Grid, Pos, Size};

const WORD: usize = u64::BITS as usize;

pub(crate) struct CellSet {
    words_per_row: usize,
    words: Vec<u64>,
}

impl CellSet {
    pub(crate) fn new(size: Size) -> Self {
        let words_per_row = size.cols.div_ceil(WORD);
        Self { words_per_row, words: vec![0; size.rows * words_per_row] }
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.words[self.word_of(pos)] & bit_of(pos) != 0
    }

    /// Adds a cell, and returns whether it is new.
    pub(crate) fn insert(&mut self, pos: Pos) -> bool {
        let (is_new, word) = (!self.contains(pos), self.word_of(pos));
        self.words[word] |= bit_of(pos);
        is_new
    }

    pub(crate) fn remove(&mut self, pos: Pos) {
        let word = self.word_of(pos);
        self.words[word] &= !bit_of(pos);
    }

    /// Adds every cell of `grid` that holds `value`, and returns how many those are.
    pub(crate) fn insert_all(&mut self, grid: &Grid<u8>, value: u8) -> usize {
        let mut flags = vec![0; self.words_per_row * WORD];
        let mut count = 0;
        for (words, row) in self.words.chunks_mut(self.words_per_row).zip(grid.rows()) {
            flags.iter_mut().zip(row).for_each(|(flag, &cell)| *flag = u8::from(cell == value));
            for (word, bits) in words.iter_mut().zip(flags.as_chunks().0.iter().map(pack)) {
                *word |= bits;
                count += bits.count_ones() as usize;
            }
        }
        count
    }

    /// The column of the member in `pos`'s row that is nearest to `pos`, the left one of two,
    /// if it is at most `reach` columns away.
    pub(crate) fn nearest_in_row(&self, Pos { row, col }: Pos, reach: usize) -> Option<usize> {
        let words = &self.words[row * self.words_per_row..][..self.words_per_row];
        let (left, right) = (gap_on_left(words, col, reach), gap_on_right(words, col, reach));
        (left.min(right) <= reach).then(|| if left <= right { col - left } else { col + right })
    }

    fn word_of(&self, pos: Pos) -> usize {
        pos.row * self.words_per_row + pos.col / WORD
    }
}

fn bit_of(pos: Pos) -> u64 {
    1 << (pos.col % WORD)
}

/// How far left of `col` the first set bit is; or some number above `reach`.
fn gap_on_left(words: &[u64], col: usize, reach: usize) -> usize {
    let mut gap = 0;
    while gap <= reach.min(col) {
        let (word, bit) = ((col - gap) / WORD, (col - gap) % WORD);
        match words[word] << (WORD - 1 - bit) {
            0 => gap += bit + 1,
            bits => return gap + bits.leading_zeros() as usize,
        }
    }
    usize::MAX
}

/// How far right of `col` the first set bit is; or some number above `reach`.
fn gap_on_right(words: &[u64], col: usize, reach: usize) -> usize {
    let mut gap = 0;
    while gap <= reach
        && let Some(word) = words.get((col + gap) / WORD)
    {
        let bit = (col + gap) % WORD;
        match word >> bit {
            0 => gap += WORD - bit,
            bits => return gap + bits.trailing_zeros() as usize,
        }
    }
    usize::MAX
}

/// Turns 64 bytes, each 0 or 1, into 64 bits.
fn pack(flags: &[u8; WORD]) -> u64 {
    // Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let gather = |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
}

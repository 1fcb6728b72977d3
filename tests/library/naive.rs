//! The naive solver, which every engine must agree with. It shares no code with them.

use unicode_normalization::char::is_combining_mark;

pub type Place = (usize, usize);

/// A board and its moves. A tile is its letters, `""` for a hole, or `"?"` for a blank.
#[derive(Clone, Debug)]
pub struct Game {
    pub rows: Vec<Vec<String>>,
    pub diagonals: bool,
    pub reuse: bool,
}

pub fn letters(word: &str) -> usize {
    word.chars().filter(|&c| !is_combining_mark(c)).count()
}

impl Game {
    /// Rows split by `/`, of one literal letter a tile.
    pub fn literal(board: &str, reuse: bool) -> Game {
        let rows = board.split('/').map(|row| row.chars().map(String::from).collect()).collect();
        Game { rows, diagonals: true, reuse }
    }

    pub fn text(&self) -> String {
        let tile = |tile: &String| if tile.is_empty() { ".".into() } else { format!("[{tile}]") };
        self.rows.iter().map(|row| row.iter().map(tile).collect::<String>() + "/").collect()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.rows.len()).flat_map(|row| (0..self.rows[0].len()).map(move |col| (row, col)))
    }

    fn may_follow(&self, path: &[Place], next: Place) -> bool {
        path.last().is_none_or(|last| {
            let (down, across) = (last.0.abs_diff(next.0), last.1.abs_diff(next.1));
            let touches = if self.diagonals { down.max(across) == 1 } else { down + across == 1 };
            touches && (self.reuse || !path.contains(&next))
        })
    }

    /// What is left of `word` after the tile at `place`, if the word starts with it.
    fn after<'w>(&self, place: Place, word: &'w str) -> Option<&'w str> {
        let rest = match self.rows.get(place.0)?.get(place.1)?.as_str() {
            "" => return None,
            "?" => word[word.chars().next()?.len_utf8()..].trim_start_matches(is_combining_mark),
            tile => word.strip_prefix(tile)?,
        };
        Some(rest).filter(|rest| !rest.starts_with(is_combining_mark))
    }

    fn extends(&self, path: &mut Vec<Place>, rest: &str, through: Option<Place>) -> bool {
        if rest.is_empty() {
            return through.is_none_or(|place| path.contains(&place));
        }
        let nexts: Vec<Place> = match path.last() {
            None => self.places().collect(),
            Some(&(row, col)) => (0..9)
                .map(|at| ((row + at / 3).wrapping_sub(1), (col + at % 3).wrapping_sub(1)))
                .collect(),
        };
        nexts.into_iter().any(|next| {
            self.after(next, rest).filter(|_| self.may_follow(path, next)).is_some_and(|rest| {
                path.push(next);
                let found = self.extends(path, rest, through);
                path.pop();
                found
            })
        })
    }

    pub fn has(&self, word: &str, through: Option<Place>) -> bool {
        self.extends(&mut Vec::new(), word, through)
    }

    /// The distinct `words` on the board: longest first, then in byte order.
    pub fn solve(&self, words: &[String], min_len: usize, through: Option<Place>) -> Vec<String> {
        let counts = |word: &&String| letters(word) >= min_len && self.has(word, through);
        let mut found: Vec<String> = words.iter().filter(counts).cloned().collect();
        found.sort_by(|a, b| letters(b).cmp(&letters(a)).then(a.cmp(b)));
        found.dedup();
        found
    }

    /// Whether `path` is a legal way to trace `word`.
    pub fn spells(&self, path: &[Place], word: &str) -> bool {
        let step = |rest, at: usize| {
            self.after(path[at], rest).filter(|_| self.may_follow(&path[..at], path[at]))
        };
        (0..path.len()).try_fold(word, step) == Some("")
    }
}

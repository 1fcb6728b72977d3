//! Making a board from tiles, and changing it.

use std::mem::discriminant;

use super::{Board, Bonus, Cell, Mark, Size, Tile};
use crate::error::{Error, Result, quoted};
use crate::letters::NormalForm;
use crate::rules::MAX_VALUE;

impl Board {
    /// A board of `size` with these tiles, row by row. Their letters may be in any case, but `I` is
    /// taken for `i`, so give Turkish tiles in lower case.
    ///
    /// ```
    /// use gridlex::{Board, Bonus, Cell, Size, Tile};
    ///
    /// let tiles = [Tile::Letters("C"), Tile::Letters("th"), Tile::Q, Tile::Hole];
    /// let mut board = Board::from_tiles(Size::new(2, 2)?, tiles)?;
    /// board.set_tile(Cell::new(1, 1), Tile::Blank)?;
    /// board.set_bonus(Cell::new(0, 0), Some(Bonus::TripleWord))?;
    /// assert_eq!(board.to_string(), "[c:tw][th]/q?");
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is not one tile for each cell, or a tile's text is not letters.
    pub fn from_tiles<'a>(size: Size, tiles: impl IntoIterator<Item = Tile<'a>>) -> Result<Board> {
        let mut board = Board { size, ..Board::default() };
        board.tiles.clear();
        let mut tiles = tiles.into_iter();
        for tile in tiles.by_ref().take(size.area()) {
            with_checked(tile, NormalForm::default(), |tile| board.tiles.push(tile))?;
        }
        let given = match board.tiles.len() {
            count if count < size.area() => count.to_string(),
            _ if tiles.next().is_some() => "more".into(),
            _ => return Ok(board),
        };
        Err(Error::invalid(format!("a {size} board has {} tiles, not {given}", size.area())))
    }

    /// Changes the tile at `cell`. The cell keeps its bonus, unless it becomes a hole; the old tile
    /// takes its own value with it.
    ///
    /// # Errors
    ///
    /// If the cell is not on the board, or the tile's text is not letters. The board is then as it was.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile<'_>) -> Result<()> {
        let index = self.index_of(cell)?;
        with_checked(tile, self.tiles.form, |tile| self.tiles.replace(index, tile))?;
        let bonus = self.bonus(cell).filter(|_| tile != Tile::Hole);
        self.put_mark(Mark { index, bonus, value: None });
        Ok(())
    }

    /// Gives `cell` a bonus, or none.
    ///
    /// # Errors
    ///
    /// If the cell is a hole, or is not on the board.
    pub fn set_bonus(&mut self, cell: Cell, bonus: Option<Bonus>) -> Result<()> {
        self.set_mark(cell, bonus, self.value(cell))
    }

    /// Gives the tile at `cell` a value in place of the rules', or none.
    ///
    /// # Errors
    ///
    /// If the cell is a hole or is not on the board, or the value is above 1,000,000.
    pub fn set_value(&mut self, cell: Cell, value: Option<u32>) -> Result<()> {
        if let Some(value) = value.filter(|&value| value > MAX_VALUE) {
            return Err(Error::too_large(format!("{value} is past the limit of {MAX_VALUE}")));
        }
        self.set_mark(cell, self.bonus(cell), value)
    }

    fn set_mark(&mut self, cell: Cell, bonus: Option<Bonus>, value: Option<u32>) -> Result<()> {
        let mark = Mark { index: self.index_of(cell)?, bonus, value };
        if self.tile(cell) == Some(Tile::Hole) && !mark.is_empty() {
            return Err(Error::invalid(format!("{cell} is a hole, which has no bonus or value")));
        }
        self.put_mark(mark);
        Ok(())
    }

    fn put_mark(&mut self, mark: Mark) {
        let marks = &mut self.tiles.marks;
        let start = marks.partition_point(|other| other.index < mark.index);
        let end = marks.partition_point(|other| other.index <= mark.index);
        marks.splice(start..end, Some(mark).filter(|mark| !mark.is_empty()));
    }

    /// The place of `cell` in reading order, or the error that it has none.
    pub(crate) fn index_of(&self, cell: Cell) -> Result<usize> {
        let missing = || Error::invalid(format!("{cell} is not on this {} board", self.size));
        self.size.index(cell).ok_or_else(missing)
    }
}

/// Calls `keep` with `tile` as a board holds it. It goes through the notation, so that it meets the
/// same checks as a typed one, and prints as one that reads back.
fn with_checked(tile: Tile<'_>, form: NormalForm, keep: impl FnOnce(Tile<'_>)) -> Result<()> {
    let written = match tile {
        Tile::Letters(text) if !matches!(text.as_bytes(), [b'a'..=b'z']) => format!("[{text}]"),
        Tile::Either(_) | Tile::Start(_) | Tile::End(_) => tile.to_string(),
        _ => {
            keep(tile);
            return Ok(());
        }
    };
    let alone = Board::parse_with(&written, Some(Size::square(1)), form).ok();
    let read = alone.iter().filter(|board| board.marks().is_empty()).flat_map(Board::tiles).next();
    match read.filter(|read| discriminant(read) == discriminant(&tile)) {
        Some(read) => {
            keep(read);
            Ok(())
        }
        None => Err(Error::invalid(format!(
            "the tile {} needs 1 to 256 letters, or as an either tile 2 to 64 such choices",
            quoted(&written)
        ))),
    }
}

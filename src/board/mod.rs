//! Boards: their tiles, their shape, and how they are written.

mod direction;
mod edit;
mod geometry;
mod mark;
mod symmetry;
mod text;
mod tile;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

pub use direction::Direction;
pub use geometry::{Cell, Size};
pub use mark::Bonus;
pub(crate) use mark::Mark;
pub(crate) use symmetry::symmetries;
pub use text::{Batch, Batches, BoardReader};
pub(crate) use tile::Code;
pub use tile::Tile;

use crate::error::{Error, Result};
use crate::letters::NormalForm;
use tile::Tiles;

/// A rectangle of [tiles](Tile).
///
/// A board is read from text. Rows end at a newline or `/`, and a single run of tiles is folded
/// into a square. `[th]` is one tile, `.` a hole and `?` a blank. Tiles split by spaces or commas,
/// a `4 4` header, a [`Bonus`] or a value as in `s:tl` and `ch:9`, JSON arrays and pasted tables
/// work too. Text with two fair readings is an error that [holds them](Error::readings). A printed
/// board reads back as the same board.
///
/// ```
/// use gridlex::{Board, Cell, Tile};
///
/// let board: Board = "Th E/A .".parse()?;
/// assert_eq!(board.tile(Cell::new(0, 0)), Some(Tile::Letters("th")));
/// assert_eq!(board.to_string(), "[th]e/a.");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Board {
    size: Size,
    tiles: Tiles,
}

impl Board {
    /// The most bytes of text in one board.
    pub const MAX_TEXT: usize = 256 << 20;

    /// Reads a board. With a `size`, a single run of tiles is folded to it, and rows must match it.
    ///
    /// # Errors
    ///
    /// If the text is no board. The message names the row and the tile. If it could be more than
    /// one board, the error has the [readings](Error::readings).
    pub fn parse(text: &str, size: Option<Size>) -> Result<Board> {
        Board::parse_with(text, size, NormalForm::default())
    }

    /// As [`parse`](Board::parse), for a dictionary with this
    /// [normal form](crate::Dictionary::normal_form). Only so is `I` read as Turkish `ı`.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Board::parse).
    pub fn parse_with(text: &str, size: Option<Size>, form: NormalForm) -> Result<Board> {
        let mut board = Board::default();
        board.parse_into_with(text, size, form)?;
        Ok(board)
    }

    /// As [`parse`](Board::parse), but reuses this board's memory.
    ///
    /// # Errors
    ///
    /// If the text is no board. This board is then a single hole.
    #[inline]
    pub fn parse_into(&mut self, text: &str, size: Option<Size>) -> Result<()> {
        self.parse_into_with(text, size, NormalForm::default())
    }

    /// As [`parse_with`](Board::parse_with), but reuses this board's memory.
    ///
    /// # Errors
    ///
    /// As for [`parse_into`](Board::parse_into).
    #[inline]
    pub fn parse_into_with(
        &mut self,
        text: &str,
        size: Option<Size>,
        form: NormalForm,
    ) -> Result<()> {
        text::parse(text, size, form, self)
            .inspect_err(|_| self.refill(Size::square(1), [Tile::Hole]))
    }

    /// Replaces the tiles with `size.area()` others, whose letters are in the normal form.
    pub(crate) fn refill<'a>(&mut self, size: Size, tiles: impl IntoIterator<Item = Tile<'a>>) {
        self.size = size;
        self.tiles.clear();
        for tile in tiles {
            self.tiles.push(tile);
        }
        debug_assert_eq!(self.tiles.len(), size.area());
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `cell`, if the cell is on the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile<'_>> {
        self.size.index(cell).map(|index| self.decode(self.codes()[index]))
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile<'_>> {
        self.codes().iter().map(|&code| self.decode(code))
    }

    /// The bonus on `cell`, if it has one.
    pub fn bonus(&self, cell: Cell) -> Option<Bonus> {
        self.mark(self.size.index(cell)?)?.bonus
    }

    /// The value that the tile at `cell` has in place of the rules', if it has one.
    pub fn value(&self, cell: Cell) -> Option<u32> {
        self.mark(self.size.index(cell)?)?.value
    }

    fn mark(&self, index: usize) -> Option<Mark> {
        let place = self.marks().binary_search_by_key(&index, |mark| mark.index).ok()?;
        Some(self.marks()[place])
    }

    /// The cells that have a bonus or a value, in order.
    #[inline]
    pub(crate) fn marks(&self) -> &[Mark] {
        &self.tiles.marks
    }

    /// Whether every tile is a hole, a blank or one of `a` to `z`.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.are_plain()
    }

    /// Every tile in its stored form, for engines that shortcut the ASCII letters.
    #[inline]
    pub(crate) fn codes(&self) -> &[Code] {
        &self.tiles.codes
    }

    #[inline]
    pub(crate) fn decode(&self, code: Code) -> Tile<'_> {
        self.tiles.tile(code)
    }
}

/// A single hole.
impl Default for Board {
    fn default() -> Board {
        let mut tiles = Tiles::default();
        tiles.push(Tile::Hole);
        Board { size: Size::square(1), tiles }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board> {
        Board::parse(text, None)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.size == other.size && self.marks() == other.marks() && self.tiles().eq(other.tiles())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.marks().hash(state);
        self.tiles().for_each(|tile| tile.hash(state));
    }
}

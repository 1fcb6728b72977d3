//! Whether a tile spells the letters of the word that are next to an edge.
//!
//! Most tiles fit in one way at most. An either tile may fit in several: at the start of `star`,
//! `s/st` reaches both edge 1 and edge 2.

use super::{Side, Trace};
use crate::solver::playfield::{Kind, SplitWord, Spot};

impl Trace<'_> {
    /// The most letters that the tile at `spot` covers.
    #[inline]
    pub(super) fn width(&self, spot: Spot) -> usize {
        self.playfield.kinds().width(self.playfield.kind(spot))
    }

    /// For each way that the tile at `spot` spells the letters on that `side` of `edge`, the edge
    /// beyond them.
    #[inline]
    pub(super) fn fits(&self, spot: Spot, side: Side, edge: usize) -> impl Iterator<Item = usize> {
        let wider = move |&beyond: &usize| self.wider_fit(spot, side, edge, beyond);
        std::iter::successors(self.fit(spot, side, edge), wider)
    }

    /// The nearest of the [`fits`](Trace::fits).
    #[inline(always)]
    pub(super) fn fit(&self, spot: Spot, side: Side, edge: usize) -> Option<usize> {
        let kind = self.playfield.kind(spot);
        if self.is_special(kind) {
            return self.fit_choice(kind, side, edge, 0);
        }
        let width = self.width(spot);
        let (start, beyond) = extent(side, edge, width);
        let fits = match width {
            0 | 1 => kind == *self.scratch.singles.get(start)? || kind == Kind::BLANK,
            _ => self.spells(kind, kind, start),
        };
        fits.then_some(beyond)
    }

    /// The one of the [`fits`](Trace::fits) that comes after `beyond`.
    #[inline(always)]
    pub(super) fn wider_fit(
        &self,
        spot: Spot,
        side: Side,
        edge: usize,
        beyond: usize,
    ) -> Option<usize> {
        let kind = self.playfield.kind(spot);
        if self.is_special(kind) {
            self.fit_choice(kind, side, edge, edge.abs_diff(beyond))
        } else {
            None
        }
    }

    /// The board is asked first, since its answer is the same for every tile, and so predictable.
    #[inline(always)]
    pub(super) fn is_special(&self, kind: Kind) -> bool {
        self.playfield.has_special_tiles() && self.playfield.kinds().is_special(kind)
    }

    /// The nearest fit of a special `kind`, among its choices of more than `wider_than` letters.
    #[inline(never)]
    fn fit_choice(&self, kind: Kind, side: Side, edge: usize, wider_than: usize) -> Option<usize> {
        let kinds = self.playfield.kinds();
        let fitting_width = |choice: Kind| {
            let width = kinds.width(choice);
            let (start, _) = extent(side, edge, width);
            let fits = width > wider_than && self.spells(kind, choice, start);
            fits.then_some(width)
        };
        let width = kinds.choices(kind).filter_map(fitting_width).min()?;
        let (_, beyond) = extent(side, edge, width);
        Some(beyond)
    }

    /// Whether a tile of this `kind`, taken as one `choice`, spells the word from letter `start`.
    fn spells(&self, kind: Kind, choice: Kind, start: usize) -> bool {
        let word = SplitWord { text: self.word, bounds: &self.scratch.bounds };
        self.playfield.kinds().spells(kind, choice, word, start)
    }
}

/// The first of the `width` letters on that `side` of `edge`, and the edge beyond them. A start
/// before the word wraps around, and so fails any look-up.
#[inline(always)]
fn extent(side: Side, edge: usize, width: usize) -> (usize, usize) {
    match side {
        Side::Start => (edge.wrapping_sub(width), edge.wrapping_sub(width)),
        Side::End => (edge, edge + width),
    }
}

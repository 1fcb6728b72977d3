//! What the small search asks of a vector, and the vector of 128 bits that every processor has.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use bytemuck::cast;
use wide::{f32x4, i32x4, u8x16, u32x4};

use crate::dictionary::table::compact::CompactArc;
use crate::solver::simd::Shuffle;

/// Room for the lanes of the widest vector.
pub(super) const MOST_LANES: usize = 8;
pub(super) type Slots = [u32; MOST_LANES];

/// Where each cell's letter is in a set of letters: the byte, and the bit in it. A cell with no bit
/// is in every set.
#[derive(Clone, Copy, Default)]
pub(super) struct CellBits {
    pub(super) bytes: [u8; 32],
    pub(super) bits: [u8; 32],
}

/// A vector of 32-bit lanes. Each method is a few instructions, and must be inlined.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const COUNT: usize;
    /// What it takes to make a vector, such as proof that the processor has the instructions.
    type Maker: Copy;

    fn splat(maker: Self::Maker, value: u32) -> Self;
    /// The first lanes of `from`.
    fn load(maker: Self::Maker, from: &Slots) -> Self;
    fn store(self, to: &mut Slots);
    /// The low halves, and the high, of the first `arcs`.
    fn halves(maker: Self::Maker, arcs: &[CompactArc; MOST_LANES]) -> (Self, Self);

    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;
    /// The top bit of each lane.
    fn signs(self) -> u32;
    /// All ones in each lane that is zero.
    fn is_zero(self) -> Self;
    /// The bits of each lane as a float, which for a power of two holds its logarithm.
    fn as_float(self) -> Self;
    /// In the low byte of each lane, the byte of `table` that the lane, from 0 to 15, picks.
    fn look_up(self, table: &[u8; 16]) -> Self;

    /// What [`pack`](Lanes::pack) needs to move the lanes in the set `keep` to the front.
    fn picks(maker: Self::Maker, keep: u32) -> Self;
    fn pack(self, picks: Self) -> Self;

    /// The cells whose bit is among `letters`. Past the first 16, they are right only with `WIDE`.
    fn cells<const WIDE: bool>(maker: Self::Maker, letters: u32, bits: &CellBits) -> u32;
}

/// Four lanes, in safe code: NEON, WebAssembly or SSE. It carries its shuffle, which baseline
/// x86-64 lacks.
#[derive(Clone, Copy)]
pub(super) struct Four<S>(u32x4, S);

/// For each set of lanes, the bytes that pack them.
static PICKS: [[u32; 4]; 16] = {
    let (mut picks, mut keep) = ([[0; 4]; 16], 0);
    while keep < 16 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 4 {
            let first = 4 * lane as u8;
            picks[keep][kept] = u32::from_ne_bytes([first, first + 1, first + 2, first + 3]);
            kept += keep >> lane & 1;
            lane += 1;
        }
        keep += 1;
    }
    picks
};

macro_rules! operators {
    ($($trait:ident::$method:ident),*) => {$(
        impl<S> $trait for Four<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Four(self.0.$method(other.0), self.1)
            }
        }
    )*};
}

operators!(Add::add, Sub::sub, BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

/// No array here is built with `[x; N]` or `map`. In WebAssembly compiled for size those become
/// loops through memory, which made the search twice as slow.
impl<S: Shuffle> Lanes for Four<S> {
    const COUNT: usize = 4;
    type Maker = S;

    #[inline(always)]
    fn splat(shuffle: S, value: u32) -> Self {
        Four(cast([value, value, value, value]), shuffle)
    }

    #[inline(always)]
    fn load(shuffle: S, from: &Slots) -> Self {
        Four(cast(bytemuck::cast_ref::<_, [[u32; 4]; 2]>(from)[0]), shuffle)
    }

    #[inline(always)]
    fn store(self, to: &mut Slots) {
        bytemuck::cast_mut::<_, [[u32; 4]; 2]>(to)[0] = cast(self.0);
    }

    #[inline(always)]
    fn halves(shuffle: S, arcs: &[CompactArc; MOST_LANES]) -> (Self, Self) {
        let (a, b, c, d) = (arcs[0].0, arcs[1].0, arcs[2].0, arcs[3].0);
        let low = [a as u32, b as u32, c as u32, d as u32];
        let high = [(a >> 32) as u32, (b >> 32) as u32, (c >> 32) as u32, (d >> 32) as u32];
        (Four(cast(low), shuffle), Four(cast(high), shuffle))
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        Four(self.0 << bits, self.1)
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        Four(self.0 >> bits, self.1)
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        cast::<_, i32x4>(self.0).to_bitmask()
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Four(self.0.simd_eq(u32x4::ZERO), self.1)
    }

    #[inline(always)]
    fn as_float(self) -> Self {
        Four(cast(f32x4::from_i32x4(cast(self.0))), self.1)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        Four(cast(self.1(cast(*table), cast(self.0))), self.1)
    }

    #[inline(always)]
    fn picks(shuffle: S, keep: u32) -> Self {
        Four(cast(PICKS[keep as usize % PICKS.len()]), shuffle)
    }

    #[inline(always)]
    fn pack(self, picks: Self) -> Self {
        Four(cast(self.1(cast(self.0), cast(picks.0))), self.1)
    }

    #[inline(always)]
    fn cells<const WIDE: bool>(shuffle: S, letters: u32, bits: &CellBits) -> u32 {
        let ([low_bytes, high_bytes], [low, high]): ([u8x16; 2], [u8x16; 2]) =
            (cast(bits.bytes), cast(bits.bits));
        let letters = cast([letters.to_le(), 0, 0, 0]);
        let first = (shuffle(letters, low_bytes) & low).simd_eq(low).to_bitmask();
        if WIDE {
            first | (shuffle(letters, high_bytes) & high).simd_eq(high).to_bitmask() << 16
        } else {
            first
        }
    }
}

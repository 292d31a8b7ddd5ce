//! A set of up to 128 squares in one machine integer.

use std::ops::{BitAnd, BitOr, BitXor};

/// How many squares a [`Bitboard`] can tell apart.
pub const CAPACITY: usize = 128;

/// A square's place in some list of at most [`CAPACITY`] squares.
pub type Spot = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(u128);

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard(0);

    pub fn only(spot: Spot) -> Bitboard {
        Bitboard(1 << spot)
    }

    /// The spots whose entry is true.
    pub fn of(members: impl DoubleEndedIterator<Item = bool>) -> Bitboard {
        Bitboard(members.rfold(0, |bits, is_member| bits << 1 | u128::from(is_member)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn more_than_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.meets(Bitboard::only(spot))
    }

    pub fn meets(self, other: Bitboard) -> bool {
        !(self & other).is_empty()
    }

    pub fn without(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & !other.0)
    }

    /// The lowest member of a set that is not empty.
    pub fn first(self) -> Spot {
        self.0.trailing_zeros() as Spot
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;
    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;
    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Bitboard;
    fn bitxor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 ^ other.0)
    }
}

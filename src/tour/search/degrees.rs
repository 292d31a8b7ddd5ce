//! Every square's number of onward moves, kept so that all of them change at once.
//!
//! The counts are written in binary, downwards, across four bitboards:
//!
//! ```text
//! square     a b c d
//! degree     2 3 0 5
//! digits[0]  0 1 0 1
//! digits[1]  1 1 0 0
//! digits[2]  0 0 0 1
//! ```
//!
//! Taking one from a whole set of squares is then school subtraction on four words, and
//! Warnsdorff's choice is four masks. Neither loops over squares or counts bits.

use crate::board::bitboard::Bitboard;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Degrees {
    digits: [Bitboard; 4],
}

impl Degrees {
    pub fn raise(&mut self, squares: Bitboard) {
        let mut carry = squares;
        for digit in &mut self.digits {
            (*digit, carry) = (*digit ^ carry, carry & *digit);
        }
    }

    pub fn lower(&mut self, squares: Bitboard) {
        let mut borrow = squares;
        for digit in &mut self.digits {
            (*digit, borrow) = (*digit ^ borrow, borrow.without(*digit));
        }
    }

    /// Those of `squares` that have the least degree among them.
    pub fn least(&self, squares: Bitboard) -> Bitboard {
        self.digits.iter().rev().fold(squares, |best, &digit| match best.without(digit) {
            Bitboard::EMPTY => best,
            smaller => smaller,
        })
    }

    pub fn at_most_one(&self, squares: Bitboard) -> Bitboard {
        squares.without(self.digits[1] | self.digits[2] | self.digits[3])
    }

    pub fn zero(&self, squares: Bitboard) -> Bitboard {
        self.at_most_one(squares).without(self.digits[0])
    }
}

#[cfg(test)]
mod tests {
    use super::{Bitboard, Degrees};
    use crate::engine::random::Random;

    #[test]
    fn agrees_with_plain_counters() {
        let (mut degrees, mut plain, mut random) = (Degrees::default(), [0; 128], Random::new(1));
        let set = |keep: &mut dyn FnMut(usize) -> bool| {
            (0..128)
                .filter(|&spot| keep(spot.into()))
                .fold(Bitboard::EMPTY, |set, spot| set | Bitboard::only(spot))
        };
        for _ in 0..500 {
            let up = set(&mut |spot| plain[spot] < 8 && random.below(3) == 0);
            let down = set(&mut |spot| plain[spot] > 0 && random.below(3) == 0);
            degrees.raise(up);
            degrees.lower(down);
            for spot in 0..128 {
                plain[usize::from(spot)] += i32::from(up.contains(spot)) - i32::from(down.contains(spot));
            }
            let some = set(&mut |_| random.below(20) == 0);
            let least =
                (0..128).filter(|&spot| some.contains(spot)).map(|spot| plain[usize::from(spot)]).min();
            assert_eq!(degrees.least(some), some & set(&mut |spot| Some(plain[spot]) == least));
            assert_eq!(degrees.zero(some), some & set(&mut |spot| plain[spot] == 0));
            assert_eq!(degrees.at_most_one(some), some & set(&mut |spot| plain[spot] <= 1));
        }
    }
}

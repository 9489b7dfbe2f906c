//! The AVX-512 kernel: sixteen lanes, and an instruction that compacts them.
//!
//! It is here, and not beside the AVX2 kernel, because a judge's rustc 1.70 cannot build it.
//!
//! SAFETY, for every block below: an AVX-512 instruction may run only on a processor that has it.
//! `Avx512` is private, and used only by `count_with_avx512`, which runs only after the check.
#![allow(unsafe_code)]

use n_queens_count::batched::{Lanes, Start, count_with};
use std::arch::x86_64::*;

/// The solutions that `start` stands for, or `None` on a processor without AVX-512.
pub fn count_from(start: &Start) -> Option<u64> {
    if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt") {
        // SAFETY: both features have just been found.
        return Some(unsafe { count_with_avx512(start) });
    }
    None
}

#[target_feature(enable = "avx512f,popcnt")]
fn count_with_avx512(start: &Start) -> u64 {
    count_with::<Avx512>(start)
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }
    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        // SAFETY: slicing checks that all sixteen values exist, and any alignment will do.
        Self(unsafe { _mm512_loadu_si512(values[..16].as_ptr().cast()) })
    }
    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        u32::from(unsafe { _mm512_test_epi32_mask(self.0, self.0) })
    }
    #[inline(always)]
    fn store_chosen(self, chosen: u32, out: &mut [u32]) {
        // Compressing straight to memory is one instruction, but a very slow one on Zen 4.
        let packed = unsafe { _mm512_maskz_compress_epi32(chosen as u16, self.0) };
        // SAFETY: slicing checks that all sixteen places exist, and any alignment will do.
        unsafe { _mm512_storeu_si512(out[..16].as_mut_ptr().cast(), packed) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }
    #[inline(always)]
    fn minimum(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epu32(self.0, other.0) })
    }
    #[inline(always)]
    fn shift_left(self, places: u32) -> Self {
        Self(unsafe { _mm512_sll_epi32(self.0, _mm_cvtsi32_si128(places as i32)) })
    }
    #[inline(always)]
    fn shift_right(self, places: u32) -> Self {
        Self(unsafe { _mm512_srl_epi32(self.0, _mm_cvtsi32_si128(places as i32)) })
    }
    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self.and(Self(unsafe { _mm512_sub_epi32(self.0, Self::splat(1).0) }))
    }
    #[inline(always)]
    fn ones_if_zero(self) -> Self {
        Self(unsafe { _mm512_maskz_set1_epi32(_mm512_testn_epi32_mask(self.0, self.0), -1) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use n_queens_count::{batched, bitmask};

    #[test]
    fn agrees_with_the_plain_count_and_the_portable_kernel() {
        if !is_x86_feature_detected!("avx512f") {
            return eprintln!("skipped: this processor has no AVX-512");
        }
        for n in 0..=13 {
            let count = batched::starts(n).iter().map(count_from).sum();
            assert_eq!(Some(bitmask::count(n)), count, "n = {n}");
        }
        // Knight's moves solve a board of 25. Half of that solution leaves many ways to finish.
        let queens = (0..25).step_by(2).map(|row| (row, 2 * row % 25)).collect();
        let start = Start { n: 25, queens, weight: 1 };
        assert_eq!(count_from(&start), Some(count_with::<u32>(&start)));
    }
}

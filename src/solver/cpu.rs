//! The only place that chooses an instruction set.

use std::str::FromStr;

use crate::error::{Error, Result, quoted};

/// The environment variable that caps every solver's instruction set.
const VARIABLE: &str = "GRIDLEX_CPU";

/// The most that a [`Solver`](crate::Solver) may use of the processor's vector instructions.
///
/// A solver takes the best set that is no higher than its cap and that the processor has. Results
/// never differ, so a cap serves only for testing and timing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cpu {
    /// 128-bit vectors: the code that ARM processors and browsers run.
    Portable,
    /// AVX2 on x86-64.
    Avx2,
    /// AVX-512 with its VBMI2 and BITALG extensions, on x86-64.
    Avx512,
}

impl Cpu {
    /// The cap that the environment variable `GRIDLEX_CPU` names, or else the highest.
    ///
    /// # Errors
    ///
    /// If the variable is set to anything but `avx512`, `avx2`, `portable` or nothing.
    pub fn from_env() -> Result<Cpu> {
        let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
            return Ok(Cpu::Avx512);
        };
        let parsed = name.to_string_lossy().parse();
        parsed.map_err(|error| Error::invalid(format!("{VARIABLE}: {error}")))
    }
}

impl FromStr for Cpu {
    type Err = Error;

    fn from_str(name: &str) -> Result<Cpu> {
        match name {
            "avx512" => Ok(Cpu::Avx512),
            "avx2" => Ok(Cpu::Avx2),
            "portable" => Ok(Cpu::Portable),
            _ => Err(Error::invalid(format!(
                "{} is not an instruction set: write avx512, avx2 or portable",
                quoted(name)
            ))),
        }
    }
}

/// The instructions that every kernel of a solver uses, with proof that the processor has them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vectors {
    /// Those of 128 bits that the target always has.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Ssse3(Ssse3),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx2, Avx512),
}

/// Exists only where the processor has SSSE3 and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Ssse3(());

/// Exists only where the processor has those, and AVX2, BMI1 and BMI2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

/// Exists only where the processor has those, and AVX-512 BW, DQ, VBMI, VBMI2 and BITALG.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Vectors {
    /// The best that this processor has, up to `cap`.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn choose(cap: Cpu) -> Vectors {
        macro_rules! has {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        if !has!("ssse3", "popcnt") {
            Vectors::Baseline
        } else if cap < Cpu::Avx2 || !has!("avx2", "bmi1", "bmi2") {
            Vectors::Ssse3(Ssse3(()))
        } else if cap < Cpu::Avx512
            || !has!("avx512bw", "avx512dq", "avx512vbmi", "avx512vbmi2", "avx512bitalg")
        {
            Vectors::Avx2(Avx2(()))
        } else {
            Vectors::Avx512(Avx2(()), Avx512(()))
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(super) fn choose(_cap: Cpu) -> Vectors {
        Vectors::Baseline
    }

    pub(super) fn cpu(self) -> Cpu {
        match self {
            Vectors::Baseline => Cpu::Portable,
            #[cfg(target_arch = "x86_64")]
            Vectors::Ssse3(_) => Cpu::Portable,
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(_) => Cpu::Avx2,
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(..) => Cpu::Avx512,
        }
    }
}

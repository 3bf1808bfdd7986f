//! What a program may use, and what it did use.

use std::time::Duration;

use super::OUTPUT_LIMIT;

/// Bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// A program that gets less of a core than one part in so many is taken to be asleep.
const LEAST_SHARE: u32 = 40;

/// What a program may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// On a processor, so that a busy machine is not held against it.
    pub time: Duration,
    /// Resident, which is how judges count it. A cap on address space would break the JVM.
    pub memory_bytes: u64,
}

/// What a program and its children used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// By the clock.
    pub wall: Duration,
    /// On a processor.
    pub cpu: Duration,
    /// The peak resident memory of the largest of them.
    pub peak_bytes: u64,
}

/// The limit that a program went over. If it broke several, this is the first in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// More than 8 MiB on standard output.
    Output,
    /// Too much memory.
    Memory,
    /// Too much time on a processor, or far too long a wait.
    Time,
}

impl Limits {
    pub(super) fn excess(self, usage: Usage, output_bytes: u64) -> Option<Excess> {
        if output_bytes > OUTPUT_LIMIT {
            Some(Excess::Output)
        } else if usage.peak_bytes > self.memory_bytes {
            Some(Excess::Memory)
        } else {
            (usage.cpu > self.time || usage.wall > self.clock(usage.cpu)).then_some(Excess::Time)
        }
    }

    /// How long a program may take by the clock. One that is only crowded out by others keeps
    /// earning more, as long as it gets a fortieth of a core. One that sleeps does not.
    fn clock(self, cpu: Duration) -> Duration {
        self.time.saturating_mul(3).saturating_add(Duration::from_secs(2) + LEAST_SHARE * cpu)
    }
}

impl Usage {
    pub(crate) fn is_asleep(self) -> bool {
        self.wall > LEAST_SHARE * self.cpu
    }

    pub(super) fn at_least(self, other: Self) -> Self {
        Self {
            wall: self.wall.max(other.wall),
            cpu: self.cpu.max(other.cpu),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_out_program_is_in_time_and_a_sleeping_one_is_not() {
        let limits = Limits { time: Duration::from_secs(1), memory_bytes: MIB };
        let after = |wall, cpu| {
            let [wall, cpu] = [wall, cpu].map(Duration::from_millis);
            limits.excess(Usage { wall, cpu, peak_bytes: 0 }, 0)
        };
        assert_eq!(after(30_000, 900), None);
        assert_eq!(after(6000, 1), Some(Excess::Time));
        assert_eq!(after(1100, 1001), Some(Excess::Time));
    }
}

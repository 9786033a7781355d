//! Giving the solvers' tables back to the system once they are freed.

/// Left alone, glibc raises its threshold to 32 MB, and then every thread's arena keeps the largest
/// table that it ever held.
#[allow(unsafe_code, reason = "glibc takes these choices only through mallopt")]
pub fn return_large_blocks() {
    #[cfg(target_env = "gnu")]
    for (option, bytes) in [(libc::M_MMAP_THRESHOLD, 2 << 20), (libc::M_TRIM_THRESHOLD, 4 << 20)] {
        // SAFETY: it takes no pointer, and no other thread exists yet.
        unsafe { libc::mallopt(option, bytes) };
    }
}

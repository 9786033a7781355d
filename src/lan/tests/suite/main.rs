//! Two sessions kept the same, and connections on loopback.

mod connections;
mod games;

//! The sliding puzzle's rules and solver.

//! War through its public face: actions in, events and views out.

mod casino;
mod codes;
mod figures;
mod games;
mod properties;
mod saves;
mod statistics;
mod support;

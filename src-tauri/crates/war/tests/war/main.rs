//! War through its public face: actions in, events and views out.

mod casino;
mod codes;
mod figures;
mod games;
mod properties;
mod saves;
mod statistics;
mod support;
mod tactics;
mod two_players;
mod who_wins;

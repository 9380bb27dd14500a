//! The jigsaw's cut, table and rules.

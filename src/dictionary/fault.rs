//! What can be wrong with the states of an index whose checksum is right.

use super::format::damaged;
use crate::error::Error;

#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Bounds,
    Target,
    Ranks,
    Size,
    Order,
    Letters,
    Index,
    Root,
    Count,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        damaged(match fault {
            Fault::Bounds => "a state is out of bounds",
            Fault::Target => "an arc leads to no earlier state",
            Fault::Ranks => "its word ranks are wrong",
            Fault::Size => "it has too many words, or too long a word",
            Fault::Order => "a state's arcs are out of order",
            Fault::Letters => "a word is not made of letters",
            Fault::Index => "a state's index of its arcs is wrong",
            Fault::Root => "its first state is not the start of a word",
            Fault::Count => "its word count is wrong",
        })
    }
}

//! All that the scanner says, in English and Korean. It decides what is wrong; these word it.

pub(crate) mod cause;
pub(crate) mod hint;
pub(crate) mod note;
pub(crate) mod row;
pub(crate) mod stream;
pub(crate) mod value;

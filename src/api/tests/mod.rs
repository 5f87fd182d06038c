//! What the API adds to the readers: forms, the symbols that an error lists, and messages.

mod messages;
mod multipart;
mod symbols;

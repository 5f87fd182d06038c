//! A `multipart/form-data` body: one maze, the tilesets and templates that it refers to, and options.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::convert::Infallible;

use futures_util::{FutureExt, stream};
use multer::Multipart;
use multer::bytes::Bytes;
use thiserror::Error;

use super::call::Call;
use crate::budget::{Budget, Stop};
use crate::input::{Body, Context, Files, InputError, Malformed, quoted, quoted_path};

/// The time and the memory that a part takes beyond its content.
const PART_WORK: usize = 200;
const PART_BYTES: usize = 512;

/// A `String` here has been through `quoted`.
#[derive(Debug, Error)]
pub enum FormError {
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("Content-Type announces a multipart form, but the body is none, or is cut short.")]
    Broken,
    #[error(
        "The form has no maze, only options, tilesets and templates. Add it, as with curl -F file=@town.tmx."
    )]
    NoMaze,
    #[error(
        "The form holds one maze, but neither {} nor {} is a tileset, a template or named after an option. Send one maze \
         at a time, and check the names of the parts.",
        .0[0], .0[1]
    )]
    TwoMazes([String; 2]),
    #[error("The form has two files called {0}. Keep one.")]
    SameName(String),
    #[error("A batch is no form. Send its lines as the body, as with curl --data-binary @file.")]
    InBatch,
}

pub struct Form {
    /// The name and the value of each, in order.
    pub options: Vec<(String, Bytes)>,
    pub maze: Bytes,
    /// The tilesets and templates, by the last segment of their file names.
    files: BTreeMap<String, Attachment>,
}

struct Attachment {
    content: Bytes,
    /// The path by which the maze first asked for it.
    path: RefCell<Option<String>>,
}

struct Part {
    name: String,
    file_name: Option<String>,
    content: Bytes,
}

pub fn is_announced(call: &Call) -> bool {
    const MEDIA_TYPE: &str = "multipart/form-data";
    let beginning = call.content_type.and_then(|content_type| content_type.get(..MEDIA_TYPE.len()));
    beginning.is_some_and(|beginning| beginning.eq_ignore_ascii_case(MEDIA_TYPE))
}

impl Form {
    /// The form of a call, if its body is one.
    ///
    /// # Errors
    ///
    /// If it is broken, has no maze or several, or has two files of one name.
    pub fn of(call: &Call, is_option: impl Fn(&str) -> bool) -> Result<Option<Self>, FormError> {
        if !is_announced(call) {
            return Ok(None);
        }
        let mut options = Vec::new();
        let mut files = BTreeMap::new();
        let mut maze: Option<Part> = None;
        let parts = split(call).now_or_never().expect("the whole body is there, so nothing waits")?;
        for part in parts {
            if part.content.is_empty() && part.file_name.as_deref() == Some("") {
                // A browser sends this for a file picker that was left alone.
            } else if is_option(&part.name) {
                options.push((part.name, part.content));
            } else if part.is_tileset_or_template(call.budget)? {
                let name = last_segment(part.file_name.as_ref().unwrap_or(&part.name));
                let attachment = Attachment { content: part.content.clone(), path: RefCell::new(None) };
                if files.insert(name.to_owned(), attachment).is_some() {
                    return Err(FormError::SameName(quoted(name)));
                }
            } else if let Some(first) = &maze {
                return Err(FormError::TwoMazes([first.label(), part.label()]));
            } else {
                maze = Some(part);
            }
        }
        Ok(Some(Self { options, maze: maze.ok_or(FormError::NoMaze)?.content, files }))
    }

    /// The same context for the form's maze, whose line breaks are as they were saved.
    pub fn context<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        Context { files: self, may_lack_line_breaks: false, ..context }
    }
}

/// multer is written for streams. Here the stream is the body that has already arrived.
async fn split(call: &Call<'_>) -> Result<Vec<Part>, FormError> {
    let broken = |_| FormError::Broken;
    let boundary = multer::parse_boundary(call.content_type.unwrap_or_default()).map_err(broken)?;
    // The body is copied into multer's buffer, and from there into the parts.
    let buffer_scope = call.budget.scope();
    buffer_scope.charge(call.body.len())?;
    call.budget.charge(call.body.len())?;
    call.budget.spend(call.body.len() / 8)?;
    let body = stream::iter([Ok::<_, Infallible>(Bytes::copy_from_slice(call.body))]);
    let mut form = Multipart::new(body, boundary);
    let mut parts = Vec::new();
    while let Some(field) = form.next_field().await.map_err(broken)? {
        let name = field.name().unwrap_or_default().to_owned();
        let file_name = field.file_name().map(String::from);
        call.budget.spend(PART_WORK)?;
        call.budget.charge(PART_BYTES)?;
        parts.push(Part { name, file_name, content: field.bytes().await.map_err(broken)? });
    }
    Ok(parts)
}

impl Part {
    fn is_tileset_or_template(&self, budget: &Budget) -> Result<bool, Stop> {
        let budget = budget.scope();
        match Body::new(&self.content, &budget) {
            Ok(body) => body.is_tileset_or_template(&budget),
            Err(InputError::Stopped(stop)) => Err(stop),
            // If it is the maze, its fault is reported when that is read.
            Err(_) => Ok(false),
        }
    }

    fn label(&self) -> String {
        match &self.file_name {
            Some(file_name) => format!("the part {} ({})", quoted(&self.name), quoted_path(file_name)),
            None => format!("the part {}", quoted(&self.name)),
        }
    }
}

impl Files for Form {
    fn open(&self, path: &str, _: &Budget) -> Result<Option<Cow<'_, [u8]>>, InputError> {
        let Some(attachment) = self.files.get(last_segment(path)) else { return Ok(None) };
        match attachment.path.borrow_mut().get_or_insert_with(|| path.into()) {
            first if first == path => Ok(Some(Cow::Borrowed(&attachment.content))),
            first => Err(Malformed::SameFileName([first, path].map(quoted_path)).into()),
        }
    }
}

fn last_segment(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

//! A file as an HTTP response: whole, or the part that a video player asks for.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom, Take};
use std::ops::Range;

use axum::body::{self, Bytes};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use http_range_header::{RangeUnsatisfiableError, parse_range_header};

use crate::disk::Stored;
use crate::files::Body;

/// In bytes: what one download holds in memory at a time.
const CHUNK: u64 = 256 << 10;

pub fn whole(path: &str, body: impl Into<body::Body>) -> Response {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}{charset}")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    (headers, body.into()).into_response()
}

pub fn as_asked(path: &str, body: &Body, request: &HeaderMap) -> Response {
    let size = body.size();
    let Ok(part) = part_asked(request, size) else {
        let extent = [(header::CONTENT_RANGE, format!("bytes */{size}"))];
        return (StatusCode::RANGE_NOT_SATISFIABLE, extent).into_response();
    };
    let Range { start, end } = part.clone().unwrap_or(0..size);
    let response = match body {
        Body::Made(bytes) => {
            whole(path, Bytes::from_owner(bytes.clone()).slice(start as usize..end as usize))
        }
        Body::Stored(file) => match streamed(file, start..end) {
            Ok(body) => whole(path, body),
            Err(error) => return (StatusCode::NOT_FOUND, error.to_string()).into_response(),
        },
    };
    let headers = [
        (header::ACCEPT_RANGES, "bytes".to_owned()),
        (header::CONTENT_LENGTH, (end - start).to_string()),
    ];
    if part.is_none() {
        return (headers, response).into_response();
    }
    let extent = [(header::CONTENT_RANGE, format!("bytes {start}-{}/{size}", end - 1))];
    (StatusCode::PARTIAL_CONTENT, headers, extent, response).into_response()
}

/// A server may answer a malformed range, or several at once, with the whole file. It must do so
/// for `If-Range`, since nothing that it sends could match.
fn part_asked(
    request: &HeaderMap,
    size: u64,
) -> Result<Option<Range<u64>>, RangeUnsatisfiableError> {
    let asked = request.get(header::RANGE).filter(|_| !request.contains_key(header::IF_RANGE));
    let Some(asked) = asked.and_then(|it| it.to_str().ok()) else { return Ok(None) };
    match parse_range_header(asked).and_then(|ranges| ranges.validate(size)).as_deref() {
        Ok([only]) => Ok(Some(*only.start()..only.end() + 1)),
        Err(&error @ RangeUnsatisfiableError::Unsatisfiable) => Err(error),
        _ => Ok(None),
    }
}

fn streamed(source: &Stored, part: Range<u64>) -> io::Result<body::Body> {
    let mut file = fs::File::open(&source.path)?;
    file.seek(SeekFrom::Start(part.start))?;
    let next = |mut rest: Take<fs::File>| {
        let mut chunk = Vec::with_capacity(CHUNK.min(rest.limit()) as usize);
        let length = rest.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
        io::Result::Ok((length > 0).then_some((chunk, rest)))
    };
    let chunks = stream::try_unfold(file.take(part.end - part.start), move |rest| async move {
        tokio::task::spawn_blocking(move || next(rest)).await?
    });
    Ok(body::Body::from_stream(chunks))
}

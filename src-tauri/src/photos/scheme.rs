//! The `photo` URL scheme, whose paths are `/<id>.<rendition>`.

use std::collections::VecDeque;
use std::io::Cursor;

use parking_lot::Mutex;
use parlor_common::PhotoId;
use parlor_picture::{Options, import};
use tauri::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE};
use tauri::http::{HeaderValue, Response, StatusCode};

use super::Library;
use super::draft::PLAY_SIDE;

const CACHE_BYTES: usize = 16 << 20;

/// Smaller copies are made when asked for, and the latest are remembered by path.
#[derive(Default)]
pub struct Renditions(Mutex<VecDeque<(String, Vec<u8>)>>);

impl Renditions {
    pub fn respond(&self, library: &Library, path: &str) -> Response<Vec<u8>> {
        let jpeg = self.find(library, path);
        let status = if jpeg.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
        let mut response = Response::new(jpeg.unwrap_or_default());
        *response.status_mut() = status;
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("image/jpeg"));
        // Without this, drawing a photo would taint the jigsaw's canvas.
        headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        response
    }

    fn find(&self, library: &Library, path: &str) -> Option<Vec<u8>> {
        let (id, rendition) = path.strip_prefix('/')?.split_once('.')?;
        let id = PhotoId::try_from(id.to_owned()).ok()?;
        let (square, max_side) = match rendition {
            "full" => return library.jpeg(&id),
            "play" => (false, PLAY_SIDE),
            "square" => (true, 1536),
            "thumb" => (false, 480),
            _ => return None,
        };
        let source = match library.draft(&id) {
            Some(draft) if !square && draft.quick.size.long_side() <= max_side => {
                return Some(draft.quick.jpeg.clone());
            }
            Some(draft) => draft.quick.jpeg.clone(),
            None => library.jpeg(&id)?,
        };
        if let Some((_, jpeg)) = self.0.lock().iter().find(|(cached, _)| cached == path) {
            return Some(jpeg.clone());
        }
        let options = Options { square, max_side, ..Options::default() };
        let jpeg = import(Cursor::new(source), options, &|_| true).ok()?.jpeg;
        let mut cache = self.0.lock();
        cache.push_back((path.to_owned(), jpeg.clone()));
        while cache.iter().map(|(_, jpeg)| jpeg.len()).sum::<usize>() > CACHE_BYTES {
            cache.pop_front();
        }
        Some(jpeg)
    }
}

//! The `photo` URL scheme, whose paths are `/<id>.<rendition>`.

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::PhotoId;
use parlor_picture::{Options, import};
use tauri::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE};
use tauri::http::{HeaderValue, Response, StatusCode};

use super::Library;

const CACHE_BYTES: usize = 16 << 20;

/// Smaller copies are made when asked for, and the latest are remembered by path.
#[derive(Default)]
pub struct Renditions(Mutex<VecDeque<(String, Arc<[u8]>)>>);

impl Renditions {
    pub fn respond(&self, library: &Library, path: &str) -> Response<Vec<u8>> {
        let jpeg = self.find(library, path);
        let mut response = Response::new(jpeg.as_deref().unwrap_or_default().to_vec());
        if jpeg.is_none() {
            *response.status_mut() = StatusCode::NOT_FOUND;
        }
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("image/jpeg"));
        // Without this, drawing a photo would taint the jigsaw's canvas.
        headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        response
    }

    fn find(&self, library: &Library, path: &str) -> Option<Arc<[u8]>> {
        let (id, rendition) = path.strip_prefix('/')?.split_once('.')?;
        let stored = library.jpeg(&PhotoId::try_from(id.to_owned()).ok()?)?;
        let (square, max_side) = match rendition {
            "full" => return Some(stored),
            "play" => (false, 2048),
            "square" => (true, 1536),
            "thumb" => (false, 480),
            _ => return None,
        };
        if let Some((_, jpeg)) = self.0.lock().iter().find(|(cached, _)| cached == path) {
            return Some(Arc::clone(jpeg));
        }
        let options = Options { square, max_side, ..Options::default() };
        let jpeg = Arc::from(import(Cursor::new(stored), options, &|_| true).ok()?.jpeg);
        let mut cache = self.0.lock();
        cache.push_back((path.to_owned(), Arc::clone(&jpeg)));
        while cache.iter().map(|(_, jpeg)| jpeg.len()).sum::<usize>() > CACHE_BYTES {
            cache.pop_front();
        }
        Some(jpeg)
    }
}

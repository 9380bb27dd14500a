//! The `photo` URL scheme, whose paths are `/<id>.<rendition>`, and for a framed part go on with
//! `.<turns>.<left>.<top>.<right>.<bottom>`.

use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::{Framing, PhotoId};
use parlor_core::Parlor;
use parlor_core::photos::Rendition;
use tauri::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE};
use tauri::http::{HeaderValue, Response, StatusCode};
use tauri::{AppHandle, Manager, UriSchemeResponder};

/// However many thumbnails are asked for at once.
const MOST_THREADS: usize = 2;

type Wanted = (PhotoId, Rendition, Option<Framing>);
type Request = (Wanted, UriSchemeResponder);

#[derive(Default)]
pub struct Server(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// The latest is served first, since the player has scrolled past the others.
    waiting: Vec<Request>,
    threads: usize,
}

impl Server {
    pub fn serve(&self, app: &AppHandle, path: &str, responder: UriSchemeResponder) {
        let Some(wanted) = parse(path) else { return responder.respond(response(None)) };
        let mut queue = self.0.lock();
        queue.waiting.push((wanted, responder));
        if queue.threads == MOST_THREADS {
            return;
        }
        queue.threads += 1;
        let (queue, parlor) = (Arc::clone(&self.0), Arc::clone(&app.state::<Arc<Parlor>>()));
        tauri::async_runtime::spawn_blocking(move || {
            while let Some(((id, rendition, framing), responder)) = next(&queue) {
                responder.respond(response(match framing {
                    Some(framing) => parlor.photos.framed(&id, rendition, framing),
                    None => parlor.photos.rendition(&id, rendition),
                }));
            }
        });
    }
}

/// A thread that is given nothing has been counted out.
fn next(queue: &Mutex<Queue>) -> Option<Request> {
    let mut queue = queue.lock();
    let request = queue.waiting.pop();
    queue.threads -= usize::from(request.is_none());
    request
}

fn parse(path: &str) -> Option<Wanted> {
    let mut parts = path.strip_prefix('/')?.split('.');
    let (id, rendition) = (parts.next()?, parts.next()?);
    let rendition = match rendition {
        "thumb" => Rendition::Thumbnail,
        "square" => Rendition::Square,
        "play" => Rendition::Play,
        "full" => Rendition::Full,
        "keepsake" => Rendition::Keepsake,
        _ => return None,
    };
    let framing = match parts.map(str::parse).collect::<Result<Vec<u16>, _>>().ok()?[..] {
        [] => None,
        [turns, left, top, right, bottom] => {
            Some(Framing::new(turns.try_into().ok()?, [left, top, right, bottom]).ok()?)
        }
        _ => return None,
    };
    Some((id.to_owned().try_into().ok()?, rendition, framing))
}

fn response(jpeg: Option<Vec<u8>>) -> Response<Vec<u8>> {
    let status = if jpeg.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let mut response = Response::new(jpeg.unwrap_or_default());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("image/jpeg"));
    // Without this, drawing a photo would taint the jigsaw's canvas.
    headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    response
}

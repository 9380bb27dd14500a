//! A desktop debug build reads the ui from `ui/dist`, so that changing it needs no Rust build.

use std::borrow::Cow;
use std::iter;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

const DIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/dist");

pub fn instead_of_embedded(mut context: Context) -> Context {
    context.set_assets(Box::new(Dist));
    context
}

struct Dist;

impl Assets<Wry> for Dist {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path = Some(key.as_ref()).filter(|path| !path.contains(".."))?;
        std::fs::read(format!("{DIST}{path}")).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}

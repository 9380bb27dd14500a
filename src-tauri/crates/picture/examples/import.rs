//! Writes a photo as the app would store it: `import IN OUT.jpg [--square] [--max PX]`.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::ExitCode;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use parlor_picture::{MAX_STORED_SIDE, Options, PhotoError, import};

const USAGE: &str = "Usage: import IN OUT.jpg [--square] [--max PX]";
const CATALOGUE: &str = include_str!("../../../../ui/src/shared/i18n/en/photos.ftl");

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let square = arguments.contains("--square");
    let max_side = match arguments.opt_value_from_str("--max") {
        Ok(None) => MAX_STORED_SIDE,
        Ok(Some(side @ 1..)) => side,
        _ => return Err("--max takes a number of pixels, such as 2048.".into()),
    };
    let paths = <[_; 2]>::try_from(arguments.finish()).map_err(|_| USAGE)?;
    let [input, output] = paths.map(PathBuf::from);
    if output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|i| i == output)) {
        return Err("OUT.jpg would replace the original, so give it another name.".into());
    }

    let options = Options { square, max_side, ..Options::default() };
    let file = File::open(input).map_err(PhotoError::from);
    let picture = file.and_then(|file| import(file, options, &|_| true));
    let picture = picture.map_err(|error| sentence(&error).unwrap_or(format!("{error:?}")))?;
    fs::write(&output, picture.jpeg)
        .map_err(|error| format!("{} could not be written: {error}.", output.display()).into())
}

/// In the app's own words.
fn sentence(error: &PhotoError) -> Option<String> {
    let message = serde_json::to_value(error).ok()?;
    let mut arguments = FluentArgs::new();
    for (name, value) in message["args"].as_object().into_iter().flatten() {
        arguments.set(name, value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    }
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(CATALOGUE.to_owned()).ok()?).ok()?;
    let pattern = bundle.get_message(message["id"].as_str()?)?.value()?;
    Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

//! Writes a photo as the app would store it: `import IN OUT.jpg [--square] [--max PX]`.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::ExitCode;

use parlor_picture::{MAX_STORED_SIDE, Options, PhotoError, import};

const USAGE: &str = "Usage: import IN OUT.jpg [--square] [--max PX]";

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

    let file = File::open(input).map_err(PhotoError::from)?;
    let picture = import(file, Options { square, max_side, ..Options::default() }, &|_| true)?;
    fs::write(&output, picture.jpeg)
        .map_err(|error| format!("{} could not be written: {error}.", output.display()).into())
}

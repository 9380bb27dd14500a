//! Turns a photo's bytes into an upright, bounded sRGB picture.

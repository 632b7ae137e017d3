//! Finished studies in; CSV files, plots and pictures of boards out. Images need no system font.
//!
//! ```
//! use bbbv_generate::Spec;
//! use bbbv_report::{ImageFormat, Plot};
//! use bbbv_study::{Outcome, Sampler};
//!
//! let outcome = Outcome::Distribution(Sampler::new(1).samples(1000).distribution(Spec::BEGINNER)?);
//!
//! let mut csv = Vec::new();
//! bbbv_report::write_outcome(&mut csv, &outcome)?;
//! assert!(csv.starts_with(b"rows,cols,mines,metric,value,count,probability"));
//!
//! let svg = Plot::new().log(true).render(&[outcome], ImageFormat::Svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod font;
mod picture;
mod plot;
mod results;
mod scene;

// Shared with the command line, and outside the stability promise.
#[doc(hidden)]
pub mod wording;

pub use font::{Font, FontError};
pub use picture::{Picture, PictureError};
pub use plot::{Plot, PlotError};
pub use results::{read_outcome, read_shard, write_outcome, write_ranks, write_shard};
pub use scene::{Image, ImageFormat};

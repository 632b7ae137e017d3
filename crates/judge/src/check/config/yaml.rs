//! Configurations in YAML, and the kinds of value that judges write in them.

use std::collections::BTreeMap;
use std::time::Duration;

use indexmap::IndexMap;
use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub(super) const KIB: u64 = 1 << 10;
pub(super) const MIB: u64 = 1 << 20;

/// The entries at the top of a file, in its order.
pub(super) type Entries = IndexMap<String, Value>;

/// The keys of a mapping that its struct has no field for.
pub(super) type Others = BTreeMap<String, IgnoredAny>;

pub(super) fn entries(text: &str) -> Result<Entries, String> {
    // With strict booleans, a file named `y` or `no` keeps its name.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    let entries: Option<Entries> = serde_saphyr::from_str_with_options(text, options)
        .map_err(|error| error.render_with_formatter(&serde_saphyr::UserMessageFormatter))?;
    Ok(entries.unwrap_or_default())
}

/// The entries as a `T`. An error names its key.
pub(super) fn typed<T: DeserializeOwned>(
    entries: impl IntoIterator<Item = (String, Value)>,
) -> Result<T, String> {
    serde_path_to_error::deserialize(Value::from_iter(entries))
        .map_err(|error| format!("`{}` {}", error.path(), error.inner()))
}

/// The keys among `others` that bear on a verdict, because they are not among the `harmless` ones.
pub(super) fn unknown(others: &Others, harmless: &[&str]) -> Vec<String> {
    others.keys().filter(|key| !harmless.contains(&key.as_str())).cloned().collect()
}

/// `key: value`, unless the value is absent or the `usual` one.
pub(super) fn unusual(key: &str, value: &Value, usual: &str) -> Option<String> {
    let text = scalar(value).unwrap_or_else(|| "…".to_owned());
    (!value.is_null() && text != usual).then(|| format!("{key}: {text}"))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Has `read` make sense of a scalar's text, which must be what is `wanted`.
pub(super) fn read_scalar<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    wanted: &str,
    read: fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let text = scalar(&Value::deserialize(deserializer)?)
        .ok_or_else(|| D::Error::custom(format!("must be {wanted}")))?;
    read(&text).ok_or_else(|| D::Error::custom(format!("must be {wanted}, not {text:?}")))
}

/// A number with one of these `units` after it, in the unit whose scale is 1.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    let scaled = units.iter().find_map(|(unit, scale)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * scale)
    });
    scaled.filter(|quantity| (0.0..1e18).contains(quantity))
}

/// A name or an id, which may be written as a number.
#[derive(Clone)]
pub(super) struct Name(pub(super) String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_scalar(deserializer, "a name", |text| Some(Self(text.to_owned())))
    }
}

/// A number from 0 up, which may be written in quotes.
#[derive(Clone, Copy)]
pub(super) struct Number(pub(super) f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_scalar(deserializer, "a number", |text| quantity(text, &[("", 1.0)]).map(Self))
    }
}

/// A time with its unit, or else in milliseconds.
#[derive(Clone, Copy)]
pub(super) struct Time(pub(super) Duration);

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_scalar(deserializer, "a time of at least a millisecond, such as 1000 or 1s", |text| {
            let milliseconds = quantity(text, &[("ms", 1.0), ("us", 1e-3), ("s", 1e3), ("", 1.0)])?;
            let time = Duration::from_millis(milliseconds.round() as u64);
            (1.0..1e9).contains(&milliseconds).then_some(Self(time))
        })
    }
}

/// Bytes. They are written with a unit, or else in units of `BARE` bytes.
#[derive(Clone, Copy)]
pub(super) struct Memory<const BARE: u64>(pub(super) u64);

impl<'de, const BARE: u64> Deserialize<'de> for Memory<BARE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_scalar(deserializer, "an amount of memory, such as 256m", |text| {
            let [kib, mib, gib, bare] = [KIB, MIB, KIB * MIB, BARE].map(|bytes| bytes as f64);
            let units = [
                ("kb", kib),
                ("mb", mib),
                ("gb", gib),
                ("k", kib),
                ("m", mib),
                ("g", gib),
                ("", bare),
            ];
            Some(Self(quantity(text, &units)? as u64))
        })
    }
}

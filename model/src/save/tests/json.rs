use crate::profile::Settings;
use crate::save::json::{parse, write};

#[test]
fn input_that_hangs_or_panics_the_library_is_refused() {
    let deep = format!("{{\"x\":{}", "[".repeat(100_000));
    for text in
        [r#"{"volume":1,"x":[1,2"#, r#"{"x":}"#, r#"{"x":[}]}"#, "{} {}", "", "{\"x\":[\"\0\"]}", &deep]
    {
        assert!(parse::<Settings>(text).is_err(), "{text:.40}");
    }
}

#[test]
fn unknown_fields_and_spacing_are_passed_over() {
    let settings: Settings = parse(" { \"x\" : [ {}, -1.5e-3, null, \"\\\"]\" ],\n\"volume\": 7 } ").unwrap();
    assert_eq!(settings.volume, 7);
}

#[test]
fn floats_that_cannot_be_read_back_are_never_written() {
    let value = ("\\\"NaN\" info".to_owned(), vec![f32::NAN, f32::NEG_INFINITY, 1.5]);
    assert_eq!(parse(&write(&value)), Ok((value.0, vec![0.0f32, 0.0, 1.5])));
}

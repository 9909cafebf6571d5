//! Derives the JSON Schemas in `docs/schema` from the types that are read and written. The npm package's types are
//! made from those files.
//!
//! To write them anew, run the tests with `SNAPSHOTS=overwrite`.

use std::path::Path;

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::jobs::*;
use super::{LimitOptions, ReadingOptions, RuleOptions};
use crate::export::Hints;
use crate::magnets::json::SettledJson;
use crate::model::json::ReportJson;
use crate::practice::Grading;
use crate::study::json::{CheckedJson, CountJson, HardestJson};

fn assert_published(name: &str, schema: &Value) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/schema").join(name);
    snapbox::assert_data_eq!(format!("{schema:#}\n"), snapbox::Data::read_from(&path, None).raw());
}

/// One schema whose `$defs` are these types.
macro_rules! definitions {
    ($settings:expr, $title:literal: $($type:ty),* $(,)?) => {{
        let mut generator = $settings.into_generator();
        $(generator.subschema_for::<$type>();)*
        let dialect = generator.settings().meta_schema.clone();
        json!({ "$schema": dialect, "title": $title, "$defs": generator.take_definitions(true) })
    }};
}

/// Which keys of a report are null for each status, which its type does not say.
fn keys_by_status() -> Value {
    let [none, integer, array, object] = ["null", "integer", "array", "object"].map(|kind| json!({ "type": kind }));
    json!([
        {
            "properties": {
                "status": { "enum": ["optimal", "feasible"] }, "presses": integer, "lower_bound": integer, "proof": none,
            },
            "oneOf": [
                { "properties": { "solution": array } },
                { "required": ["moves"], "properties": { "moves": array } },
            ],
        },
        {
            "properties": {
                "status": { "const": "unsolvable" }, "presses": none, "lower_bound": none, "solution": none,
                "moves": none, "proof": object,
            },
        },
        {
            "required": ["stopped"],
            "properties": {
                "status": { "const": "unknown" }, "presses": none, "lower_bound": integer, "solution": none,
                "moves": none, "proof": none,
            },
        },
    ])
}

#[test]
fn the_schemas_of_the_results() {
    let settings = || SchemaSettings::draft2020_12().for_serialize();
    let mut report = settings().into_generator().root_schema_for::<ReportJson>();
    report.insert("oneOf".into(), keys_by_status());
    assert_published("report.json", report.as_value());
    let others = definitions!(
        settings(), "The results of flipwise's other jobs":
        CheckedJson, CountJson, Grading, HardestJson, Hints, Learned, NamedAnalysis, Nearest, Scanned, SettledJson,
    );
    assert_published("results.json", &others);
}

#[test]
fn the_schema_of_the_options() {
    let options = definitions!(
        SchemaSettings::draft2020_12(), "The options and the arguments of flipwise's jobs":
        RuleOptions, ReadingOptions, LimitOptions, AnalyzeOptions, CheckOptions, ClosestOptions, CountOptions,
        ExportOptions, GenerateOptions, GradeOptions, HardestOptions, LearnOptions, ScanOptions, SheetOptions,
        SolveOptions,
    );
    assert_published("options.json", &options);
}

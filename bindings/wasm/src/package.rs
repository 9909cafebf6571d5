//! The jobs of the npm package. `package/index.d.ts` describes them.

use flipwise::{Limits, request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(text: &str);
}

#[wasm_bindgen]
pub fn call(job: &str, body: &str, bytes: Option<Box<[u8]>>) -> Result<String, String> {
    let limits = Limits::new().memory(crate::DEFAULT_MEMORY);
    request::respond(job, body, bytes.as_deref(), limits, &|note| warn(&format!("flipwise: {note}")))
        .map_err(|refusal| serde_json::json!(refusal).to_string())
}

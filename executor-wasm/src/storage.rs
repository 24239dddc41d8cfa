//! A profile in the browser's local storage, which replaces an entry whole or not at all.

use crate::page::Page;
use rules::profile::Storage;
use wasm_bindgen::JsValue;

pub struct Browser(pub Page);

fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Storage for Browser {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.read(name).map_err(cause)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.write(name, &String::from_utf8_lossy(bytes)).map_err(cause)
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name).map_err(cause)
    }
}

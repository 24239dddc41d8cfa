//! Unpacks an xz file as it arrives, which no browser does by itself. `page/xz.js` has the
//! other side, and makes an instance for each file.

use std::cell::RefCell;
use xz4rust::{XzDecoder, XzError};

/// Bytes that one step gives at most.
const STEP: usize = 1 << 20;
/// The longest look back that a file may ask for.
const LARGEST_DICTIONARY: usize = 1 << 26;

pub struct Unpacker {
    decoder: Box<XzDecoder<'static>>,
    input: Vec<u8>,
    /// How much of the input has been read.
    read: usize,
    output: Vec<u8>,
    is_whole: bool,
}

impl Default for Unpacker {
    fn default() -> Self {
        let decoder = XzDecoder::in_heap_with_alloc_dict_size(0, LARGEST_DICTIONARY);
        Self { decoder, input: Vec::new(), read: 0, output: vec![0; STEP], is_whole: false }
    }
}

impl Unpacker {
    /// Where the file's next `length` bytes are to be put.
    pub fn room(&mut self, length: usize) -> &mut [u8] {
        self.input.drain(..std::mem::take(&mut self.read));
        let start = self.input.len();
        self.input.resize(start + length, 0);
        &mut self.input[start..]
    }

    /// Some more of the content. It is empty when more of the file is needed, and at the end.
    pub fn step(&mut self) -> Result<&[u8], XzError> {
        while !self.is_whole && self.read < self.input.len() {
            let step = match self.decoder.decode(&self.input[self.read..], &mut self.output) {
                Err(XzError::NeedsLargerInputBuffer) => break,
                step => step?,
            };
            self.read += step.input_consumed();
            self.is_whole = step.is_end_of_stream();
            if step.output_produced() > 0 || !step.made_progress() {
                return Ok(&self.output[..step.output_produced()]);
            }
        }
        Ok(&[])
    }

    /// True once the end has been read, and the file's checksum has matched.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

thread_local!(static UNPACKER: RefCell<Unpacker> = RefCell::default());

#[no_mangle]
extern "C" fn room(length: usize) -> *mut u8 {
    UNPACKER.with_borrow_mut(|unpacker| unpacker.room(length).as_mut_ptr())
}

/// How many bytes are now at [`output`], or −1 if the file is damaged.
#[no_mangle]
extern "C" fn step() -> i32 {
    UNPACKER.with_borrow_mut(|unpacker| unpacker.step().map_or(-1, |bytes| bytes.len() as i32))
}

#[no_mangle]
extern "C" fn output() -> *const u8 {
    UNPACKER.with_borrow(|unpacker| unpacker.output.as_ptr())
}

#[no_mangle]
extern "C" fn is_whole() -> bool {
    UNPACKER.with_borrow(Unpacker::is_whole)
}

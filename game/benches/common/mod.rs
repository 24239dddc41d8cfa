use backrooms::data::Files;
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;

pub fn start(seed: u64, level: u32) -> Headless {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let files = Files::read_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref());
    let launch = Launch { seed: Some(seed), level: Some(level), ..Launch::default() };
    Headless::start(files.expect("the data can be read"), launch).expect("the data has no faults")
}

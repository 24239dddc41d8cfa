//! What Windows needs of a program that opens no console of its own.

use fyrox::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
use fyrox::window::{Icon, WindowAttributes};
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{GetFileType, FILE_TYPE_UNKNOWN};
use windows_sys::Win32::System::Console::{
    AttachConsole, GetStdHandle, SetStdHandle, ATTACH_PARENT_PROCESS, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MessageBoxW, MB_ICONERROR, MB_SETFOREGROUND};

/// The number that `build.rs` gives the icon.
const ICON: u16 = 1;

/// Prints to the terminal that started the program, if one did. If none did, a panic is shown.
pub fn find_terminal() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let given = streams.map(|stream| Some((stream, leads_to(stream)?)));
    // SAFETY: neither call takes a pointer, and the handles are this process's own.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may undo a `> file` or a pipe.
        for (stream, handle) in given.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        show_if_unseen(&format!("the game has stopped: it {panic}"));
    }));
}

fn leads_to(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: `GetFileType` accepts any value, and calls one that is no handle unknown.
    unsafe { Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN) }
}

/// After a double click there is nowhere to print, so this waits on a message box.
pub fn show_if_unseen(message: &str) {
    if leads_to(STD_ERROR_HANDLE).is_some() {
        return;
    }
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let (message, title) = (wide(message), wide(crate::window::TITLE));
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both texts end in a zero, and outlive the call.
    let show = move || unsafe {
        MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), style)
    };
    // On this thread the box would run the game's event loop from inside itself.
    let _ = std::thread::spawn(show).join();
}

pub fn with_icon(window: WindowAttributes) -> WindowAttributes {
    let icon = |size: u32| Icon::from_resource(ICON, Some((size, size).into())).ok();
    window.with_window_icon(icon(32)).with_taskbar_icon(icon(256))
}

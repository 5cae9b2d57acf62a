//! Whether the desktop's accessibility settings ask for less motion.

#[cfg(windows)]
#[expect(unsafe_code, reason = "this is the edge of Win32")]
pub fn is_reduced() -> bool {
    const GET_CLIENT_AREA_ANIMATION: u32 = 0x1042;
    #[link(name = "user32")]
    unsafe extern "system" {
        fn SystemParametersInfoW(action: u32, parameter: u32, value: *mut i32, flags: u32) -> i32;
    }
    let mut animates = 1;
    // SAFETY: this action writes one `BOOL`, or nothing if it fails.
    unsafe { SystemParametersInfoW(GET_CLIENT_AREA_ANIMATION, 0, &raw mut animates, 0) };
    animates == 0
}

#[cfg(not(windows))]
pub fn is_reduced() -> bool {
    // KDE, Cinnamon and others keep GNOME's setting in step with their own.
    let (program, arguments, answer) = if cfg!(target_os = "macos") {
        ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], &b"1"[..])
    } else {
        ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], &b"false"[..])
    };
    let asked = std::process::Command::new(program).args(arguments).output();
    asked.is_ok_and(|output| output.stdout.trim_ascii() == answer)
}

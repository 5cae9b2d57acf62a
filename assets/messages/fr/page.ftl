# The web page around the game. `cargo xtask web` writes these into index.html.
page-description = A chess game that pays you in piece skins for playing and for learning.
page-keys = Gachamate. Tab and the arrow keys move, Enter chooses, Escape goes back.
page-loading = Loading…
page-no-javascript = Gachamate needs JavaScript.
page-no-download = The game could not be downloaded. Check your connection. Your progress is safe.
page-no-wasm = Gachamate needs WebAssembly, which this browser lacks or has turned off.
page-no-webgl = Gachamate needs WebGL, which this browser lacks or has turned off. Try turning on hardware acceleration.
page-no-start = Gachamate could not start in this browser.
page-bug = Gachamate ran into a bug and stopped. Your progress was saved as you played.
page-lost-graphics = The browser took the graphics away from the game. Your progress is safe.
page-copy = Copy this:

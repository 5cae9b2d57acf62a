<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask android` draws icon_art. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/night" />
  <foreground android:drawable="@mipmap/icon_art" />
</adaptive-icon>

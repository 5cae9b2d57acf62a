<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask android` adds the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.gachamate">
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

  <application
      android:allowBackup="true"
      android:appCategory="game"
      android:extractNativeLibs="true"
      android:icon="@mipmap/icon"
      android:label="Gachamate"
      android:largeHeap="true"
      android:theme="@style/Game">
    <!-- A recreated activity would start the game again, so it handles every change itself. -->
    <activity
        android:name="app.gachamate.MainActivity"
        android:configChanges="@integer/every_change"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="fullUser">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>

<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="night">#100E1C</color>
  <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/night</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>

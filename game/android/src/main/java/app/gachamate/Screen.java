package app.gachamate;

import android.graphics.Insets;
import android.graphics.Rect;
import android.opengl.EGL14;
import android.opengl.EGLConfig;
import android.opengl.EGLDisplay;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;

/** Filling the screen, and what the game must know about it. */
@SuppressWarnings("deprecation") // Android 9 and 10 have only the old ways.
final class Screen {
  private static final int SAMPLES = 4;

  private Screen() {}

  /** Hides the system's bars until a swipe from the edge. */
  static void fill(Window window) {
    View decor = window.getDecorView();
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) {
      decor.setSystemUiVisibility(
          View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
              | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION
              | View.SYSTEM_UI_FLAG_FULLSCREEN
              | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
              | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY);
      return;
    }
    window.setDecorFitsSystemWindows(false);
    WindowInsetsController bars = decor.getWindowInsetsController();
    if (bars != null) {
      bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
      bars.hide(WindowInsets.Type.systemBars());
    }
  }

  /** How far cutouts and any visible bars reach in from each edge. */
  static Rect covered(WindowInsets insets) {
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
      Insets both = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
      return new Rect(both.left, both.top, both.right, both.bottom);
    }
    DisplayCutout cutout = insets.getDisplayCutout();
    return new Rect(
        Math.max(insets.getSystemWindowInsetLeft(), cutout == null ? 0 : cutout.getSafeInsetLeft()),
        Math.max(insets.getSystemWindowInsetTop(), cutout == null ? 0 : cutout.getSafeInsetTop()),
        Math.max(insets.getSystemWindowInsetRight(), cutout == null ? 0 : cutout.getSafeInsetRight()),
        Math.max(insets.getSystemWindowInsetBottom(), cutout == null ? 0 : cutout.getSafeInsetBottom()));
  }

  /** Four if the device can multisample the kind of surface that miniquad asks for, else none. */
  static int sampleCount() {
    int[] wanted = {
      EGL14.EGL_SURFACE_TYPE, EGL14.EGL_WINDOW_BIT,
      EGL14.EGL_RED_SIZE, 8,
      EGL14.EGL_GREEN_SIZE, 8,
      EGL14.EGL_BLUE_SIZE, 8,
      EGL14.EGL_DEPTH_SIZE, 16,
      EGL14.EGL_SAMPLES, SAMPLES,
      EGL14.EGL_NONE,
    };
    EGLDisplay display = EGL14.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
    int[] found = {0};
    boolean asked =
        EGL14.eglInitialize(display, new int[1], 0, new int[1], 0)
            && EGL14.eglChooseConfig(display, wanted, 0, new EGLConfig[1], 0, 1, found, 0);
    return asked && found[0] > 0 ? SAMPLES : 0;
  }
}

package quad_native;

import android.view.Surface;

/** The entry points that miniquad exports. Its symbols fix these names. Call them on the main thread only. */
public final class QuadNative {
  public static final int TOUCH_MOVED = 0;
  public static final int TOUCH_ENDED = 1;
  public static final int TOUCH_STARTED = 2;
  public static final int TOUCH_CANCELLED = 3;

  private QuadNative() {}

  public static native void activityOnCreate(Object activity);

  public static native void activityOnResume();

  public static native void activityOnPause();

  public static native void activityOnDestroy();

  public static native void surfaceOnSurfaceCreated(Surface surface);

  public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

  public static native void surfaceOnSurfaceDestroyed();

  public static native void surfaceOnTouch(int pointer, int phase, float x, float y);

  public static native void surfaceOnKeyDown(int keyCode);

  public static native void surfaceOnKeyUp(int keyCode);

  public static native void surfaceOnCharacter(int character);
}

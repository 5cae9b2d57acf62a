package app.gachamate;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.view.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import quad_native.QuadNative;

/** Stands in for the native library, and notes what it is told. */
public final class Library {
  private static final BlockingQueue<String> CALLS = new LinkedBlockingQueue<>();
  /** How many more times a frame is refused, as when the game has not begun the last. */
  static int refusals;

  private Library() {}

  static List<String> takeCalls() {
    List<String> calls = new ArrayList<>();
    CALLS.drainTo(calls);
    return calls;
  }

  static String awaitCall() throws InterruptedException {
    return CALLS.poll(1, TimeUnit.MINUTES);
  }

  /** miniquad's half. */
  @Implements(value = QuadNative.class, isInAndroidSdk = false)
  public static class Miniquad {
    @Implementation
    protected static void activityOnCreate(Object activity) {
      CALLS.add("create");
    }

    @Implementation
    protected static void activityOnResume() {
      CALLS.add("resume");
    }

    @Implementation
    protected static void activityOnPause() {
      CALLS.add("pause");
    }

    @Implementation
    protected static void activityOnDestroy() {
      CALLS.add("destroy");
    }

    @Implementation
    protected static void surfaceOnSurfaceCreated(Surface surface) {
      CALLS.add("surface");
    }

    @Implementation
    protected static void surfaceOnSurfaceChanged(Surface surface, int width, int height) {
      CALLS.add("size " + width + "x" + height);
    }

    @Implementation
    protected static void surfaceOnSurfaceDestroyed() {
      CALLS.add("no surface");
    }

    @Implementation
    protected static void surfaceOnTouch(int pointer, int phase, float x, float y) {
      CALLS.add("touch " + phase + " at " + x + "," + y);
    }

    @Implementation
    protected static void surfaceOnKeyDown(int keyCode) {
      CALLS.add("key " + keyCode);
    }
  }

  /** The game's half. */
  @Implements(value = Game.class, isInAndroidSdk = false)
  public static class Own {
    @Implementation
    protected static boolean scheduleFrame() {
      return refusals-- <= 0 && CALLS.add("frame");
    }

    @Implementation
    protected static void setMetrics(float density, int left, int top, int right, int bottom) {
      CALLS.add("density " + density + " insets " + List.of(left, top, right, bottom));
    }

    @Implementation
    protected static void paste(byte[] text) {
      CALLS.add("paste " + new String(text, UTF_8));
    }

    @Implementation
    protected static void written(byte[] text) {
      CALLS.add("written " + new String(text, UTF_8));
    }

    @Implementation
    protected static void notice(byte[] id, byte[] detail) {
      CALLS.add("notice " + new String(id, UTF_8) + " " + new String(detail, UTF_8));
    }

    @Implementation
    protected static void openFile(byte[] name, byte[] contents) {
      CALLS.add("file " + new String(contents, UTF_8));
    }
  }
}

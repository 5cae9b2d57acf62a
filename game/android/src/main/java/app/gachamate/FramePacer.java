package app.gachamate;

import android.view.Choreographer;
import quad_native.QuadNative;

/**
 * Decides when the game runs and draws. Use it on the main thread only.
 *
 * <p>miniquad queues requests for frames among the touches and draws one for each, so asking freely makes
 * touches lag. It also spins if asked while it has no surface. So every request comes through here.
 */
final class FramePacer implements Choreographer.FrameCallback {
  private final Choreographer choreographer = Choreographer.getInstance();
  private boolean resumed;
  private boolean hasSurface;
  private boolean dueNow;

  boolean isRunning() {
    return resumed && hasSurface;
  }

  void request(int delayMilliseconds) {
    if (isRunning()) {
      post(delayMilliseconds);
    }
  }

  void resume() {
    change(true, hasSurface);
  }

  void pause() {
    change(false, hasSurface);
  }

  void gainSurface() {
    change(resumed, true);
  }

  /** Call this before telling miniquad. */
  void loseSurface() {
    change(resumed, false);
    choreographer.removeFrameCallback(this);
    if (dueNow) {
      dueNow = false;
      Game.scheduleFrame();
    }
  }

  @Override
  public void doFrame(long frameTimeNanoseconds) {
    dueNow = false;
    if (!Game.scheduleFrame()) {
      post(0);
    }
  }

  private void change(boolean nowResumed, boolean nowHasSurface) {
    boolean wasRunning = isRunning();
    resumed = nowResumed;
    hasSurface = nowHasSurface;
    if (isRunning() == wasRunning) {
      return;
    }
    if (wasRunning) {
      QuadNative.activityOnPause();
    } else {
      QuadNative.activityOnResume();
    }
    // The game hears of either in its next frame.
    post(0);
  }

  private void post(int delayMilliseconds) {
    if (!dueNow) {
      dueNow = delayMilliseconds == 0;
      choreographer.removeFrameCallback(this);
      choreographer.postFrameCallbackDelayed(this, delayMilliseconds);
    }
  }
}
